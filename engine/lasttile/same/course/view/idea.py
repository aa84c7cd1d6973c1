"""The picture that closes a solved puzzle: the reader's own move that used its idea."""

from lasttile.same.rules.board import Board, Group, cells_of
from lasttile.ui.markup import Markup, join, placement, tag


def idea_html(board: Board, group: Group, kind: int) -> Markup:
    """`group` is starred, and only it and the tiles of `kind` are drawn in full colour."""
    tiles = []
    for cell in cells_of(board):
        own_kind = board.kind_at(*cell)
        role = "taken" if cell in group else "subject" if own_kind == kind else "other"
        tiles.append(tag(f"i.lt-icon.lt-k{own_kind}", data_role=role, style=placement(cell)))
    return join(tiles)
