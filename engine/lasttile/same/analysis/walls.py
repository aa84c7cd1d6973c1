"""Tiles that are walled in, which can be proved without trying a single move."""

from lasttile.same.rules.board import Board, Cell, cells_of
from lasttile.same.rules.proofs import cells_of_kinds


def walled_in(board: Board) -> list[Cell]:
    """Free each tile that could touch its kind if freed tiles vanished at will. These are left."""
    fixed = set(cells_of(board))
    of_kind = {kind: cells_of_kinds(board, kind) for kind in board.counts()}
    while True:
        walls = _Walls(board, fixed)
        freed = {cell for cell in fixed if walls.let_meet(cell, of_kind[board.kind_at(*cell)])}
        if not freed:
            return sorted(fixed)
        fixed -= freed


def blockers_of(board: Board, tiles: list[Cell], walled: list[Cell]) -> list[Cell]:
    """Enough of the other `walled` tiles to keep `tiles`, all of one kind, from their kind."""
    partners, fixed = cells_of_kinds(board, board.kind_at(*tiles[0])), set(walled)

    def distance(cell: Cell) -> int:
        return sum(abs(cell[0] - column) + abs(cell[1] - row) for column, row in tiles)

    for cell in sorted(sorted(fixed - set(tiles)), key=distance, reverse=True):
        walls = _Walls(board, fixed - {cell})
        if not any(walls.let_meet(tile, partners) for tile in tiles):
            fixed.remove(cell)
    return sorted(fixed - set(tiles))


class _Walls:
    """A board on which the `fixed` tiles stay, and any other may vanish."""

    def __init__(self, board: Board, fixed: set[Cell]) -> None:
        self._rows: list[list[int]] = [[] for _ in range(board.span)]
        for column, row in fixed:
            self._rows[column].append(row)

    def let_meet(self, cell: Cell, partners: list[Cell]) -> bool:
        return any(self._let_touch(*sorted((cell, other))) for other in partners if other != cell)

    def _let_touch(self, left: Cell, right: Cell) -> bool:
        if left[0] == right[0]:
            return not any(left[1] < row < right[1] for row in self._rows[left[0]])
        if any(self._rows[left[0] + 1 : right[0]]):
            return False
        return self._lowest_row(left) <= right[1] and self._lowest_row(right) <= left[1]

    def _lowest_row(self, cell: Cell) -> int:
        return sum(row < cell[1] for row in self._rows[cell[0]])
