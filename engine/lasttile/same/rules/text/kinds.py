"""Works out which kind each sign stands for, and checks that they make a settled board.

The site's signs have fixed numbers. A writer's own are all of one sort: letters of one case,
pictures, or colour words.
"""

from lasttile.same.rules.board import MAX_KINDS, MAX_SIDE, Board
from lasttile.same.rules.kinds import KIND_LETTERS, OWN_KINDS
from lasttile.same.rules.rules import Rules
from lasttile.same.rules.text import messages
from lasttile.same.rules.text.cells import (
    LOWER,
    PADDING,
    PICTURE,
    UPPER,
    WORD,
    BoardTextError,
    Cell,
    content,
    trimmed,
)
from lasttile.same.rules.text.messages import say

_ALPHABETS = ("123456789", "FKOTC", "fkotc", "🐸🏠🍊🌷🐤")
KINDS = {sign: kind for alphabet in _ALPHABETS for kind, sign in enumerate(alphabet, 1)}
KINDS["0"] = 0
_NAMES = ["frog", "kennel", "orange", "tulip", "chick"]
_FROM_ZERO = {str(kind): kind + 1 for kind in range(MAX_KINDS)}
_BACKGROUNDS = "⬛⚪⚫◻◼◽◾▫▪□○🔲🔳\u2796❌✖"  # as often a gap as a kind


def own_signs() -> dict[str, int]:
    """The kind that each sign stands for. It is empty if the site has the usual kinds."""
    return {
        sign: kind
        for kind, (letter, _, _) in enumerate(OWN_KINDS, 1)
        for sign in (letter, letter.lower(), letter.upper(), str(kind))
    }


def read_own_letters(lines: list[str], rules: Rules) -> Board | None:
    """None if the site has the usual kinds, or the text has no letters.

    Any row in a site's own letters might pass for a title, so nothing is skipped here.
    """
    signs = own_signs()
    rows: list[list[Cell]] = [[]]
    for number, line in enumerate(lines if signs else [], 1):
        for column, sign in enumerate(content(line) + "/", 1):
            if sign == "/":
                rows.append([])
            elif sign not in PADDING:
                rows[-1].append(Cell([sign], number, [column]))
    rows = [row for row in rows if row]
    tiles = [cell for row in rows for cell in row if cell.sort]
    if not any(cell.sort in (UPPER, LOWER) or cell.text > "\x7f" for cell in tiles):
        return None
    for number in range(rows[0][0].line, rows[-1][0].line):
        if not lines[number - 1].strip():
            raise BoardTextError(say(messages.SECOND_BOARD), number, 1)
    for cell in tiles:
        if cell.text not in signs:
            raise cell.error(messages.NOT_AN_OWN_TILE, letters=" ".join(KIND_LETTERS))
    return board_from_cells(rows, signs, rules)


def read_kinds(rows: list[list[Cell]], notes: list[str], rules: Rules) -> dict[str, int]:
    """The kind of each sign that is not a gap."""
    signs = {cell.text for row in rows for cell in row if cell.sort}
    if not all(sign in KINDS for sign in signs):
        order = _writers_signs(rows, rules)
        notes.append(say(messages.SIGNS, signs=" ".join(order)))
        return {sign: kind for kind, sign in enumerate(order, 1)}
    if "0" not in signs:
        return KINDS
    if all(sign in _FROM_ZERO for sign in signs) and _is_a_tile("0", rows, ("", "."), rules):
        notes.append(say(messages.FROM_ZERO))
        return _FROM_ZERO
    notes.append(say(messages.ZERO_IS_EMPTY))
    return KINDS


def writers_own(kinds: dict[str, int]) -> list[str]:
    """The signs that `read_kinds` found, in order. There are none if they are the site's."""
    signs = sorted(kinds, key=lambda sign: kinds[sign])
    return [] if kinds in (KINDS, _FROM_ZERO) or signs == _NAMES else signs


def not_a_tile(cell: Cell, top_line: int) -> BoardTextError:
    is_top = cell.line == top_line
    return cell.error(messages.NOT_A_TILE_OR_TITLE if is_top else messages.NOT_A_TILE)


