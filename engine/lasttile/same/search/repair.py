"""Mends the clearing line of an earlier position, for a player who has left that line."""

from collections.abc import Generator

from lasttile.core.verdict import CLEARABLE, Finding
from lasttile.same.rules.board import Board, Cell
from lasttile.same.rules.named import NamedBoard, Tiles, named
from lasttile.same.search.solver import Solver

# How many tiles to leave to the solver, and the positions that it may spend on them.
_ENDINGS = ((0, 0), (25, 500), (40, 1500), (55, 3000), (70, 4000))


def _first_to_go(position: NamedBoard, order: list[Tiles]) -> tuple[Cell, Tiles] | None:
    """The move for the first of these tiles that is in a group, and that group."""
    for tiles in order:
        for tile in tiles:
            if group := position.group(tile):
                return position.cell(tile), group
    return None


def repair(
    solver: Solver, earlier: Board, line: list[Cell], played: list[Cell]
) -> Generator[None, None, Finding | None]:
    """A clear for the board that `played` leaves, given a `line` that clears `earlier`.

    It takes the same tiles in the same order, as far as it can, and the solver looks briefly for
    a new ending. None proves nothing.
    """
    position = named(earlier)
    order = [sorted(group) for group in position.groups_along(line)]
    taken = [tile for group in position.groups_along(played) for tile in group]
    boards, moves = [], []
    while True:
        position = position.take(taken)
        boards.append(position.board())
        order = [[tile for tile in tiles if tile not in taken] for tiles in order]
        if not (found := _first_to_go(position, order)):
            break
        move, taken = found
        moves.append(move)
        yield
    for tiles, positions in _ENDINGS:
        count = sum(board.tiles_left >= tiles for board in boards) - 1
        if count < 1:
            break
        enough = solver.positions + positions
        for _ in solver.search(boards[count]):
            if solver.positions > enough:
                break
            yield
        ending = solver.known(boards[count])
        if ending and ending.status == CLEARABLE:
            return Finding(CLEARABLE, moves[:count] + ending.moves)
    return None
