"""Takes off what stands round a board: titles, a size line, and labels for columns and rows.

One rule serves them all. What cannot be tiles is skipped, what probably is not tiles is refused,
and the rest is kept. Each skip and each doubt gets a note.
"""

from lasttile.core.digits import is_digits
from lasttile.same.rules.text import messages
from lasttile.same.rules.text.cells import (
    DIGIT,
    PADDING,
    PICTURE,
    RUN,
    WORD,
    Cell,
    Row,
    is_only,
    trimmed,
)
from lasttile.same.rules.text.kinds import KINDS
from lasttile.same.rules.text.messages import say

MAX_TITLE_LINES = 5
_WORTH_A_NOTE = 3  # labels; a shorter count is common among tiles
_PAST_CHANCE = 4


def drop_titles(rows: list[Row], lines: list[str], notes: list[str]) -> list[Row]:
    for _ in range(MAX_TITLE_LINES):
        rest = [row for row in rows if row.line != rows[0].line]
        if not (rest and _is_title(rows[0], rest)):
            break
        notes.append(title_note(rows[0].line, lines))
        rows = rest
    return rows


def title_note(line: int, lines: list[str]) -> str:
    text = lines[line - 1][:200]
    kept = [index for index, sign in enumerate(text) if sign not in PADDING] or [0]
    title = messages.quoted(text[kept[0] : kept[-1] + 1])
    return say(messages.SKIPPED_TITLE, line=line, text=title)


def letters_in(text: str) -> set[str]:
    """Those of any script. MicroPython's `isalpha` knows only ASCII."""
    return {
        sign
        for sign in text[:200].lower()
        if "a" <= sign <= "z" or 0xC0 <= ord(sign) < 0x2000 or 0x3040 <= ord(sign) < 0xD800
    }


def _is_title(row: Row, rest: list[Row]) -> bool:
    """A title has words and holds no row. In doubt it is a row, so that a typo is reported."""
    if is_only(row.text, PADDING + "-"):
        return True  # an underline
    sample = rest[-1]
    if _holds_a_row(row, sample) or _names_columns(row):
        return False
    signs, usual = _signs(row), _signs(sample)
    is_as_long = abs(len(signs) - len(usual)) < 2
    is_alike = (row.separator, bool(row.runs())) == (sample.separator, bool(sample.runs()))
    is_known = all(cell.text in KINDS for cell in signs if cell.sort)
    if _sorts(signs) <= _sorts(usual) and (is_known or (is_as_long and is_alike)):
        return False
    below = [cell.text for other in rest[-8:] if len(other.cells) > 1 for cell in other.filled()]
    tiles = {text for text in below if len(text) == 1} | {cell.text for cell in usual}
    words = "".join([cell.text for cell in signs if cell.sort and cell.text not in tiles])
    # Two wrong letters in a line as long as a row are more likely typos than a word.
    return len(letters_in(words)) >= (3 if is_as_long else 2)


def _holds_a_row(row: Row, sample: Row) -> bool:
    """Whether a row's worth of tiles stands among the words, or some stand in a row's cells."""
    width, sorts = len(sample.filled()), _sorts(_signs(sample))
    if not sample.separator:
        tiles = [cell.text for cell in sample.cells] + list("012345")
        runs = [[sign.text in tiles or not sign.sort for sign in run.signs()] for run in row.runs()]
        return width > 2 and [True] * width in runs
    if not row.separator:
        return False
    fits = row.separator == sample.separator and len(row.cells) == len(sample.cells)
    others = {RUN} | ({DIGIT, PICTURE, WORD} - sorts)
    single = [cell for cell in row.filled() if cell.sort not in others or cell.text == "0"]
    words = {cell.text for cell in row.cells if cell.sort in (RUN, WORD)}
    if fits and (WORD in sorts or (single and len(words) < 2)):
        return True
    return 2 * len(single) >= width > 1


def _signs(row: Row) -> list[Cell]:
    return [
        sign for cell in row.filled() for sign in (cell.signs() if cell.sort == RUN else [cell])
    ]


def _sorts(cells: list[Cell]) -> set[str]:
    return {cell.sort for cell in cells if cell.sort and cell.text != "0"} or {DIGIT}


def drop_size_line(rows: list[Row], notes: list[str]) -> tuple[list[Row], list[int]]:
    """Two numbers in either order, and perhaps the kinds. The two are given back to be checked."""
    top, below = rows[0], rows[-1]
    words = "".join([" " if sign in PADDING + "x×" else sign for sign in top.text]).split()
    if len(words) not in (2, 3) or not all(map(is_digits, words)) or len(rows) < 2:
        return rows, []
    size = [int(word) for word in words]
    is_size = sorted(size[:2]) == sorted([len(rows) - 1, len(below.filled())])
    could_be_a_row = len(top.cells) == len(below.cells) and DIGIT in _sorts(_signs(below))
    if "x" in top.text or "×" in top.text:
        is_size = not could_be_a_row
    elif not (could_be_a_row and top.separator == below.separator):
        is_size = is_size or (max(size) > 9 and min(size) > 1 and not below.runs())
    elif is_size and max(size) <= 9:
        notes.append(say(messages.KEPT_ROW, line=top.line))
        return rows, []
    if not is_size or rows[1].line == top.line:
        return rows, []
    notes.append(say(messages.SKIPPED_SIZE, line=top.line))
    return rows[1:], size[:2]


