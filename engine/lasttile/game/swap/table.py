"""Every position of a lesson from which its goal is in reach, with the way there."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lasttile.swap.goals import Goal
    from lasttile.swap.world import World


def key_of(world: World, goal: Goal) -> str:
    """All that a settled position's future depends on, apart from the steps left."""
    key = "".join(world.board.items) + ("!" if world.players[0].dash else "")
    progress = goal.progress(world)
    return f"{key}:{world.dropped}:{progress}" if world.dropped or progress else key


def table_text(entries: dict[str, tuple[str, int]]) -> str:
    """An entry is the first step of a shortest line, and that line's length."""
    return "".join([f" {key}={entries[key][0]}{entries[key][1]}" for key in sorted(entries)])


def good_step(table: str, world: World, goal: Goal) -> str:
    """The first step of a shortest line. The table is complete, so "" proves the goal lost."""
    _, found, rest = table.partition(" " + key_of(world, goal) + "=")
    if not found or world.over:
        return ""
    entry = rest.partition(" ")[0]
    is_too_far = world.rules.steps and int(entry[1:]) > world.players[0].steps
    return "" if is_too_far else entry[0]
