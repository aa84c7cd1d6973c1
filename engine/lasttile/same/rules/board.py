"""A position and the one move that changes it.

A *cell* is `(column, row)`, from 0, counted from the bottom left. A *group* is a largest set of
same-kind tiles joined side to side, if it has as many as the board's rules ask: usually two. A
*move* names any cell of the group to take. Where columns slide right, the empty ones stay on the
left, so that a cell is always where the reader sees it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.core.bundling import UNBUNDLED
from lasttile.same.rules.rules import DEFAULT_RULES, Rules

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TypeAlias, TypeVar

    Column = TypeVar("Column", str, list[int])

# In quotes, because MicroPython cannot subscript a type.
Cell: TypeAlias = "tuple[int, int]"
Group: TypeAlias = "list[Cell]"

MAX_SIDE = 40
MAX_KINDS = 9


class IllegalMoveError(ValueError):
    """A `ValueError` for a move that names no group."""


class Board:
    """An immutable, hashable position, from `parse_board` or `deal`. Its `str` is board text.

    In Jupyter it draws itself. `from_rows` takes lists, a NumPy array, or a string for each row.

    >>> Board.from_rows([[0, 4, 2], [3, 3, 2], [4, 4, 2]]) == parse_board(".TK/OOK/TTK")
    True
    """

    __slots__ = ("_columns", "rules")

    def __init__(self, columns: Iterable[str], rules: Rules = DEFAULT_RULES) -> None:
        # Digits, bottom up. With no way to write a gap, a board is always settled.
        self._columns = tuple(slid(list(columns), rules))
        self.rules = rules

    @property
    def width(self) -> int:
        """How many columns still hold a tile."""
        return len(self._columns) - self._columns.count("")

    @property
    def span(self) -> int:
        """Its `width`, and the empty columns on its left if columns slide right."""
        return len(self._columns)

    @property
    def height(self) -> int:
        """How many tiles the tallest column holds."""
        return max([len(column) for column in self._columns]) if self._columns else 0

    @property
    def tiles_left(self) -> int:
        """How many tiles it holds."""
        return len("".join(self._columns))

    @property
    def over(self) -> bool:
        """Whether no group is left."""
        if self.rules.min_group > 2:
            return not self.groups()
        left = ""
        for column in self._columns:
            for row, digit in enumerate(column):
                if digit == column[row + 1 : row + 2] or digit == left[row : row + 1]:
                    return False
            left = column
        return True

    def counts(self) -> dict[int, int]:
        """The number of tiles of each kind that is on the board."""
        digits = "".join(self._columns)
        return {int(digit): digits.count(digit) for digit in "123456789" if digit in digits}

    def kind_at(self, column: int, row: int) -> int:
        """The kind in a cell, or 0 where there is no tile."""
        if 0 <= column < len(self._columns) and 0 <= row < len(self._columns[column]):
            return int(self._columns[column][row])
        return 0

    def group_at(self, column: int, row: int) -> Group:
        """The sorted cells of the group here: none for a lone tile or an empty cell."""
        cells = joined_to(self, column, row)
        return cells if len(cells) >= self.rules.min_group else []

    def groups(self) -> list[Group]:
        """Every group, in the order of their first cells."""
        unvisited, stride = padded(self._columns)
        found = [
            _flood(unvisited, stride, index)
            for index in range(stride, len(unvisited) - stride)
            if unvisited[index]
            and unvisited[index] in (unvisited[index + 1], unvisited[index + stride])
        ]
        least = self.rules.min_group
        return [cells for cells in found if len(cells) >= least] if least > 2 else found

    def take(self, column: int, row: int) -> Board:
        """The board after this move. Raises `IllegalMoveError` if there is no group here."""
        return without(self, legal_group(self, column, row))

    def __str__(self) -> str:
        return "\n".join(text_rows(self, self.span or 1, self.height or 1))

    def __repr__(self) -> str:
        return "<Board " + str(self).replace("\n", "/") + ">"

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Board)
            and self._columns == other._columns
            and self.rules.min_group == other.rules.min_group
            and self.rules.slide == other.rules.slide
        )

    def __hash__(self) -> int:
        return hash(key_of(self))

    if UNBUNDLED:

        @classmethod
        def from_rows(
            cls, rows: Iterable[Iterable[object]], *, rules: Rules | None = None
        ) -> Board:
            """A board from lists of kinds, top row first, with 0 for a gap, or a `ValueError`."""
            from lasttile.same.rules.from_rows import columns_from_rows

            rules = rules or DEFAULT_RULES
            return cls(columns_from_rows(rows, MAX_SIDE, rules.slides_right), rules)

        def _repr_svg_(self) -> str:
            from lasttile.same.rules.picture import board_svg

            return board_svg(self._columns)

        def _repr_html_(self) -> str:
            from lasttile.same.rules.picture import image_html

            return image_html(self._repr_svg_(), repr(self)[1:-1])


def joined_to(board: Board, column: int, row: int) -> list[Cell]:
    """The sorted cells of the tile here and of all that are joined to it, however few."""
    if not board.kind_at(column, row):
        return []
    unvisited, stride = padded(board._columns)
    return _flood(unvisited, stride, (column + 1) * stride + row)


def legal_group(board: Board, column: int, row: int) -> Group:
    """The group that a move takes, or an error that says why there is none."""
    group = board.group_at(column, row)
    if not group:
        size, least = len(joined_to(board, column, row)), board.rules.min_group
        few = f"a group of only {size}, not {least},"
        found = few if size > 1 else "a lone tile" if size else "no tile"
        raise IllegalMoveError(f"there is {found} at {column},{row}")
    return group


def without(board: Board, group: Group) -> Board:
    """The board after taking one of its own groups."""
    return Board(remove_cells(board._columns, group), board.rules)


def with_kind(board: Board, cell: Cell, kind: int) -> Board:
    """The board with one of its tiles changed."""
    columns, (column, row) = list(board._columns), cell
    columns[column] = columns[column][:row] + str(kind) + columns[column][row + 1 :]
    return Board(columns, board.rules)


def with_rules(board: Board, rules: Rules) -> Board:
    return Board(board._columns, rules)


def remove_cells(columns: Iterable[Column], group: Group) -> list[Column]:
    """Burst and fall, for columns of tiles or of anything that stands for them."""
    left = list(columns)
    # Top down, so that a removal does not shift the cells still to be removed.
    for column, row in reversed(group):
        left[column] = left[column][:row] + left[column][row + 1 :]
    return left


def slid(columns: list[Column], rules: Rules) -> list[Column]:
    """The same columns, closed up."""
    kept = [column for column in columns if column]
    if kept and rules.slides_right:
        return [column for column in columns if not column] + kept
    return kept


def columns_of(board: Board) -> tuple[str, ...]:
    """Each column's kinds as digits, from the bottom up."""
    return board._columns


