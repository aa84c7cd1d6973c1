"""The plain search to beat: depth first over bitboards, with a memo, fewest lone tiles first.

Every kind's plane is stacked in one integer. The only cut is a kind with one tile.
"""

import time


class _OutOfTimeError(Exception):
    pass


class PlainSearch:
    def __init__(self, board):
        self._stride = board.height + 1
        plane = (board.width + 1) * self._stride
        self._shifts = [index * plane for index in range(len(board.counts()))]
        self._every_plane = sum(1 << shift for shift in self._shifts)
        self._floor = sum(1 << column * self._stride for column in range(board.width))
        self._ceiling = self._floor << board.height
        self._planes = [(1 << plane) - 1 << shift for shift in self._shifts]
        self._plane = plane
        shift_of = dict(zip(board.counts(), self._shifts, strict=True))
        self._start = sum(
            1 << shift_of[kind] + column * self._stride + row
            for column in range(board.width)
            for row in range(board.height)
            if (kind := board.kind_at(column, row))
        )
        self._seen = set()

    def solve(self, seconds):
        """A status, and the moves that clear."""
        self._deadline = time.monotonic() + seconds
        try:
            moves = self._line_from(self._start)
        except _OutOfTimeError:
            return "unknown", []
        return ("impossible", []) if moves is None else ("clearable", moves)

    def _line_from(self, position):
        if not position:
            return []
        if time.monotonic() > self._deadline:
            raise _OutOfTimeError
        self._seen.add(position)
        for _, child, cell in sorted(self._children(position)):
            if child not in self._seen and (moves := self._line_from(child)) is not None:
                return [divmod(cell, self._stride), *moves]
        return None

    def _children(self, position):
        stride = self._stride
        untaken = position & (position >> 1 | position >> stride)
        while untaken:
            first = untaken & -untaken
            group, grown = 0, first
            while grown != group:
                group = grown
                grown |= position & (group << 1 | group >> 1 | group << stride | group >> stride)
            untaken &= ~group
            index, cell = divmod(first.bit_length() - 1, self._plane)
            if ((position ^ group) & self._planes[index]).bit_count() == 1:
                continue
            child = self._settled(position ^ group, group >> self._shifts[index])
            if child not in self._seen:
                joined = child << 1 | child >> 1 | child << stride | child >> stride
                yield (child & ~joined).bit_count(), child, cell

    def _settled(self, position, holes):
        floors = holes & self._floor
        while holes:
            borrowed = (holes | self._ceiling) - self._floor
            below = position & (borrowed & ~holes) * self._every_plane
            position = below | (position ^ below) >> 1
            holes = (holes & borrowed) >> 1
        while floors:
            last = 1 << floors.bit_length() - 1
            floors ^= last
            if not position & last * self._every_plane:
                left = position & (last - 1) * self._every_plane
                position = left | (position ^ left) >> self._stride
        return position
