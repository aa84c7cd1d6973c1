"""Turns a clearing line into plans: a few moves that end by taking a tile which is lone now.

A solver's line is such plans, shuffled. The search here looks for the easiest one that can go
first, and keeps it only if the rest of the line, played after it, still clears the board.
"""

from __future__ import annotations

from typing import TypeAlias

from lasttile.same.analysis.plan_words import plan_text
from lasttile.same.rules.board import MAX_SIDE, Board, Cell
from lasttile.same.rules.named import NamedBoard, Tiles, first_cell, name_at, named
from lasttile.same.rules.patterns import lone_tiles

SHORT = 4  # the most moves in an easy plan
# Counted in groups looked for, so that every machine finds the same plans.
WORK = 1200
# What makes a plan hard to follow. Each cell between its tile and the rest of it costs 1.
_IDLE_COST = 30
_MOVE_COST = 8
_LEAST_SPREAD = 3  # a move that touches the tile, and a partner two cells from it

# Some moves from the start, and the position that they leave.
_Opening: TypeAlias = tuple[list[Tiles], NamedBoard]


class Plan:
    """`moves` from `board`, of which the last takes `tile` with its `partner`.

    Those two are cells of `board`, and a board with no lone tile has a plan with neither. `rest`
    clears what the moves leave.
    """

    def __init__(
        self,
        board: Board,
        moves: list[Cell],
        rest: list[Cell],
        tile: Cell | None = None,
        partner: Cell | None = None,
    ) -> None:
        self.board = board
        self.moves = moves
        self.rest = rest
        self.tile = tile
        self.partner = partner

    def __repr__(self) -> str:
        return f"<Plan {self.text}>"

    @property
    def rescues(self) -> list[Cell]:
        """The lone tiles that the last move takes."""
        last = named(self.board).groups_along(self.moves)[-1]
        return [cell for cell in lone_tiles(self.board) if name_at(cell) in last]

    @property
    def text(self) -> str:
        return plan_text(self.board, self.moves, self.tile, self.partner)

    @property
    def is_easy(self) -> bool:
        """Short, and with no idle move."""
        if len(self.moves) > SHORT:
            return False
        start = named(self.board)
        groups = start.groups_along(self.moves)
        return not (self.tile and _idle_moves(start, groups, name_at(self.tile)))


def next_plan(board: Board, line: list[Cell], tile: Cell | None = None) -> Plan:
    """The easiest plan to start with, given a `line` that clears a board which has tiles.

    With a `tile`, it is the easiest that ends by taking that one.
    """
    return PlanSearch(board, line, tile=tile).best()


def board_after(board: Board, moves: list[Cell]) -> Board:
    for move in moves:
        board = board.take(*move)
    return board


def partner_of(board: Board, line: list[Cell], cell: Cell) -> Cell | None:
    """A tile that goes with this one on the line, by its cell now. None if the line leaves it."""
    start, tile = named(board), name_at(cell)
    groups = start.groups_along(line)
    for index, group in enumerate(groups):
        if tile in group:
            return first_cell(_partner(start, groups[: index + 1], tile))
    return None


def follow(position: NamedBoard, order: list[Tiles], gone: set[int]) -> tuple[list[Tiles], int]:
    """Play a legal line's groups in their order, without the tiles that are `gone`.

    A group may have grown or shrunk. Gives the moves, and the index of the first group that no
    longer forms, which is past the end if they all do.
    """
    groups: list[Tiles] = []
    gone, foreseen = set(gone), 0
    for index, tiles in enumerate(order):
        if len(gone) == foreseen:  # it is back on the other line
            return groups + order[index:], len(order)
        foreseen += len(tiles)
        left = [tile for tile in tiles if tile not in gone]
        if left:
            group = position.group(left[0])
            if [tile for tile in left if tile not in group]:
                return groups, index
            groups.append(group)
            gone.update(group)
            position = position.take(group)
    return groups, len(order)


def rest_after(position: NamedBoard, order: list[Tiles], played: list[Tiles]) -> list[Tiles] | None:
    """What clears the `position` that `played` has left, if the line in `order` still does."""
    groups, reached = follow(position, order, {tile for group in played for tile in group})
    return groups if reached == len(order) else None


def _plan(start: NamedBoard, groups: list[Tiles], rest: list[Tiles], tile: int) -> Plan:
    line, count = start.line_of(groups + rest), len(groups)
    partner = _partner(start, groups, tile)
    return Plan(start.start, line[:count], line[count:], first_cell(tile), first_cell(partner))


