"""Tiles as markup."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.board import cells_of
from lasttile.view.html import attributes_html
from lasttile.view.words import tile_label

if TYPE_CHECKING:
    from lasttile.same.board import Board, Cell
    from lasttile.view.html import Attributes


def placement(cell: Cell) -> str:
    """Two properties, so that the stylesheet can time the fall and the slide apart."""
    return f"translate:{cell[0] * 100}%;transform:translateY({cell[1] * -100}%)"


def tile_attributes(kind: int, cell: Cell) -> Attributes:
    """Everything about a tile that changes when it moves."""
    return [
        ("data-col", str(cell[0])),
        ("data-row", str(cell[1])),
        ("aria-label", tile_label(kind, cell)),
        ("style", placement(cell)),
    ]


def tiles_html(board: Board) -> str:
    tiles = []
    for cell in cells_of(board):
        kind = board.kind_at(cell[0], cell[1])
        moving = attributes_html(tile_attributes(kind, cell))
        tiles.append(f'<div class="lt-tile lt-k{kind}" role="button"{moving}></div>')
    return "".join(tiles)
