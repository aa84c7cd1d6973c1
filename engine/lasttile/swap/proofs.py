"""The one cheap proof that a board without gravity cannot be cleared."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.swap.items import BOMB, COLOURS, STAR, WILD
from lasttile.swap.matches import WINDOW

if TYPE_CHECKING:
    from lasttile.swap.board import Board


def stranded_colour(board: Board) -> str:
    """A colour with too few items left to match, even with every wild. Or ""."""
    items = "".join(board.items)
    if BOMB in items or STAR in items:
        return ""
    needed = WINDOW - items.count(WILD)
    for colour in COLOURS:
        if 0 < items.count(colour) < needed:
            return colour
    return ""