class PlanSearch:
    """Tries short openings, the shortest first, until it has a plan or has spent its `work`.

    `rejected` gathers the moves of the easy plans that this line does not survive. Another may.
    """

    def __init__(
        self, board: Board, line: list[Cell], work: int = WORK, tile: Cell | None = None
    ) -> None:
        self.rejected: list[list[Cell]] = []
        self._start = named(board)
        self._order = self._start.groups_along(line)
        self._lone = {name_at(cell) for cell in ([tile] if tile else lone_tiles(board))}
        self._work = work

    def best(self) -> Plan:
        if not self._lone:
            return self._without_rescue()
        openings: list[_Opening] = [([], self._start)]
        best = self._own_first_plan()
        _, groups, rest, tile = best
        # A line that has been put in order already stays so.
        if groups == self._order[: len(groups)]:
            own = _plan(self._start, groups, rest, tile)
            if own.is_easy:
                return own
        for length in range(2, SHORT + 1):
            if best[0] <= _length_cost(length) + _LEAST_SPREAD:
                break
            openings = self._extended(openings)
            for cost, _, groups, tile, position in sorted(self._rescues(openings)):
                if cost >= best[0] or self._work < 0:
                    break
                self._work -= len(self._order) // 2
                ending = rest_after(position.take(groups[-1]), self._order, groups)
                if ending is not None:
                    best = cost, groups, ending, tile
                elif not _idle_moves(self._start, groups, tile):
                    self.rejected.append(self._start.line_of(groups))
        return _plan(self._start, best[1], best[2], best[3])

    def _without_rescue(self) -> Plan:
        """The line as it stands, until it leaves a tile alone."""
        position, count = self._start, 0
        while any(position.columns) and not lone_tiles(position.board()):
            position, count = position.take(self._order[count]), count + 1
        line = self._start.line_of(self._order)
        return Plan(self._start.start, line[:count], line[count:])

    def _own_first_plan(self) -> tuple[int, list[Tiles], list[Tiles], int]:
        """The line up to its first rescue, less each move that can wait until after it."""
        order = self._order
        count = 1 + min([at for at, group in enumerate(order) if self._lone_in(group)])
        groups, rest = order[:count], order[count:]
        for index in range(count - 2, -1, -1):
            fewer = groups[:index] + groups[index + 1 :]
            self._work -= len(groups)
            if self._work > 0 and _is_playable(self._start, fewer + [groups[index]]):
                groups, rest = fewer, [groups[index]] + rest
        cost, tile = min([(self._cost(groups, tile), tile) for tile in self._lone_in(groups[-1])])
        return cost, groups, rest, tile

    def _lone_in(self, group: Tiles) -> Tiles:
        return [tile for tile in group if tile in self._lone]

    def _extended(self, openings: list[_Opening]) -> list[_Opening]:
        """Each opening with one more of the line's moves, near those that it has."""
        longer, seen = [], set()
        for groups, position in openings:
            gone = [tile for group in groups for tile in group]
            low, high = _reach(gone) if gone else (0, MAX_SIDE**2)
            for tiles in self._order:
                if self._work < 0 or max(tiles) < low or min(tiles) >= high or tiles[0] in gone:
                    continue
                self._work -= 1
                group = position.group(tiles[0])
                if len(group) < len(tiles) or self._lone_in(group):
                    continue
                key = str(sorted(gone + group))
                if key not in seen:
                    seen.add(key)
                    longer.append((groups + [group], position.take(group)))
        return longer

    def _rescues(
        self, openings: list[_Opening]
    ) -> list[tuple[int, int, list[Tiles], int, NamedBoard]]:
        """Each way to end one of these by taking a lone tile, with its cost and its number."""
        found: list[tuple[int, int, list[Tiles], int, NamedBoard]] = []
        for groups, position in openings:
            low, high = _reach([tile for group in groups for tile in group])
            near = sorted([tile for tile in self._lone if low <= tile < high])
            while near and self._work > 0:
                self._work -= 1
                group = position.group(near.pop())
                if group:
                    near = [tile for tile in near if tile not in group]
                    moves = groups + [group]
                    cost, tile = min([(self._cost(moves, at), at) for at in self._lone_in(group)])
                    found.append((cost, len(found), moves, tile, position))
        return found

    def _cost(self, groups: list[Tiles], tile: int) -> int:
        """Long, with idle moves, or spread over the board."""
        self._work -= (len(groups) - 1) ** 2
        far = max([min([_distance(tile, other) for other in group]) for group in groups[:-1]] + [0])
        apart = min([_distance(tile, other) for other in groups[-1] if other != tile])
        idle = _idle_moves(self._start, groups, tile)
        return _length_cost(len(groups)) + _IDLE_COST * idle + far + apart


def _length_cost(moves: int) -> int:
    return _MOVE_COST * moves + (_IDLE_COST if moves > SHORT else 0)


def _reach(tiles: Tiles) -> tuple[int, int]:
    """The range of names in these tiles' columns, and in the next on either side."""
    return (min(tiles) // MAX_SIDE - 1) * MAX_SIDE, (max(tiles) // MAX_SIDE + 2) * MAX_SIDE


def _distance(tile: int, other: int) -> int:
    return abs(tile // MAX_SIDE - other // MAX_SIDE) + abs(tile % MAX_SIDE - other % MAX_SIDE)


def _is_playable(position: NamedBoard, groups: list[Tiles]) -> bool:
    for group in groups:
        if sorted(position.group(group[0])) != sorted(group):
            return False
        position = position.take(group)
    return True


def _idle_moves(start: NamedBoard, groups: list[Tiles], tile: int) -> int:
    """How many of the moves could each be left out, with the tile still ending in a group."""
    idle = 0
    for left_out in range(len(groups) - 1):
        position = start
        gone: Tiles = []
        for tiles in groups[:left_out] + groups[left_out + 1 : -1]:
            left = [each for each in tiles if each not in gone]
            while left and not position.group(left[0]):
                left.pop(0)
            group = position.group(left[0]) if left else []
            position, gone = position.take(group), gone + group
        if tile in gone or position.group(tile):
            idle += 1
    return idle


def _partner(start: NamedBoard, groups: list[Tiles], tile: int) -> int:
    """Of the last group, a tile that comes to touch this one, or else the nearest."""
    position = start
    for group in groups[:-1]:
        position = position.take(group)
    here = name_at(position.cell(tile))
    return min(
        [
            (
                _distance(tile, other) == 1,  # under other rules, a lone tile may touch its kind
                _distance(here, name_at(position.cell(other))) > 1,
                _distance(tile, other),
                other,
            )
            for other in groups[-1]
            if other != tile
        ]
    )[-1]
