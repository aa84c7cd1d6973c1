"""The swap rules at their plainest, for the engine and the guide to be held against."""

from lasttile.swap.rules.board import DIRECTIONS

COLOURS = "FKOTCP"


def is_legal(window):
    if set(window) == {"S"}:
        return True
    return any(set(window) <= {colour, "W"} for colour in COLOURS)


def matches_in(line):
    """The three-cell-window rule, word for word. Each match is a sorted list of places."""
    found = [{at, at + 1, at + 2} for at in range(len(line) - 2) if is_legal(line[at : at + 3])]
    while pair := next(((a, b) for a in found for b in found if a is not b and a & b), None):
        found = [match for match in found if match not in pair] + [pair[0] | pair[1]]
    return sorted(map(sorted, found))


def holds_a_match(board):
    rows = board.text().split("/")
    return any(matches_in(line) for line in [*rows, *map("".join, zip(*rows, strict=True))])


def outcome_of(world, who, direction):
    """The world after a step, and whether it was a "match", "quiet", or (as if fatal) "no use"."""
    after = world.copy()
    if not after.step(who, direction):
        return after, "no use"
    while not any(event.name in ("match", "blast") for event in after.events):
        if not after.locks:
            return after, "quiet"
        after.advance()
    is_out = after.players[who].fate or after.settle().players[who].fate == "skull"
    return after, "no use" if is_out else "match"


def steps_to_a_match(world, who):
    """By trying every step of every walk in the engine itself. 0 if there is no match in reach."""
    layer = [world]
    for distance in range(1, world.players[who].steps + 1):
        outcomes = [outcome_of(each, who, way) for each in layer for way in DIRECTIONS]
        if any(outcome == "match" for _, outcome in outcomes):
            return distance
        quiet = [after for after, outcome in outcomes if outcome == "quiet"]
        layer = {(after.board.text(), after.dropped): after for after in quiet}.values()
    return 0
