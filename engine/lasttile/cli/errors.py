"""How a command fails."""

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
BROKEN_PIPE = 141


class BadInputError(Exception):
    """Shown as one message, with no traceback."""
