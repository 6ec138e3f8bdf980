"""The saved model that the tagger runs, without torch."""

from dialact.bundle.runtime import Bundle, Context

__all__ = ["Bundle", "Context"]
