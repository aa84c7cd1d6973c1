"""Cuts text into rows of cells, as they were written, before they mean anything."""

from __future__ import annotations

import re

from lasttile.same.rules.board import MAX_SIDE
from lasttile.same.rules.text import messages
from lasttile.same.rules.text.messages import say

_DELIMITERS = ",;|\t"
# Quotes, and the unseen characters that come along with a paste or an emoji.
_IGNORED = "\"'“”\u200b\ufe0e\ufe0f\ufeff\u20e3"
_SPACES = " \u00a0\u3000"
PADDING = _DELIMITERS + _SPACES + _IGNORED
BLANK = PADDING + "/"

_GAPS = ["", "-1", "none", "null", "nan", "na"] + list(".-_·⬜")
_COLOURS = (
    "red orange yellow green blue purple violet pink brown black white grey gray cyan magenta"
    " teal lime navy indigo gold silver frog kennel tulip chick"
)
_WORDS = set(_COLOURS.split())
DIGIT, UPPER, LOWER, PICTURE, WORD, RUN = "digit", "upper", "lower", "picture", "word", "run"

# NumPy and pandas write a whole number as `2.`, `2.0` or `2.000e+00`.
_WHOLE_NUMBER = re.compile(r"(-1|[0-9])(\.0*)?([eE]\+00)?$")
# What a spreadsheet writes in a broken cell. As a comment, it would hide the rest of its row.
_CELL_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!)")
# Enough for any board with its titles, so that a huge text is refused without reading it all.
_MOST_ROWS = 3 * MAX_SIDE
_LONGEST_ROW = 50 * MAX_SIDE


class BoardTextError(ValueError):
    """A `ValueError` for text that is no board, with its `cause`, `line` and `column`, from 1."""

    def __init__(self, cause: str, line: int, column: int) -> None:
        super().__init__(say(messages.PLACE, line=line, column=column, cause=cause))
        self.cause = cause
        self.line = line
        self.column = column


class Cell:
    """What stands between two separators. Its `sort` is empty for a gap."""

    def __init__(self, signs: list[str], line: int, columns: list[int]) -> None:
        self._signs = signs
        self.line = line
        self.columns = columns
        self.written = self.text = "".join(signs)
        whole = 1 < len(self.text) < 30 and _WHOLE_NUMBER.match(self.text)
        if whole:
            self.text = whole.group(1)
        if self.text.lower() in _GAPS:
            self.sort = ""
        elif self.text.lower() in _WORDS:
            self.text, self.sort = self.text.lower(), WORD
        else:
            self.sort = RUN if len(signs) > 1 and not whole else _sort_of(self.text[0])

    def signs(self) -> list[Cell]:
        return [Cell([sign], self.line, [at]) for sign, at in zip(self._signs, self.columns)]

    def error(self, message: str, **slots: object) -> BoardTextError:
        cause = say(message, text=messages.quoted(self.text), **slots)
        return BoardTextError(cause, self.line, self.columns[0])


class Row:
    """`separator` is empty where the signs are run together; each is then a cell."""

    def __init__(self, text: str, line: int, offset: int) -> None:
        self.text = text
        self.line = line
        self.separator = ([mark for mark in _DELIMITERS if mark in text] + [" "])[0]
        self.cells = _split(text, line, offset, ",;" if self.separator == "," else self.separator)
        filled = self.filled()
        if len(filled) == 1 and (self.separator == " " or filled[0].sort == RUN):
            # One cell holds the whole row, so any delimiters are only a frame.
            words = _split(text, line, offset, " ")
            self.separator = " " if len(words) > 1 else ""
            first = words[0]
            if not (self.separator or first.sort == WORD or first.text.lower() in _GAPS[2:]):
                words = first.signs()
            place = self.cells.index(filled[0])
            self.cells[place : place + 1] = words

    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.text]

    def runs(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.sort == RUN]


def is_only(text: str, signs: str = PADDING) -> bool:
    """MicroPython's `strip` works on bytes, and so cuts other characters apart."""
    return all(sign in signs for sign in text)


def trimmed(cells: list[Cell]) -> list[Cell]:
    """Without the blank cells at the end."""
    return cells[: max([0] + [index + 1 for index, cell in enumerate(cells) if cell.text])]


