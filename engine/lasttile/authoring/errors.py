"""What can be wrong with a lesson."""

import difflib
from collections.abc import Iterable

MAX_TABLE_BYTES = 10 * 1024  # after gzip


class LessonError(Exception):
    def __init__(self, line: int, cause: str, file: str = "lesson") -> None:
        super().__init__(line, cause)
        self.line = line
        self.cause = cause
        self.file = file  # or set by whoever opened the file
        self.others: list[LessonError] = []  # the file's other faults
        self.shown: LessonError | None = None  # for a page: the fault in a file that it shows

    def __str__(self) -> str:
        if self.shown:
            return str(self.shown)
        return "\n".join(f"{self.file}:{fault.line}: {fault.cause}" for fault in self.faults)

    @property
    def faults(self) -> list["LessonError"]:
        """This one and the others, in the file's order."""
        return sorted([self, *self.others], key=lambda fault: fault.line)

    def place(self, file: str, lines_before: int) -> None:
        """For text that is only a part of this file."""
        self.file = file
        for fault in self.faults:
            fault.line += lines_before


class MalformedLessonError(LessonError):
    """The file is not a lesson."""


class FalseClaimError(LessonError):
    """The lesson says something that is false, or that cannot be proved."""


class TooLargeError(Exception):
    """The game has too many positions to search or to ship."""


def suggestion(word: str, choices: Iterable[str], most_listed: int = 12) -> str:
    """The end of a message about a word that is none of the choices."""
    choices = list(choices)
    if close := difflib.get_close_matches(word.lower(), choices, n=1):
        return f"; did you mean {close[0]!r}?"
    return f"; choose from {', '.join(choices)}" if 0 < len(choices) <= most_listed else ""
