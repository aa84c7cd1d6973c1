"""Checks plans against the plain rules, sharing no code with what makes them.

A tile here is the cell in which it started, and a layout is a list of columns of tiles.
"""

import re

from tests.support import naive

NAMES = dict(enumerate(["frog", "kennel", "orange", "tulip", "chick"], 1))


class Tracked:
    def __init__(self, board, layout=None):
        self.board = board
        cells = [[(x, y) for y in range(board.height)] for x in range(board.width)]
        whole = [[cell for cell in column if board.kind_at(*cell)] for column in cells]
        self.layout = whole if layout is None else layout
        self.cells = {tile: (x, y) for x, up in enumerate(self.layout) for y, tile in enumerate(up)}

    def groups(self):
        kinds = [[self.board.kind_at(*tile) for tile in column] for column in self.layout]
        found = naive.groups(kinds, self.board.rules.min_group)
        return [{self.layout[x][y] for x, y in group} for group in found]

    def group_of(self, tile):
        return next((group for group in self.groups() if tile in group), set())

    def take(self, tiles):
        left = ([tile for tile in column if tile not in tiles] for column in self.layout)
        return Tracked(self.board, [column for column in left if column])

    def play(self, moves):
        """The groups that the moves take, and the position that they leave."""
        position, groups = self, []
        for x, y in moves:
            groups.append(position.group_of(position.layout[x][y]))
            assert groups[-1], f"no group at {x},{y}"
            position = position.take(groups[-1])
        return groups, position


def check_rescues(plan):
    start = Tracked(plan.board)
    lone = set(start.cells).difference(*start.groups())
    last = start.play(plan.moves)[0][-1]
    assert plan.rescues == sorted(lone & last)
    assert bool(plan.rescues) == bool(lone)
    if lone:
        assert plan.tile in plan.rescues
        assert plan.partner in last - {plan.tile}


def has_idle_move(plan):
    """Whether the tile still gets into a group with one of the moves left out."""
    groups = Tracked(plan.board).play(plan.moves)[0][:-1]
    for left_out in groups if plan.tile else []:
        position = Tracked(plan.board)
        for tiles in groups:
            if tiles is not left_out:
                position = position.take(next((at for at in position.groups() if at & tiles), ()))
        if plan.tile not in position.cells or position.group_of(plan.tile):
            return True
    return False


def _is_at(place, cells, tile, partner):
    if at := re.fullmatch(r" at column (\d+), row (\d+)", place):
        return (int(at[1]) - 1, int(at[2]) - 1) in cells
    if not place:
        return True
    (left, right), (low, high) = (sorted(pair) for pair in zip(tile, partner, strict=True))
    return {
        " under it": any(x == tile[0] and y < tile[1] for x, y in cells),
        " above it": any(x == tile[0] and y > tile[1] for x, y in cells),
        " under its partner": any(x == partner[0] and y < partner[1] for x, y in cells),
        " above its partner": any(x == partner[0] and y > partner[1] for x, y in cells),
        " to its left": all(x < tile[0] for x, _ in cells),
        " to its right": all(x > tile[0] for x, _ in cells),
        " in a column between it and its partner": any(left < x < right for x, _ in cells),
        " between it and its partner": any(
            (left < x < right or left == x == right) and low <= y <= high for x, y in cells
        ),
    }[place]


def check_text(plan):
    """A reader who has only the two marks and the words finds the moves, and is told no lie."""
    board, tile, partner, text = plan.board, plan.tile, plan.partner, plan.text
    start = position = Tracked(board)
    groups, found = start.play(plan.moves)[0], []
    for count, name, place in re.findall(r"the (\d+) (\w+)s((?: at column \d+,)?[^,.]*)", text):
        marks = [position.cells.get(each) for each in (tile, partner)]
        [group] = [
            group
            for group in position.groups()
            if (len(group), NAMES[board.kind_at(*min(group))]) == (int(count), name)
            and _is_at(place, [position.cells[each] for each in group], *marks)
        ]
        found.append(group)
        position = position.take(group)
    if not tile:
        assert set().union(*start.groups()) == set(start.cells)
        assert found == (groups[:1] if "Start with" in text else groups)
        return
    assert text.startswith(f"That {NAMES[board.kind_at(*tile)]} ")
    beside = [(tile[0] + x, tile[1] + y) for x, y in ((0, 1), (1, 0), (0, -1), (-1, 0))]
    assert ("is alone" in text) == all(board.kind_at(*at) != board.kind_at(*tile) for at in beside)
    assert bool(re.search("in a group now|has joined", text)) == bool(start.group_of(tile))
    if length := re.search(r"takes (\d+) moves", text):
        assert (int(length[1]), found) == (len(groups), groups[:1])
        return
    assert found == groups[:-1]
    assert partner in position.group_of(tile)
    if meeting := re.search(r", and (.*?)\.", text):
        (x, y), (other_x, other_y) = position.cells[tile], position.cells[partner]
        is_beside = y == other_y and abs(x - other_x) == 1
        assert {
            "it lands on its partner": (x, y - 1) == (other_x, other_y) and y < tile[1],
            "its partner lands on it": (x, y + 1) == (other_x, other_y) and other_y < partner[1],
            "it falls beside its partner": is_beside and y < tile[1],
            "its partner falls beside it": is_beside and other_y < partner[1],
            "the two slide together": is_beside and abs(tile[0] - partner[0]) > 1,
            "the two are in one group": True,
        }[meeting[1]]


def check_needed(board, line, played, needed):
    """The marks are what is left of the first of the line's groups that no longer forms."""
    start = Tracked(board)
    now = position = start.play(played)[1]
    for tiles in start.play(line)[0]:
        if left := tiles & set(position.cells):
            group = position.group_of(min(left))
            if not left <= group:
                assert needed.cells == sorted(now.cells[at] for at in tiles if at in now.cells)
                assert needed.kind == board.kind_at(*min(tiles))
                return
            position = position.take(group)
    assert needed is None
