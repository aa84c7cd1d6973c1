"""What some steps would lead to, found by playing them on a copy of a settled world."""

from collections.abc import Generator

from lasttile.swap.rules.board import DIRECTIONS
from lasttile.swap.rules.items import BOMB, SKULL
from lasttile.swap.rules.rules import SKULLS
from lasttile.swap.rules.world import SKULLED, World


def has_skulls(world: World) -> bool:
    """On the board, or in the stream."""
    return SKULL in world.board.items or world.rules.has(SKULLS, world.dropped)


def is_deadly(world: World, who: int, path: str) -> Generator[None, None, bool]:
    """Whether this walk ends in skulls, cascade and all. It pauses as it goes."""
    trial = world.copy()
    for way in path:
        trial.step(who, way)
        yield
        while trial.locks and not trial.players[who].fate:
            trial.skip_to_unlock()
            yield
    return trial.players[who].fate == SKULLED


def deadly_ways(world: World, who: int) -> Generator[None, None, str]:
    ways = ""
    for way in DIRECTIONS:
        if (yield from is_deadly(world, who, way)):
            ways += way
    return ways


def is_safe_to_bomb(world: World, who: int, cell: int) -> bool:
    """Whether the player would outlive a step onto a bomb in this cell beside them."""
    trial, here = world.copy(), world.cell_of(who)
    trial.put(cell, BOMB)
    trial.step(who, next(way for way in DIRECTIONS if trial.board.beside(here, way) == cell))
    return trial.settle().players[who].fate != SKULLED


def cells_taken(world: World, who: int, path: str) -> list[int]:
    """Where the items stand now that the match or blast at the end of a guide's path will take."""
    trial = world.copy()
    for way in path:
        trial.settle().step(who, way)
    while True:
        taken = [event.cells for event in trial.events if event.name in ("match", "blast")]
        if taken or not trial.locks:
            numbers = [trial.board.numbers[cell] for cells in taken for cell in cells]
            return [cell for cell, number in enumerate(world.board.numbers) if number in numbers]
        trial.skip_to_unlock()
