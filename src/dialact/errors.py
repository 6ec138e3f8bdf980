"""The one exception that callers need to catch."""


class DialactError(Exception):
    """A fault that the user can fix. The message names the cause and the remedy."""