def cells_of(board: Board) -> list[Cell]:
    """The filled cells, column by column. Neither falling nor sliding changes this order."""
    return [
        (column, row) for column, tiles in enumerate(board._columns) for row in range(len(tiles))
    ]


def text_rows(board: Board, width: int, height: int) -> list[str]:
    """The board as text in a frame of the given size, top row first."""
    beyond = "." * (width - board.span)
    # As bytes, because MicroPython is slow to take text apart.
    columns = [column.encode() + b"." * (height - len(column)) for column in board._columns]
    rows = [bytes(tiles).decode() + beyond for tiles in zip(*columns)] or [beyond] * height
    rows.reverse()
    return rows


def key_of(board: Board) -> str:
    """A short name for a position. It is text because MicroPython hashes tuples badly."""
    return "-".join(board._columns)


def board_from_key(key: str, rules: Rules = DEFAULT_RULES) -> Board:
    return Board(key.split("-"), rules)


def padded(columns: tuple[str, ...]) -> tuple[bytearray, int]:
    """The tiles in one array with zeros all round, so that a flood needs no bounds checks."""
    stride = max([len(column) for column in columns]) + 1 if columns else 1
    edge = "\0" * stride
    tiles = "".join([column + edge[len(column) :] for column in columns])
    return bytearray((edge + tiles + edge).encode()), stride


def _flood(unvisited: bytearray, stride: int, start: int) -> Group:
    kind = unvisited[start]
    unvisited[start] = 0
    found = [start]
    for index in found:
        for neighbour in (index + 1, index - 1, index + stride, index - stride):
            if unvisited[neighbour] == kind:
                unvisited[neighbour] = 0
                found.append(neighbour)
    found.sort()
    return [divmod(index - stride, stride) for index in found]