def _writers_signs(rows: list[list[Cell]], rules: Rules) -> list[str]:
    """The writer's own signs in order of kind, unless they look like typos or words."""
    tiles = [cell for row in rows for cell in row if cell.sort and cell.text != "0"]
    sorts = [cell.sort for cell in tiles]
    sort = WORD if WORD in sorts else max(sorted(set(sorts)), key=sorts.count)
    strays = [cell for cell in tiles if cell.text not in KINDS]
    own = [cell.text for cell in strays if cell.sort == sort]
    top_line = rows[0][0].line
    # A few strange signs among the site's are typos.
    if sort in (UPPER, LOWER):
        is_meant = len(set(own)) > 1 and 3 * len(own) >= len(tiles)
    else:
        is_meant = sort in (PICTURE, WORD) and len(own) >= min(2, sorts.count(sort))
    if not is_meant:
        raise not_a_tile(strays[0], top_line)
    order: list[str] = []
    for cell in tiles:
        if cell.sort != sort and cell.text in KINDS:
            raise cell.error(messages.MIXED, other=messages.quoted(own[0]))
        if cell.sort != sort or cell.text in ("x", "X"):
            raise cell.error(messages.NOT_A_COLOUR) if sort == WORD else not_a_tile(cell, top_line)
        if cell.text not in order:
            if cell.text in _BACKGROUNDS and not _is_a_tile(cell.text, rows, (), rules):
                raise cell.error(messages.MAYBE_GAP)
            order.append(cell.text)
    if sort in (UPPER, LOWER):
        first = ord("A" if sort == UPPER else "a")
        alphabet = [chr(code) for code in range(first, ord(max(order)) + 1)]
        if len(rows) > 1 and len(alphabet) > len(order) and _is_a_word(rows):
            raise rows[0][0].error(messages.MAYBE_TITLE)
        if len(alphabet) <= max(5, len(order)):
            order = alphabet
        elif 2 * len(order) > len(tiles) or _is_a_word(rows):
            raise not_a_tile(strays[0], top_line)
    elif all(sign in _NAMES for sign in order):
        order = _NAMES
    if len(order) > MAX_KINDS:
        raise strays[0].error(messages.TOO_MANY_KINDS, kinds=len(order), limit=MAX_KINDS)
    return order


def _is_a_word(rows: list[list[Cell]]) -> bool:
    """Whether the top row has several letters that stand alone, and that no other row has."""
    below = {cell.text for row in rows[1:] for cell in row}
    top = "".join([cell.text for cell in rows[0] if cell.sort in (UPPER, LOWER)])
    alone = [sign for sign in top if sign not in below and sign + sign not in top]
    if not (below and any(vowel in top.lower() for vowel in "aeiou")):
        return len([sign for sign in alone if top.count(sign) == 1]) > 1 and max(top).lower() > "e"
    return len(set(alone)) > 1


def _is_a_tile(sign: str, rows: list[list[Cell]], beside: tuple[str, ...], rules: Rules) -> bool:
    """It is no gap if gaps have another sign than those it may stand `beside`, or if it is under
    a tile, or where one in the bottom row would slide."""
    if any(not cell.sort and cell.text not in beside for row in rows for cell in trimmed(row)):
        return True
    pairs = [pair for above, below in zip(rows, rows[1:]) for pair in zip(below, above)]
    bottom = rows[-1][::-1] if rules.slides_right else rows[-1]
    pairs += list(zip(bottom, bottom[1:]))
    return any(cell.text == sign and other.sort and other.text != sign for cell, other in pairs)


def common_width(rows: list[list[Cell]]) -> int:
    """Blank cells at the end of a row may pad it out, but need not."""
    if len(rows) > MAX_SIDE:
        raise rows[MAX_SIDE][0].error(messages.TOO_TALL, limit=MAX_SIDE)
    written = [len(trimmed(row)) for row in rows]
    width = max(written)
    if width > MAX_SIDE:
        raise rows[written.index(width)][MAX_SIDE].error(messages.TOO_WIDE, limit=MAX_SIDE)
    lengths = [min(len(row), width) for row in rows]
    # Blame the odd row out; in a tie, the first row sets the width.
    usual = max(lengths, key=lengths.count)
    for row, length in zip(rows, lengths):
        if length != usual:
            raise row[min(length - 1, usual)].error(messages.RAGGED, width=length, usual=usual)
    return width


def board_from_cells(rows: list[list[Cell]], kinds: dict[str, int], rules: Rules) -> Board:
    columns: list[str] = []
    for index in range(common_width(rows)):
        cells = [row[index] for row in reversed(rows)]
        stack = [kinds.get(cell.text, 0) for cell in cells]
        for below, kind, cell in zip(stack, stack[1:], cells[1:]):
            if kind and not below:
                raise cell.error(messages.FLOATING)
        if rules.slides_right:
            if any(columns) and not stack[0]:
                raise cells[0].error(messages.EMPTY_COLUMN_ON_THE_RIGHT)
        elif stack[0] and columns and not columns[-1]:
            raise rows[-1][index - 1].error(messages.EMPTY_COLUMN)
        columns.append("".join([str(kind) for kind in stack if kind]))
    return Board(columns, rules)
