"""Beam search: of the positions with about as many tiles, follow only the most promising.

A position's *level* is how many smallest groups its tiles would make. Every move leads to a lower
level, so when a level is reached, all the ways into it are known and only the richest remains.

It tries only a position's leftmost few groups. The others can mostly wait, and so the beam spends
its width on one part of the board at a time.
"""

import math
from collections.abc import Generator, Iterator
from itertools import compress, islice
from typing import NamedTuple

from lasttile.same.search.batch import batches
from lasttile.same.search.evaluation import Evaluation, Scoring, stage_of
from lasttile.same.search.layout import CLEAR, Layout
from lasttile.same.search.successors import Round, every_group, stuck

# A way into a position is one small integer: the points so far, above its parent's place in the
# trail. A tuple for each would keep the garbage collector busy.
_PLACE_BITS = 24
_PLACE = (1 << _PLACE_BITS) - 1

# With more tiles than this, a kind is seldom stranded, and the evaluation sees it anyway.
_MOST_TILES_FOR_A_COUNT = 80
# The kept kind is spared until the board is down to so many times its count, or to so many tiles.
_SPARES_UNTIL = 2.2
_FEWEST_TILES_TO_SPARE = 125

# Late positions are cheap, and that is where lines die. Under each count of tiles: the factor.
_WIDENING = ((40, 6), (70, 2))
_WIDENING_WHEN_KEEPING = ((40, 4), (70, 1.5))
_TILES_FOR_EVERY_MOVE = 30
_WIDTH_PER_EXTRA_MOVE = 1000


class Ending(NamedTuple):
    points: int
    key: bytes
    place: int


