"""How a command fails."""

FAILED = 1
BAD_INPUT = 2


class BadInputError(Exception):
    """Shown as one message, with no traceback."""
