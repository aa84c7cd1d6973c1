"""Tiles as markup."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.board import cells_of
from lasttile.view.words import tile_label

if TYPE_CHECKING:
    from lasttile.same.board import Board, Cell


def placement(cell: Cell) -> str:
    """Two properties, so that the stylesheet can time the fall and the slide apart."""
    return f"translate:{cell[0] * 100}%;transform:translateY({cell[1] * -100}%)"


def tiles_html(board: Board) -> str:
    return "".join([_tile_html(board.kind_at(cell[0], cell[1]), cell) for cell in cells_of(board)])


def _tile_html(kind: int, cell: Cell) -> str:
    return (
        f'<div class="lt-tile lt-k{kind}" role="button" data-col="{cell[0]}" data-row="{cell[1]}"'
        f' aria-label="{tile_label(kind, cell)}" style="{placement(cell)}"></div>'
    )