class Beam:
    """One search from `start`, within `memory_bytes`. `only_clears` drops hopeless positions."""

    def __init__(
        self,
        layout: Layout,
        start: bytes,
        evaluation: Evaluation,
        width: int,
        memory_bytes: int,
        *,
        only_clears: bool = True,
    ) -> None:
        self._layout = layout
        self._evaluation = evaluation
        self._scoring = isinstance(evaluation, Scoring)
        self._width = width
        self._only_clears = only_clears
        self._most_entries = min(memory_bytes // layout.entry_bytes, _PLACE)
        tiles = layout.tiles(start)
        self._waiting: list[dict[bytes, int]] = [{} for _ in range(tiles + layout.min_group)]
        self._waiting[tiles][self._turned(start)] = 0
        kept = layout.board(start).counts().get(evaluation.kept_kind, 0)
        spares = self._scoring and layout.points.favour_large_groups
        self._spares_above = max(_SPARES_UNTIL * kept, _FEWEST_TILES_TO_SPARE) if spares else tiles
        self._gains = [points << _PLACE_BITS for points in layout.points.by_size]
        self._trail: list[bytes] = []
        self._ways: list[int] = []
        self._ends: list[int] = []
        self.exhaustive = True  # until a position or a move is passed over

    def run(self, last_level: int = 0) -> Generator[int, None, None]:
        """Search, yielding the number of positions handled since the last yield."""
        least = self._layout.min_group
        levels = len(self._waiting) // least
        for level in reversed(range(last_level, levels)):
            wanted = width_at(least * level, self._width, self._scoring)
            # The trail may fill a third of the memory, which leaves the rest for successors.
            width = max(1, min(wanted, self._most_entries // (3 * levels)))
            first = len(self._trail)
            tiles = yield from self._choose(level, width)
            if tiles:
                yield from self._expand(first, tiles)
            if CLEAR in self._waiting[0] and not self._scoring:
                break
        if CLEAR in self._waiting[0]:
            self._ends.append(len(self._trail))
            self._trail.append(CLEAR)
            self._ways.append(self._waiting[0][CLEAR])

    def endings(self) -> Iterator[Ending]:
        """The finished games that the search found, those with the fewest tiles left first."""
        for place in reversed(self._ends):
            yield self._ending(place)

    def followed(self) -> Iterator[Ending]:
        """Every position that the search went on from."""
        return map(self._ending, range(len(self._trail)))

    def richest(self) -> Ending:
        """The position followed that had the most points, whether or not its game went on."""
        return self._ending(self._ways.index(max(self._ways)))

    def path(self, ending: Ending) -> list[bytes]:
        """The positions from the start to an ending."""
        path, place = [ending.key], ending.place
        while place:
            place = self._ways[place] & _PLACE
            path.append(self._turned(self._trail[place]))
        return path[::-1]

    def _ending(self, place: int) -> Ending:
        return Ending(self._ways[place] >> _PLACE_BITS, self._turned(self._trail[place]), place)

    def _turned(self, key: bytes) -> bytes:
        return self._layout.mirrored(key) if self._evaluation.mirrored else key

    def _choose(self, level: int, width: int) -> Generator[int, None, list[int]]:
        """Move a level's best positions to the trail, and give the tiles in each."""
        keys: list[bytes] = []
        ways: list[int] = []
        tiles: list[int] = []
        fewest = self._layout.min_group * level
        for count in range(max(fewest, 1), fewest + self._layout.min_group):
            rivals = self._waiting[count]
            keys += rivals
            ways += rivals.values()
            tiles += [count] * len(rivals)
            rivals.clear()
        best = list(range(len(keys)))
        if len(keys) > width:
            self.exhaustive = False
            best = yield from self._best_of(keys, ways, fewest, width)
        self._trail += [keys[index] for index in best]
        self._ways += [ways[index] for index in best]
        return [tiles[index] for index in best]

    def _best_of(
        self, keys: list[bytes], ways: list[int], tiles: int, width: int
    ) -> Generator[int, None, list[int]]:
        """The indexes of the best positions, best first, and no two with one shape of skeleton.

        Such positions mostly differ in which loose groups have gone, and tend to fail together.
        """
        stage = stage_of(tiles)
        values: list[float] = []
        shapes: list[bytes] = []
        best: list[int] = []
        bar = -math.inf
        for start, batch in batches(self._layout, keys):
            points = (way >> _PLACE_BITS for way in ways[start : start + batch.size])
            found, skeletons = self._evaluation.values(batch, stage, points)
            values += found
            shapes += [shape.rstrip(b"\0") for shape in batch.split(skeletons)]
            best += [index for index in range(start, len(values)) if values[index] > bar]
            if len(best) > 2 * width or len(values) == len(keys):
                first_of_shape: dict[bytes, int] = {}
                for index in sorted(best, key=values.__getitem__, reverse=True):
                    first_of_shape.setdefault(shapes[index], index)
                best = list(islice(first_of_shape.values(), width))
                bar = values[best[-1]] if len(best) == width else bar
            yield batch.size
        return best

    def _expand(self, first: int, tiles: list[int]) -> Generator[int, None, None]:
        waiting, ways, gains = self._waiting, self._ways[first:], self._gains
        # What a child inherits: its parent's points, and its parent's place.
        inherited = [way - (way & _PLACE) + place for place, way in enumerate(ways, first)]
        most_moves = moves_at(tiles[0], self._width)
        spared = self._evaluation.kept_kind if tiles[0] > self._spares_above else 0
        only_hopeful = self._only_clears and tiles[0] <= _MOST_TILES_FOR_A_COUNT
        self.exhaustive &= not spared
        room = self._most_entries - len(self._trail) - sum(map(len, waiting))
        for start, batch in batches(self._layout, self._trail[first:]):
            if not self._only_clears:
                self._ends += compress(range(first + start, len(self._trail)), stuck(batch))
            for tried, groups in enumerate(every_group(batch, spared)):
                if tried == most_moves:
                    self.exhaustive = False
                    break
                taken = Round(batch, groups, only_hopeful)
                for key, size, parent in zip(
                    taken.keys, taken.sizes(), taken.parents(start), strict=True
                ):
                    way = inherited[parent] + gains[size]
                    rivals = waiting[tiles[parent] - size]
                    if rivals.setdefault(key, way) < way:
                        rivals[key] = way
                yield batch.size
                room -= len(taken.keys)
                if room < 0:
                    self.exhaustive = False
                    return


def width_at(tiles: int, width: int, keeping: bool) -> int:
    widening = _WIDENING_WHEN_KEEPING if keeping else _WIDENING
    return int(width * next((factor for under, factor in widening if tiles < under), 1))


def moves_at(tiles: int, width: int) -> int:
    """How many of a position's groups to try, from the left."""
    if tiles < _TILES_FOR_EVERY_MOVE:
        return tiles
    return 3 + width.bit_length() // 2 + width // _WIDTH_PER_EXTRA_MOVE
