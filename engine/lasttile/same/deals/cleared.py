"""A deal together with a line that clears it."""

from lasttile.same.deals.variant import Variant
from lasttile.same.rules.board import Cell
from lasttile.same.rules.rules import Rules


class ClearedDeal:
    """Making one replays the line, and raises ValueError unless it clears the deal."""

    def __init__(
        self, variant: Variant, seed: int, line: list[Cell], rules: Rules | None = None
    ) -> None:
        self.seed = seed
        self.line = line
        self.boards = [variant.board(seed, rules)]  # before each move, and then empty
        for move in line:
            self.boards.append(self.boards[-1].take(*move))
        if self.boards[-1].width:
            raise ValueError("the line does not clear the board")
