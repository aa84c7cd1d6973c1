"""The characters of board text, and what its readers share."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    Line = tuple[int, str]  # its number from 1, and its text

EMPTY = ".0"
ALPHABETS = ("123456789", "FKOTC", "fkotc", "🐸🏠🍊🌷🐤")
KINDS = {mark: kind for alphabet in ALPHABETS for kind, mark in enumerate(alphabet, 1)}
KINDS.update(dict.fromkeys(EMPTY, 0))

DELIMITERS = ",;\t"
# Spaces, quotes, and the unseen characters that come along with a paste or an emoji.
PADDING = ' \t"\u00a0\u200b\u3000\ufe0f\ufeff'
SPACING = DELIMITERS + PADDING + "/"

# What a spreadsheet writes in a broken cell. As a comment, it would hide the rest of its row.
_CELL_ERRORS = ("N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!", "NULL!", "SPILL!", "ERROR!")


class BoardTextError(ValueError):
    """A `ValueError` for text that is no board, with its `cause`, `line` and `column`, from 1."""

    def __init__(self, cause: str, line: int, column: int) -> None:
        super().__init__(f"line {line}, column {column}: {cause}")
        self.cause = cause
        self.line = line
        self.column = column


class Mark:
    """One written cell. `kind` is 0 when empty, and None for a spreadsheet's blank cell."""

    def __init__(self, kind: int | None, line: int, column: int) -> None:
        self.kind = kind
        self.line = line
        self.column = column

    def error(self, cause: str) -> BoardTextError:
        return BoardTextError(cause, self.line, self.column)


def content_lines(text: str) -> list[Line]:
    """The lines that say something, without comments or a byte order mark."""
    if text.startswith("\ufeff"):
        text = text[1:]
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    uncommented = [_without_comment(line) for line in lines]
    return [
        (number, line)
        for number, line in enumerate(uncommented, 1)
        if any(character not in SPACING for character in line)
    ]


def _without_comment(line: str) -> str:
    text, _, comment = line.partition("#")
    return line if comment and any(comment.startswith(error) for error in _CELL_ERRORS) else text
