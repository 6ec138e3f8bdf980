"""Dialogue act recognition from past context."""
