"""What a lesson, a level or a quest asks of the first player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.swap.items import EMPTY, PLAYERS
from lasttile.swap.player import SKULLED

if TYPE_CHECKING:
    from lasttile.swap.board import Board
    from lasttile.swap.world import World

FREE = "free"
CLEAR = "clear"


def originals_left(board: Board) -> int:
    skipped = EMPTY + PLAYERS
    items = board.items
    return len(
        [n for n, item in zip(board.numbers, items) if n < len(items) and item not in skipped]
    )


class Goal:
    """FREE, CLEAR (every item that was there at the start), or a `target` for one of TALLIES."""

    def __init__(self, name: str, target: int = 0) -> None:
        self.name = name
        self.target = target

    def progress(self, world: World) -> int:
        return world.players[0].tally.get(self.name, 0)

    def is_met_by(self, world: World) -> bool:
        if self.name == FREE or world.players[0].fate == SKULLED:
            return False
        if self.name == CLEAR:
            return not originals_left(world.board)
        return self.progress(world) >= self.target
