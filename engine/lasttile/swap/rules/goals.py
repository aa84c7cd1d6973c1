"""What a lesson, a level or a quest asks of the first player, and why it is lost."""

from lasttile.swap.rules.board import Board
from lasttile.swap.rules.items import BOMB, COLOURS, EMPTY, PLAYERS, STAR, WILD
from lasttile.swap.rules.matches import WINDOW
from lasttile.swap.rules.outlook import has_skulls
from lasttile.swap.rules.world import SKULLED, World

FREE = "free"
CLEAR = "clear"

# The reasons' codes. A player's fate is one too.
TOO_FEW = "too-few"
TOO_FEW_WITH_WILD = "too-few-with-wild"
NO_MATCH_IN_REACH = "no-match"
NO_SAFE_MATCH = "no-safe-match"
TOO_FEW_STEPS = "too-few-steps"
SEARCHED = "searched"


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


def no_match(world: World) -> str:
    """Why the guide found nothing. Among skulls, it passes over the matches that kill."""
    return NO_SAFE_MATCH if has_skulls(world) else NO_MATCH_IN_REACH


def why_lost(world: World, goal: Goal) -> tuple[str, list[int]]:
    """For a goal that is proved lost: the reason's code, and the cells to blame."""
    items, fate = world.board.items, world.players[0].fate
    colour = stranded_colour(world.board) if goal.name == CLEAR else ""
    if colour and fate != SKULLED:
        cells = [cell for cell, item in enumerate(items) if item == colour]
        return TOO_FEW_WITH_WILD if WILD in items else TOO_FEW, cells
    if fate or not world.rules.steps:
        return fate or SEARCHED, []
    return no_match(world) if world.rules.refills else TOO_FEW_STEPS, []
