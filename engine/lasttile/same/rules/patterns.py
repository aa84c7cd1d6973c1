"""What a player looks for: lone tiles, strays, the skeleton, and where a move lands the tiles."""

from lasttile.same.rules.board import Board, Cell, Group, cells_of, columns_of, joined_to, padded


def lone_tiles(board: Board) -> list[Cell]:
    """The tiles that are in no group, in order."""
    if board.rules.min_group > 2:
        grouped = {cell for group in board.groups() for cell in group}
        return [cell for cell in cells_of(board) if cell not in grouped]
    tiles, stride = padded(columns_of(board))
    return [
        divmod(index - stride, stride)
        for index, kind in enumerate(tiles)
        if kind
        and kind != tiles[index + 1]
        and kind != tiles[index - 1]
        and kind != tiles[index + stride]
        and kind != tiles[index - stride]
    ]


def strays(board: Board) -> list[Cell]:
    """The tiles with no other of their kind in their own column or the next on either side."""
    columns, found = columns_of(board), []
    for column, tiles in enumerate(columns):
        near = "".join(columns[max(column - 1, 0) : column + 2])
        found += [(column, tiles.index(kind)) for kind in set(tiles) if near.count(kind) == 1]
    return sorted(found)


def skeleton(board: Board) -> Board:
    """What would remain if every group burst at once. Its tiles are the lone tiles, in order."""
    columns = columns_of(board)
    left = [""] * len(columns)
    for column, row in lone_tiles(board):
        left[column] += columns[column][row]
    return Board(left, board.rules)


def lone_in_skeleton(board: Board) -> list[Cell]:
    """The tiles that would still be lone in the skeleton, by their cells on the board."""
    lone, rest = lone_tiles(board), skeleton(board)
    starts = [0]
    for tiles in columns_of(rest):
        starts.append(starts[-1] + len(tiles))
    return [lone[starts[column] + row] for column, row in lone_tiles(rest)]


def trouble(board: Board) -> int:
    """Lone tiles plus strays, on the board and again on its skeleton. A stray is also lone."""
    rest = skeleton(board)
    return rest.tiles_left + len(strays(board)) + len(lone_tiles(rest)) + len(strays(rest))


def landing(board: Board, group: Group) -> list[tuple[int, list[int]]]:
    """For each column after the move, the column and the rows that its tiles come from."""
    rows = [list(range(len(tiles))) for tiles in columns_of(board)]
    for column, row in group:
        rows[column].remove(row)
    return [(column, kept) for column, kept in enumerate(rows) if kept]


def meetings(board: Board, group: Group) -> list[tuple[Cell, Cell]]:
    """Tiles of one kind that the move would bring together, by their cells before it.

    There is one pair for each two groups or lone tiles that would join.
    """
    columns, touching = columns_of(board), []
    near = [each for each in landing(board, group) if each[0] >= group[0][0] - 1]
    for (column, rows), (right, right_rows) in zip(near, near[1:] + [(0, [])]):
        if column > group[-1][0]:
            break
        tiles = columns[column]
        for row, above in zip(rows, rows[1:]):
            if above > row + 1 and tiles[row] == tiles[above]:
                touching.append(((column, row), (column, above)))
        for row, beside in zip(rows, right_rows):
            if (right > column + 1 or row != beside) and tiles[row] == columns[right][beside]:
                touching.append(((column, row), (right, beside)))
    groups: list[Group] = []
    joined, pairs = [], []
    for pair in touching:
        ends = sorted([_first_of_group(board, cell, groups) for cell in pair])
        if ends[0] != ends[1] and ends not in joined:
            joined.append(ends)
            pairs.append(pair)
    return pairs


def _first_of_group(board: Board, cell: Cell, known: list[Group]) -> Cell:
    for group in known:
        if cell in group:
            return group[0]
    known.append(joined_to(board, *cell))
    return known[-1][0]
