"""What a move does to the tiles that it leaves: which it joins, and which it parts."""

from lasttile.same.rules.board import (
    Board,
    Cell,
    Group,
    cells_of,
    joined_to,
    remove_cells,
    slid,
    with_rules,
    without,
)
from lasttile.same.rules.rules import Rules


def pieces(board: Board, kind: int) -> list[int]:
    """The sizes of a kind's pieces, largest first. A piece need not be big enough to take."""
    joined = with_rules(board, Rules(slide=board.rules.slide)).groups()
    sizes = [len(group) for group in joined if board.kind_at(*group[0]) == kind]
    return sorted(sizes, reverse=True) + [1] * (board.counts().get(kind, 0) - sum(sizes))


def joined_by_falling(board: Board, group: Group) -> list[int]:
    """The kinds of which two pieces meet, with no column closing between them."""
    return [board.kind_at(*a) for a, b in _new_neighbours(board, group) if b[0] - a[0] <= 1]


def joined_by_sliding(board: Board, group: Group) -> list[int]:
    return [board.kind_at(*a) for a, b in _new_neighbours(board, group) if b[0] - a[0] > 1]


def splits(board: Board, group: Group, other: Group) -> bool:
    """Whether taking `group` breaks up `other`."""
    homes = {old: new for new, old in _origins(board, group).items()}
    together = without(board, group).group_at(*homes[other[0]])
    return any(homes[cell] not in together for cell in other)


def _origins(board: Board, group: Group) -> dict[Cell, Cell]:
    """For each cell after the move, the cell that its tile came from."""
    cells = cells_of(board)
    columns: list[list[int]] = [[] for _ in range(board.span)]
    for tile, (column, _) in enumerate(cells):
        columns[column].append(tile)
    return {
        (column, row): cells[tile]
        for column, tiles in enumerate(slid(remove_cells(columns, group), board.rules))
        for row, tile in enumerate(tiles)
    }


def _new_neighbours(board: Board, group: Group) -> list[tuple[Cell, Cell]]:
    """Same-kind tiles that now touch, and were in different pieces. Named by their old cells."""
    origins = _origins(board, group)
    return [
        (tile, neighbour)
        for (column, row), tile in origins.items()
        for neighbour in (origins.get((column + 1, row)), origins.get((column, row + 1)))
        if neighbour
        and board.kind_at(*tile) == board.kind_at(*neighbour)
        and neighbour not in joined_to(board, *tile)
    ]
