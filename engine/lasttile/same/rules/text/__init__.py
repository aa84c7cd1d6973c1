"""Board text. The reader gives the right board or names the fault, and says what it read."""

from lasttile.same.rules.board import Board
from lasttile.same.rules.rules import DEFAULT_RULES, Rules
from lasttile.same.rules.text import formats, kinds, margins, messages
from lasttile.same.rules.text.cells import (
    BLANK,
    PICTURE,
    WORD,
    BoardTextError,
    Cell,
    Row,
    content,
    is_only,
    read_rows,
)
from lasttile.same.rules.text.messages import say

__all__ = ["MAX_TEXT", "BoardTextError", "Reading", "parse_board", "read_board"]

MAX_TEXT = 1024 * 1024


class Reading:
    """A board, with a sentence for each line that was skipped and each choice that was made.

    `signs` are the writer's own letters, pictures or words, in the order of their kinds.
    """

    def __init__(self, board: Board, notes: list[str], signs: list[str] | None = None) -> None:
        self.signs = signs or []
        self.board = board
        self.notes = notes

    def sentences(self) -> list[str]:
        return [say(messages.SIZE, rows=self.board.height, columns=self.board.span)] + self.notes


def parse_board(text: str, *, rules: Rules | None = None) -> Board:
    """Read board text, top row first, or raise `BoardTextError`.

    >>> board = parse_board(".TK/OOK/TTK")
    >>> board.group_at(1, 1)
    [(0, 1), (1, 1)]
    >>> print(board.take(1, 1))
    ..2
    .42
    442
    """
    return read_board(text, rules or DEFAULT_RULES).board


def read_board(text: str, rules: Rules = DEFAULT_RULES) -> Reading:
    if len(text) > MAX_TEXT:
        raise BoardTextError(say(messages.TOO_LONG), 1, 1)
    text = formats.unescaped(text[1:] if text.startswith("\ufeff") else text)
    held = formats.json_string(text)
    if not held:
        return _read_lines(text, rules)
    try:
        return _read_lines(held[1], rules)
    except BoardTextError as error:
        cause = say(messages.JSON_FAULT, key=messages.quoted(held[0]), fault=error)
        raise BoardTextError(cause, 1, 1) from None


def _read_lines(text: str, rules: Rules) -> Reading:
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    reading = _read_game_id(lines, rules)
    if reading:
        return reading
    own = kinds.read_own_letters(lines, rules)
    return Reading(own, []) if own else _read_grid(lines, rules)


def _read_game_id(lines: list[str], rules: Rules) -> Reading | None:
    notes: list[str] = []
    reading = None
    for number, line in enumerate(lines, 1):
        text = content(line)
        if not text:
            continue
        if reading:
            raise BoardTextError(say(messages.SECOND_BOARD), number, 1)
        formats.refuse_other_forms(line, number)
        if formats.is_game_id(text):
            cells = formats.read_game_id(text, number)
            reading = Reading(kinds.board_from_cells(cells, kinds.KINDS, rules), notes)
        elif len(margins.letters_in(text)) > 1 and len(notes) < margins.MAX_TITLE_LINES:
            notes.append(margins.title_note(number, lines))
        else:
            break
    return reading


def _read_grid(lines: list[str], rules: Rules) -> Reading:
    notes: list[str] = []
    rows = read_rows(lines)
    if not rows:
        raise BoardTextError(say(messages.NO_BOARD), 1, 1)
    if "://" in content(lines[rows[-1].line - 1]):
        raise BoardTextError(say(messages.LINK), rows[-1].line, 1)
    rows = margins.drop_titles(rows, lines, notes)
    _check_one_board(rows, lines, notes)
    # A table may start in a spreadsheet's second column, be indented, or have a frame.
    indent = min([row.cells.index(row.filled()[0]) for row in rows])
    for row in rows:
        row.cells = row.cells[indent:]
    start = rows[0].cells[0]
    rows, size = margins.drop_size_line(rows, notes)
    rows = margins.drop_labels(rows, notes)
    in_words = any(cell.sort == WORD for row in rows for cell in row.cells)
    cells = [row.cells if in_words else _single_cells(row, rows[0].line) for row in rows]
    kind_of = kinds.read_kinds(cells, notes, rules)
    board = kinds.board_from_cells(cells, kind_of, rules)
    if len(rows) == 1 and len(rows[0].cells) > 1 and rows[0].runs():
        raise rows[0].runs()[0].error(messages.ROWS_ON_ONE_LINE)
    height, width = len(cells), kinds.common_width(cells)
    if size and sorted(size) != sorted([height, width]):
        slots = {"first": size[0], "second": size[1], "rows": height, "columns": width}
        raise start.error(messages.WRONG_SIZE, **slots)
    return Reading(board, notes, kinds.writers_own(kind_of))


def _check_one_board(rows: list[Row], lines: list[str], notes: list[str]) -> None:
    """Blocks of rows are separate boards if they are alike, of two widths, or have headings."""
    numbers = [row.line for row in rows]
    blocks = [[rows[0]]]
    has_heading = False
    for above, row in zip(rows, rows[1:]):
        between = lines[above.line : row.line - 1]
        comments = [line for line in between if line.lstrip()[:1] in ("#", "`")]
        blanks = [line for line in between if is_only(line, BLANK)]
        starts_anew = "[[" in lines[row.line - 1] or numbers.count(row.line) > 1
        if comments or blanks or (starts_anew and row.line > above.line):
            blocks.append([])
            has_heading = has_heading or bool(comments and (blanks or rows[0].line > 1))
        blocks[-1].append(row)
    tall = [block for block in blocks if len(block) > 1]
    if len(tall) < 2:
        return
    first, second = tall[0], tall[1]
    if has_heading or len(first) == len(second) or len(first[-1].cells) != len(second[-1].cells):
        raise second[0].cells[0].error(messages.SECOND_BOARD)
    notes.append(say(messages.JOINED, line=second[0].line))


def _single_cells(row: Row, top_line: int) -> list[Cell]:
    """One sign to a cell. Spaces may also divide a row into runs, as in `11223 34455`."""
    runs = row.runs()
    if row.separator == "," and ";" in row.text.strip(" \t,;\"'"):
        raise row.cells[0].error(messages.TWO_SEPARATORS)
    if not runs:
        return row.cells
    if len(row.cells) == 1 or (row.separator == " " and 2 * len(runs) >= len(row.filled())):
        return [sign for cell in row.cells for sign in cell.signs() or [cell]]
    signs = runs[0].signs()
    strays = [sign for sign in signs if sign.sort and sign.text not in kinds.KINDS]
    if strays and strays[0].sort != PICTURE:
        raise kinds.not_a_tile(strays[0], top_line)
    raise signs[1].error(messages.CROWDED)
