"""A position whose tiles keep their names as they fall and slide.

A move is then a list of tiles, which means the same in any position. So a line can be played in
another order, or after a move that it did not foresee.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.rules.board import MAX_SIDE, Board, Cell, columns_of

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TypeAlias

Tiles: TypeAlias = "list[int]"


def name_at(cell: Cell) -> int:
    """A tile is named after the cell in which it starts."""
    return cell[0] * MAX_SIDE + cell[1]


def first_cell(tile: int) -> Cell:
    return divmod(tile, MAX_SIDE)


class NamedBoard:
    """Immutable. `named` makes the first, and `take` the others."""

    def __init__(self, start: Board, kinds: bytes, columns: list[Tiles], homes: list[int]) -> None:
        self.start = start
        self.columns = columns
        self._kinds = kinds  # by name
        self._homes = homes  # where each column started

    def board(self) -> Board:
        columns = [bytes([self._kinds[tile] for tile in tiles]).decode() for tiles in self.columns]
        return Board(columns, self.start.rules)

    def cell(self, tile: int) -> Cell:
        column = self._homes.index(tile // MAX_SIDE)
        return column, self.columns[column].index(tile)

    def group(self, tile: int) -> Tiles:
        """The group that this tile is in, starting with it, or none."""
        columns, kinds, found = self.columns, self._kinds, [tile]
        kind, cells, width = kinds[tile], [self.cell(tile)], len(columns)
        for x, y in cells:
            for column, row in ((x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)):
                if 0 <= column < width and 0 <= row < len(columns[column]):
                    other = columns[column][row]
                    if kinds[other] == kind and other not in found:
                        found.append(other)
                        cells.append((column, row))
        return found if len(found) >= self.start.rules.min_group else []

    def group_at(self, cell: Cell) -> Tiles:
        return self.group(self.columns[cell[0]][cell[1]])

    def take(self, group: Iterable[int]) -> NamedBoard:
        columns, homes = list(self.columns), self._homes
        for tile in group:
            column = homes.index(tile // MAX_SIDE)
            tiles = columns[column] = list(columns[column])
            tiles.remove(tile)
            if not tiles:
                del columns[column]
                homes = homes[:column] + homes[column + 1 :]
                if self.start.rules.slides_right:
                    columns, homes = [tiles] + columns, [-1] + homes
        return NamedBoard(self.start, self._kinds, columns, homes)

    def groups_along(self, line: list[Cell]) -> list[Tiles]:
        """What each move of a legal line takes."""
        position, groups = self, []
        for move in line:
            groups.append(position.group_at(move))
            position = position.take(groups[-1])
        return groups

    def line_of(self, groups: list[Tiles]) -> list[Cell]:
        """The moves that take these groups in turn. Each is the first cell of its group."""
        position, line = self, []
        for group in groups:
            line.append(position.cell(min(group)))
            position = position.take(group)
        return line


def named(board: Board) -> NamedBoard:
    columns = columns_of(board)
    kinds = "".join([column + "." * (MAX_SIDE - len(column)) for column in columns])
    names = [[name_at((x, y)) for y in range(len(tiles))] for x, tiles in enumerate(columns)]
    return NamedBoard(board, kinds.encode(), names, list(range(len(columns))))
