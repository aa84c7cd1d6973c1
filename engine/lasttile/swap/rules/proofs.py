"""Why a goal is lost, and the one cheap proof that a board without gravity cannot be cleared."""

from lasttile.swap.rules.board import Board
from lasttile.swap.rules.goals import CLEAR, Goal
from lasttile.swap.rules.items import BOMB, COLOURS, STAR, WILD
from lasttile.swap.rules.matches import WINDOW
from lasttile.swap.rules.outlook import has_skulls
from lasttile.swap.rules.player import SKULLED
from lasttile.swap.rules.world import World

# The reasons' codes. A player's fate is one too.
TOO_FEW = "too-few"
TOO_FEW_WITH_WILD = "too-few-with-wild"
NO_MATCH_IN_REACH = "no-match"
NO_SAFE_MATCH = "no-safe-match"
TOO_FEW_STEPS = "too-few-steps"
SEARCHED = "searched"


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
