"""The one exception that callers need to catch."""


class DialactError(Exception):
    """A fault that the user can mend. The message names the cause and the remedy."""
