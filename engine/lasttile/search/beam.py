"""Beam search: of the positions with about as many tiles, follow only the most promising.

A position's *level* is half its tiles, rounded down. Every move leads to a lower level, so by the
time a level is reached, all the ways into it are known and only the best-scoring one remains.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from itertools import compress, islice

from lasttile.same.board import MAX_SIDE
from lasttile.same.score import group_points
from lasttile.search.batch import batches
from lasttile.search.evaluation import Evaluation
from lasttile.search.layout import CLEAR, Layout
from lasttile.search.successors import rounds, stuck

# A way into a position is one small integer: the points so far, above its parent's place in the
# trail. A tuple for each would keep the garbage collector busy.
_PLACE_BITS = 24
_PLACE = (1 << _PLACE_BITS) - 1

# On a larger board a narrow beam tries only some of the moves, or it would take too long to finish.
_LARGE_BOARD = 320
_MOVES_PER_WIDTH = 6


class Beam:
    """One search from `start`. It holds at most about `memory_bytes`."""

    def __init__(
        self,
        layout: Layout,
        start: bytes,
        evaluation: Evaluation,
        width: Callable[[int], int],
        memory_bytes: int,
        *,
        only_clears: bool = True,
    ) -> None:
        self._layout = layout
        self._evaluation = evaluation
        self._width = width
        self._only_clears = only_clears
        self._most_entries = min(memory_bytes // layout.entry_bytes, _PLACE)
        tiles = sum(layout.counts(start))
        self._waiting: list[dict[bytes, int]] = [{} for _ in range(tiles + 2)]
        self._waiting[tiles][start] = 0
        self._trail: list[bytes] = []
        self._ways: list[int] = []
        self._ends: list[int] = []

    def run(self) -> Generator[int, None, None]:
        """Search, yielding the number of positions handled since the last yield."""
        levels = len(self._waiting) // 2
        for level in reversed(range(levels)):
            width = max(1, min(self._width(2 * level), self._most_entries // (3 * levels)))
            first = len(self._trail)
            tiles = yield from self._choose(level, width)
            yield from self._expand(first, tiles, width)
            if CLEAR in self._waiting[0] and not self._evaluation.greed:
                break

    def endings(self) -> list[tuple[int, bytes, int]]:
        """The finished games found: each one's points, last position and handle for `path`."""
        return [
            (self._ways[place] >> _PLACE_BITS, self._trail[place], place) for place in self._ends
        ]

    def path(self, place: int) -> list[bytes]:
        """The positions from the start to an ending."""
        path = [self._trail[place]]
        while place:
            place = self._ways[place] & _PLACE
            path.append(self._trail[place])
        return path[::-1]

    def clearing_path(self) -> list[bytes] | None:
        if CLEAR not in self._waiting[0]:
            return None
        return [*self.path(self._waiting[0][CLEAR] & _PLACE), CLEAR]

    def chosen(self) -> list[bytes]:
        """Every position that the beam followed."""
        return self._trail

    def _choose(self, level: int, width: int) -> Generator[int, None, list[int]]:
        """Move a level's best positions to the trail, and give the tiles in each."""
        even = self._waiting[2 * level] if level else {}
        odd = self._waiting[2 * level + 1]
        keys, ways = [*even, *odd], [*even.values(), *odd.values()]
        evens = len(even)
        even.clear()
        odd.clear()
        best = list(range(len(keys)))
        if len(keys) > width:
            values: list[float] = []
            best = []
            for start, batch in batches(self._layout, keys):
                points = [way >> _PLACE_BITS for way in ways[start : start + batch.size]]
                values += self._evaluation.values(batch, 2 * level, points)
                bar = values[best[width - 1]] if len(best) >= width else -1e18
                best += [index for index in range(start, len(values)) if values[index] > bar]
                if len(best) >= 2 * width or len(values) == len(keys):
                    best.sort(key=values.__getitem__, reverse=True)
                    del best[width:]
                yield batch.size
        self._trail += [keys[index] for index in best]
        self._ways += [ways[index] for index in best]
        return [2 * level + (index >= evens) for index in best]

    def _expand(self, first: int, tiles: list[int], width: int) -> Generator[int, None, None]:
        waiting, ways = self._waiting, self._ways[first:]
        # What a child inherits: its parent's points, and its parent's place.
        inherited = [way - (way & _PLACE) + place for place, way in enumerate(ways, first)]
        most_moves = _MOVES_PER_WIDTH * width if tiles and tiles[0] > _LARGE_BOARD else None
        room = self._most_entries - len(self._trail) - sum(map(len, waiting)) if tiles else 0
        for start, batch in batches(self._layout, self._trail[first:]):
            if not self._only_clears:
                self._ends += compress(range(first + start, len(self._trail)), stuck(batch))
            for taken in islice(rounds(batch, self._only_clears), most_moves):
                for key, size, parent in zip(
                    taken.keys, taken.sizes(), taken.parents(start), strict=True
                ):
                    way = inherited[parent] + _GAINS[size]
                    rivals = waiting[tiles[parent] - size]
                    if rivals.setdefault(key, way) < way:
                        rivals[key] = way
                yield batch.size
                room -= len(taken.keys)
                if room < 0:
                    return


_GAINS = [group_points(size) << _PLACE_BITS for size in range(MAX_SIDE**2 + 1)]
