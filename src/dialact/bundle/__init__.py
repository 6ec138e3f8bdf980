"""The saved model that the tagger runs, without torch."""

from dialact.bundle.context import Context
from dialact.bundle.runtime import Bundle

__all__ = ["Bundle", "Context"]