def content(line: str) -> str:
    """A line without its comment. A blank line, a fence and a table's rule have none."""
    text, mark, comment = line.partition("#")
    if mark and _CELL_ERROR.match(mark + comment[:9]):
        return text + mark + comment.replace("/", "_")  # its slash ends no row
    is_rule = not text.strip("-=+|: ") and text.strip("- ")
    if is_rule or text.lstrip()[:3] in ("```", "~~~") or is_only(text, BLANK):
        return ""
    return text.replace("N/A", "NA ").replace("n/a", "na ")


def read_rows(lines: list[str]) -> list[Row]:
    """A row ends at a line end or at `/`. In a list, it ends at `]` alone."""
    rows: list[Row] = []
    index = 0
    while index < len(lines) and len(rows) < _MOST_ROWS:
        text = content(lines[index])
        index += 1
        number, parts = index, [text]
        if "[[" in text or text.lstrip()[:1] == "[" or text.rstrip()[-1:] == "[":
            is_open = text.rfind("[") > text.rfind("]")
            while is_open and index < len(lines):
                parts.append(content(lines[index]))
                index += 1
                is_open = parts[-1].rfind("[") >= parts[-1].rfind("]")
            rows += _listed_rows(" ".join(parts), number)
        elif not is_only(text, BLANK + "[](){}"):
            rows += _rows_in(text, "/", number)
    return rows


def _listed_rows(text: str, line: int) -> list[Row]:
    packed = text.replace(" ", "")
    if "]],[[" in packed or "]][[" in packed:
        raise BoardTextError(say(messages.SECOND_BOARD), line, 1)
    # What stands before the list is its name, as in `board = array(`.
    start = text.find("[")
    text = " " * start + text[start:]
    for bracket in "[(){}":
        text = text.replace(bracket, " ")
    text = text.replace("],", "] ")
    rows = _rows_in(text, "]", line)
    if len(rows) == 1 and rows[0].runs() == rows[0].filled():
        return _rows_in(text.replace("]", ","), ",", line)  # a list of strings
    return rows


def _rows_in(text: str, row_end: str, line: int) -> list[Row]:
    rows: list[Row] = []
    offset = 0
    for part in text.split(row_end):
        if not is_only(part[_LONGEST_ROW:]):
            raise BoardTextError(say(messages.TOO_WIDE, limit=MAX_SIDE), line, offset + 1)
        if len(rows) < _MOST_ROWS and not is_only(part):
            rows.append(Row(part[:_LONGEST_ROW], line, offset))
        offset += len(part) + 1
    return rows


def _split(text: str, line: int, offset: int, separators: str) -> list[Cell]:
    """Two delimiters in a row hold a blank cell, but two spaces do not."""
    by_spaces = separators == " "
    if by_spaces:
        separators = _SPACES + _DELIMITERS
    cells = []
    signs: list[str] = []
    columns: list[int] = []
    for column, sign in enumerate(text + separators[0], offset + 1):
        if sign in separators:
            if signs or not by_spaces:
                cells.append(Cell(signs, line, columns or [column]))
            signs, columns = [], []
        elif sign not in PADDING:
            if signs and _continues(signs[-1], sign):
                signs[-1] += sign
            else:
                signs.append(sign)
                columns.append(column)
    return cells


def _continues(emoji: str, sign: str) -> bool:
    """Whether they are one picture: by a joiner, a skin tone, or as the parts of a flag."""
    if emoji < "\u2190":
        return False
    is_flag = len(emoji) == 1 and all("🇦" <= half <= "🇿" for half in (emoji, sign))
    return is_flag or "\u200d" in (emoji[-1], sign) or "🏻" <= sign <= "🏿" or ord(sign) > 0xE0000


def _sort_of(sign: str) -> str:
    """The gap among the pictures is for the lines and blocks that frames are drawn with."""
    for first, last, sort in (
        ("0", "9", DIGIT),
        ("A", "Z", UPPER),
        ("a", "z", LOWER),
        ("\u2190", "\u24ff", PICTURE),
        ("\u25a0", "\u2bff", PICTURE),
        ("\U0001f000", "\U0001faff", PICTURE),
    ):
        if first <= sign <= last:
            return sort
    return "other"
