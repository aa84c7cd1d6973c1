"""Items, goals and events in words, for the eye and for a screen reader."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.kinds import KIND_NAMES
from lasttile.swap import items, rules
from lasttile.swap.board import DIRECTIONS
from lasttile.swap.player import CASHED_OUT, NO_STEPS, SKULLED
from lasttile.view.words import capitalised, counted, number, sentence

if TYPE_CHECKING:
    from lasttile.swap.board import Board
    from lasttile.swap.goals import Goal
    from lasttile.swap.world import Event, World

PLAYER_NAMES = ("dog", "cat")
NAMES = {
    items.WILD: "wild",
    items.BOMB: "bomb",
    items.STAR: "star",
    items.GEM: "gem",
    items.SKULL: "skull",
    items.STAMPER: "stamper",
    items.IRON: "iron stamper",
    items.EMPTY: "empty",
}
NAMES.update(dict(zip(items.COLOURS + items.PLAYERS, tuple(KIND_NAMES) + ("plum",) + PLAYER_NAMES)))
WAYS = dict(zip(DIRECTIONS, ("up", "down", "left", "right")))
FATES = {NO_STEPS: "Out of steps.", SKULLED: "The skulls got you.", CASHED_OUT: "Cashed out."}

# The item that stands for each complication, and its line of explanation.
COMPLICATIONS = {
    rules.WILDS: (items.WILD, "Wilds! Four in a line now leaves one. It matches any colour."),
    rules.BOMBS: (items.BOMB, "Bombs! An L or a T leaves one, and five in a line leaves a star."),
    rules.GEMS: (items.GEM, "Gems! They never match. Bring one to the floor for 100 points."),
    rules.SKULLS: (items.SKULL, "Skulls! If three line up beside you, the game is over."),
    rules.PLUMS: (items.COLOURS[-1], "Plums! With one more colour, matches are further apart."),
    rules.STAMPERS: (
        items.STAMPER,
        "Stampers! They never match. Make a match beside one to break it.",
    ),
    rules.IRONS: (items.IRON, "Iron stampers! No match or blast moves these. The end is near."),
}


def goal_title(goal: Goal) -> str:
    target = goal.target
    return {
        "free": "Free play",
        "clear": "Clear the board",
        "score": f"Reach {number(target)} points",
        "matches": "Make a match" if target == 1 else f"Make {target} matches",
        "line": f"Match {target} in a line",
        "junctions": "Make a junction" if target == 1 else f"Make {target} junctions",
        "chain": f"Make a chain of {target}",
        "gems": "Collect a gem" if target == 1 else f"Collect {target} gems",
    }[goal.name]


def cell_label(board: Board, cell: int) -> str:
    """People count from 1."""
    column, row = board.place_of(cell)
    return f"{NAMES[board.items[cell]]}, column {column + 1}, row {row + 1}"


def path_report(path: str) -> str:
    return "Guide: " + ", ".join([WAYS[direction] for direction in path]) + "."


def surroundings_report(world: World, who: int) -> str:
    if world.players[who].fate:
        return ""
    board, cell = world.board, world.cell_of(who)
    parts = [sentence(cell_label(board, cell))]
    if world.rules.steps:
        parts.append(counted(world.players[who].steps, "step") + " left.")
    for direction in DIRECTIONS:
        other = board.beside(cell, direction)
        what = "wall" if other is None else NAMES[board.items[other]]
        parts.append(sentence(f"{WAYS[direction]}, {what}"))
    return " ".join(parts)


def board_report(board: Board, marks_originals: bool) -> str:
    def name(cell: int) -> str:
        is_marked = marks_originals and board.is_original(cell)
        item = board.items[cell]
        return ("marked " if is_marked and item not in items.PLAYERS else "") + NAMES[item]

    rows = range(board.height - 1, -1, -1)
    return " ".join(
        [
            f"Row {row + 1}: " + ", ".join([name(cell) for cell in board.row(row)]) + "."
            for row in rows
        ]
    )


def event_report(event: Event) -> str:
    points = f", +{event.points}." if event.points else "."
    if event.name == "match":
        return f"Matched {len(event.cells)}{points}"
    if event.name == "blast":
        return f"The {NAMES[event.what]} took {len(event.cells)}{points}"
    if event.name == "sink":
        return f"A {NAMES[event.what]} reached the floor{points}"
    if event.name == "reward":
        return f"A {NAMES[event.what]} appeared."
    if event.name == "out":
        return f"{capitalised(PLAYER_NAMES[event.who])}: {FATES[event.what]}"
    return COMPLICATIONS[event.what][1]
