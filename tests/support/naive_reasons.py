"""Holds a reason and a cause to a brute force that shares no code with the engine.

Here a tile is `(kind, cell)`, with the cell where it began, so each line says just what it took.
"""

import functools
import itertools
import math

from tests.support import naive


def named(board):
    return tuple(
        tuple((board.kind_at(x, y), (x, y)) for y in range(board.height) if board.kind_at(x, y))
        for x in range(board.span)
    )


def kinds_of(position):
    return tuple(tuple(kind for kind, _ in column) for column in position)


def names_in(position):
    return {name: (x, y) for x, column in enumerate(position) for y, (_, name) in enumerate(column)}


groups_of = functools.lru_cache(maxsize=100_000)(naive.groups)


class EveryLine:
    """All that can happen from a board: the groups taken, and what each line leaves and scores."""

    def __init__(self, board, rules=naive.USUAL):
        self.rules = rules
        self.start = named(board)
        self.kinds = {name: kind for column in self.start for kind, name in column}
        self.groups = set()
        self.endings = set()  # the tiles that each line leaves
        self.points = []  # the most on the way to each position, with the tiles left there
        most_points = {self.start: 0}
        for left in range(len(self.kinds), -1, -1):
            for position in [each for each in most_points if sum(map(len, each)) == left]:
                points, groups = (
                    most_points.pop(position),
                    groups_of(kinds_of(position), rules.least),
                )
                self.points.append((points, naive.tiles(kinds_of(position))))
                if not groups:
                    self.endings.add(frozenset(names_in(position)))
                for group in groups:
                    self.groups.add(frozenset(position[x][y][1] for x, y in group))
                    after, gain = naive.take(position, group), rules.points(len(group))
                    most_points[after] = max(most_points.get(after, -math.inf), points + gain)
        self.doomed = set(self.kinds).difference(*self.groups)

    def of_kinds(self, *kinds):
        return {name for name, kind in self.kinds.items() if kind in kinds}

    def can_clear(self, *kinds):
        return any(not ending & self.of_kinds(*kinds) for ending in self.endings)

    def largest_group(self, tiles):
        return max([len(group) for group in self.groups if group <= tiles], default=0)

    def best_score(self, state):
        """At any point of any line, since a score goal is met as soon as it is reached."""
        ending, kinds = self.rules.ending, state.kinds_at_start
        return state.points + max(points + ending(kinds, left) for points, left in self.points)


def check_reason(reason, state, goal, is_fresh=True, rules=naive.USUAL):
    """A reason that was carried on from an earlier state gives bounds, not exact figures."""
    lines, code = EveryLine(state.board, rules), reason.code
    doomed, blamed, kind = set(reason.doomed), set(reason.blamed), reason.kind
    assert doomed | set(reason.blockers) <= lines.doomed
    assert not doomed & set(reason.blockers)
    assert bool(reason.blockers) == (code == "walled-in")
    if reason.best_score is not None:
        assert goal.target > reason.best_score >= lines.best_score(state)
        assert not is_fresh or reason.best_score == lines.best_score(state)
    if code == "no-moves":
        assert not lines.groups
    elif code == "no-partner":
        assert len(doomed) == 1
        assert doomed == lines.of_kinds(kind)
    elif code == "too-few-for-a-group":
        assert 0 < len(doomed) < reason.number == rules.least
        assert doomed == lines.of_kinds(kind)
    elif code in ("walled-in", "never-taken", "never-in-a-group"):
        assert code != "never-taken" or rules.least == 2  # its words deny any partner
        assert code != "never-in-a-group" or reason.number == rules.least
        assert doomed
        assert doomed <= lines.of_kinds(kind)
        if code == "walled-in":
            assert not _could_touch(lines, doomed, doomed | set(reason.blockers))
    elif code == "kind-stays":
        assert blamed == lines.of_kinds(kind)
        assert not lines.can_clear(kind)
    elif code == "not-both":
        assert blamed == lines.of_kinds(kind, reason.number)
        assert lines.can_clear(kind)
        assert lines.can_clear(reason.number)
        assert not lines.can_clear(kind, reason.number)
    elif code == "not-all":
        assert all(ending & blamed for ending in lines.endings)
    elif code == "columns-stay":
        for ending in lines.endings:
            assert {x for x, _ in ending & (doomed | blamed)} == {x for x, _ in lines.kinds}
    elif code == "too-many-stay":
        fewest = min(map(len, lines.endings))
        assert goal.target < reason.number <= fewest
        assert not is_fresh or reason.number == fewest
        assert not any(lines.can_clear(lines.kinds[tile]) for tile in blamed)
    elif code == "too-few-tiles":
        assert all(len(lines.of_kinds(each)) < goal.target for each in range(1, 10))
    elif code == "groups-too-small":
        assert lines.largest_group(set(lines.kinds)) <= reason.number < goal.target
    elif code == "kind-scattered":
        assert blamed == lines.of_kinds(kind)
        assert lines.largest_group(blamed) <= reason.number
        assert not is_fresh or lines.largest_group(blamed) == reason.number
    else:
        assert code == "searched"
        assert not is_fresh or goal.name == "tiles_left"  # no one tile need be at fault
    if goal.name == "kind" and code != "no-moves":
        assert kind == goal.target


def check_cause(cause, reason, state, goal, rules=naive.USUAL):
    before = named(state.before.board)
    after = naive.take(before, state.group, rules.slides_right)
    homes, taken = names_in(after), state.before.board.kind_at(*state.group[0])
    if cause.code == "split":
        groups = [set(group) for group in naive.groups(kinds_of(after))]
        assert any(
            not any({homes[cell] for cell in old} <= new for new in groups)
            for old in naive.groups(kinds_of(before), rules.least)
            if old != state.group
            and {homes[cell] for cell in old} & set(reason.cells)
            and (state.before.board.kind_at(*old[0]), len(old)) == (cause.kind, cause.count)
        )
    elif cause.code == "dropped":
        fell = [home for old, home in homes.items() if home[1] < old[1] and home in reason.cells]
        assert [state.board.kind_at(*home) for home in fell].count(cause.kind) == cause.count > 0
    else:
        assert (cause.kind, cause.count) == (taken, len(state.group))
        if cause.code == "took-partners":
            assert naive.tiles(kinds_of(after)).count(taken) in range(1, rules.least)
            assert reason.kind == taken
        else:
            assert cause.code == ("too-soon" if goal.is_clear else "spent")


def _could_touch(lines, tiles, fixed):
    """Whether one of `tiles` touches its kind after any tiles but the `fixed` ones vanish."""
    for tile in tiles:
        for other in lines.of_kinds(lines.kinds[tile]) - {tile}:
            kept = fixed | {other}
            loose = [
                name
                for name in set(lines.kinds) - kept
                if any(name[0] == x and name[1] < y for x, y in (tile, other))
            ]
            # Only the tiles beneath the two can help by staying.
            for size in range(len(loose) + 1):
                for staying in itertools.combinations(loose, size):
                    gone = set(lines.kinds) - kept - set(staying)
                    homes = names_in(naive.take(lines.start, gone))
                    (x, y), (u, v) = homes[tile], homes[other]
                    if abs(x - u) + abs(y - v) == 1:
                        return True
    return False
