"""The same tiles, against another edge.

Which way columns slide changes only where the tiles stand. The same groups form in the same order,
so whatever knows only the left edge can serve both.
"""

from lasttile.same.rules.board import Board, Cell, columns_of
from lasttile.same.rules.rules import Rules


def sliding_left(board: Board) -> Board:
    if not board.rules.slides_right:
        return board
    least, scoring, _ = board.rules.fields()
    return Board(columns_of(board), Rules(least, scoring))


def trimmed(board: Board) -> Board:
    """Without its empty columns, for a position that starts a game of its own."""
    return Board([column for column in columns_of(board) if column], board.rules)


def same_line(line: list[Cell], source: Board, target: Board) -> list[Cell]:
    """A legal line from `source`, as it is written for the same tiles in `target`."""
    if not (source.rules.slides_right or target.rules.slides_right):
        return line
    moves = []
    for column, row in line:
        moves.append((column + target.span - source.span, row))
        source, target = source.take(column, row), target.take(*moves[-1])
    return moves