def drop_labels(rows: list[Row], notes: list[str]) -> list[Row]:
    if len(rows) < 2 or not rows[-1].separator:
        return rows
    if _names_columns(rows[-1]) and not _names_columns(rows[0]) and rows[0].separator:
        across = rows[-1].filled()
        if _stand_out(across, [cell for row in rows[:-1] for cell in row.cells[1:]]):
            rows = rows[-1:] + rows[:-1]  # headings under the board count as those above it
        elif len(across) >= _WORTH_A_NOTE and _counts(across):
            notes.append(say(messages.KEPT_ROW, line=rows[-1].line))
    top, body = rows[0], rows[1:]
    headings = trimmed(top.cells) if top.separator else []
    width = max([len(trimmed(row.cells)) for row in body])
    side, inner = _first_column(body)
    # Above numbered rows, the headings start one cell in, after a corner that may be missing.
    corner, across = (headings[:1], headings[1:]) if len(headings) >= width else ([], headings)
    doubt = say(messages.KEPT_ROW, line=top.line)
    if corner and _counts(headings):
        if _are_labels(headings, side + inner, notes, doubt):
            notes.append(say(messages.SKIPPED_HEADINGS, line=top.line))
            rows = body
    elif len(across) >= width - 1 and _counts(across) and _counts_either_way(side):
        # As tiles, pandas's blank corner and its zeros would be two ways to write a gap.
        is_pandas = [cell.text for cell in corner + across[:1]] == ["", "0"] and "0" in _texts(side)
        if not corner or is_pandas or _stand_out(corner + across + side, inner):
            notes.append(say(messages.SKIPPED_HEADINGS, line=top.line))
            return _without_first_column(body, notes)
        if not corner[0].sort and len(across + side) > _PAST_CHANCE:
            raise across[0].error(messages.MAYBE_LABELS)
        if not corner[0].sort:
            notes.append(doubt)
    side, inner = _first_column(rows)
    if _counts_either_way(side) and _are_labels(side, inner, notes, say(messages.KEPT_COLUMN)):
        return _without_first_column(rows, notes)
    return rows


def _are_labels(count: list[Cell], tiles: list[Cell], notes: list[str], doubt: str) -> bool:
    if _stand_out(count, tiles):
        return True
    highest = max([""] + [cell.text for cell in tiles if cell.sort])
    if len(count) >= _PAST_CHANCE and ("0" in _texts(count) or max(_texts(count)) > highest):
        raise count[0].error(messages.MAYBE_LABELS)
    if len(count) >= _WORTH_A_NOTE:
        notes.append(doubt)
    return False


def _stand_out(labels: list[Cell], tiles: list[Cell]) -> bool:
    """Whether the labels cannot be tiles, being written as no tile is."""
    styles = {_style(cell) for cell in tiles if cell.sort}
    return bool(styles) and any(_style(cell) not in styles for cell in labels if cell.sort)


def _style(cell: Cell) -> str:
    """`1.` and `1)` are not written as `1` is."""
    is_marked = cell.written[-1] in ":)" or (cell.written[-1] == "." and cell.sort == DIGIT)
    return cell.written[-1] if is_marked else cell.sort


def _names_columns(row: Row) -> bool:
    """Whether it counts across, perhaps after a corner cell."""
    return bool(row.separator) and (_counts(row.filled()) or _counts(row.filled()[1:]))


def _counts_either_way(cells: list[Cell]) -> bool:
    return _counts(cells) or _counts(cells[::-1])


def _counts(cells: list[Cell]) -> bool:
    """Whether these run 0 1 2, 1 2 3, V1 V2 V3 or A B C."""
    texts = [text.rstrip(".:)") for text in _texts(cells)]
    if len(texts) < 2:
        return False
    prefix, steps = texts[0][:-1], range(len(texts))
    if texts in [[prefix + str(start + step) for step in steps] for start in (0, 1)]:
        return not is_digits(prefix) and prefix != "-"
    return [text.upper() for text in texts] == [chr(ord("A") + step) for step in steps]


def _texts(cells: list[Cell]) -> list[str]:
    return [cell.text for cell in cells]


def _first_column(rows: list[Row]) -> tuple[list[Cell], list[Cell]]:
    """Its cells, and all the others."""
    return [row.cells[0] for row in rows], [cell for row in rows for cell in row.cells[1:]]


def _without_first_column(rows: list[Row], notes: list[str]) -> list[Row]:
    notes.append(say(messages.SKIPPED_ROW_LABELS))
    for row in rows:
        row.cells = row.cells[1:]
    return [row for row in rows if row.filled()]
