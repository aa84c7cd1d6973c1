"""All that a player can do: step, ask for the guide, ask for a bomb, or cash out.

A game is a pure function of its seed and of the actions given to `play` at each tick.
"""

from lasttile.swap.rules.board import DIRECTIONS, Board
from lasttile.swap.rules.items import BOMB, COLOURS, FIRING, GEM, IRON, SKULL, STAMPER, WILD
from lasttile.swap.rules.outlook import is_safe_to_bomb
from lasttile.swap.rules.world import CASHED_OUT, ITEM_POINTS, World

GUIDE = "G"
MAKE_BOMB = "B"
CASH_OUT = "$"

TREASURE_POINTS = 50
_LEAST_MISSED_FIRST = STAMPER + SKULL + COLOURS + WILD + GEM + IRON


def play(world: World, actions: list[tuple[int, str]]) -> list[bool]:
    """One tick's actions, as (player, action). Who goes first alternates with the tick."""
    done = [False] * len(actions)
    for first in (world.tick % 2, 1 - world.tick % 2):
        for index, (who, action) in enumerate(actions):
            if who == first:
                done[index] = act(world, who, action)
    return done


def act(world: World, who: int, action: str) -> bool:
    """Says whether anything came of it."""
    if action in DIRECTIONS:
        return world.step(who, action)
    if not world.rules.helps or world.players[who].fate:
        return False
    return {GUIDE: _guide, MAKE_BOMB: _make_bomb, CASH_OUT: _cash_out}[action](world, who)


def cash_value(board: Board) -> int:
    plain = sum([board.items.count(item) for item in COLOURS])
    treasures = sum([board.items.count(item) for item in WILD + FIRING + GEM])
    return ITEM_POINTS * plain + TREASURE_POINTS * treasures


def _guide(world: World, who: int) -> bool:
    player = world.players[who]
    if player.guided or not (player.free_guides or player.helps):
        return False
    if player.free_guides:
        player.free_guides -= 1
    else:
        player.helps -= 1
    player.guided = True
    return True


def _make_bomb(world: World, who: int) -> bool:
    player, items = world.players[who], world.board.items
    choices = [
        (_LEAST_MISSED_FIRST.index(items[cell]), cell)
        for cell in world.board.neighbours(world.cell_of(who))
        if items[cell] in _LEAST_MISSED_FIRST and cell not in world.locks
    ]
    if not (choices and player.helps and world.can_step(who)):
        return False
    cells = [cell for _, cell in sorted(choices)]
    cell = cells[0]
    for other in cells:
        if is_safe_to_bomb(world, who, other):
            cell = other
            break
    player.helps -= 1
    player.guided = True  # to the bomb, so that a second press spends nothing
    world.put(cell, BOMB)
    world.report("reward", (who, 1), BOMB, [cell])
    return True


def _cash_out(world: World, who: int) -> bool:
    if world.players[who].helps or not world.can_step(who):
        return False
    world.retire(who, CASHED_OUT, cash_value(world.board))
    return True
