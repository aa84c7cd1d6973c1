"""The rules' one move, read a column at a time from right to left.

A *run* is a column's unbroken stack of one kind, as a mask of rows. A *front* is a group read as
far as some column: the runs that it takes there, and which of them are joined so far. Runs that
are apart may still meet further left, so each such choice is tried, and dropped if they do not.
"""

import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from lasttile.same.search.diagram import GONE, WALL

TALLEST = 15  # the choices of runs double with every second row

_ROWS = (1 << TALLEST) - 1
_SERIAL_BITS = 20
_PLACE_SHIFT = _SERIAL_BITS + TALLEST.bit_length()
_COLUMN_BYTES = 600
_FRONT_BYTES = 900
_STEP_BYTES = 150


class Front(NamedTuple):
    shift: int  # where its kind's rows lie in `Columns.tiles`
    parts: tuple[int, ...]  # the rows taken, in sets that are joined
    spared: int  # the rows of its kind that are not taken
    whole: bool  # whether it is a group if it ends here
    tiles: int  # the rows taken, shifted
    shifted_parts: tuple[int, ...]
    size: int  # the tiles taken so far, counted only up to the smallest group


class Columns:
    """Numbers for columns and fronts.

    A column's number is greater the further right it began, and then the taller it is. So a move
    only ever replaces a column by one with a smaller number.
    """

    def __init__(self, min_group: int) -> None:
        self._min_group = min_group
        self.digits = {WALL: ""}
        self.tiles = {WALL: 0}  # for each kind in turn, the rows that hold it
        self.fronts: list[Front] = []
        self.known_steps: defaultdict[int, dict[int, list[tuple[int, int]]]] = defaultdict(dict)
        self.bytes = 0
        self._numbers: dict[tuple[int, str], int] = {}
        self._front_numbers: dict[tuple[int, tuple[int, ...], int, int], int] = {}
        self._starts: dict[int, list[tuple[int, int]]] = {}
        self._remainders: dict[int, int] = {}

    def word(self, columns: tuple[str, ...]) -> list[int]:
        return [WALL, *[self._number(*each) for each in enumerate(columns, 1)]][::-1]

    def read(self, word: list[int]) -> list[str]:
        return [self.digits[column] for column in reversed(word) if column != WALL]

    def starts(self, column: int) -> list[tuple[int, int]]:
        """Each front with which a group may begin in this column, and the rows that it takes."""
        starts = self._starts.get(column)
        if starts is None:
            starts = self._starts[column] = []
            for shift in range(0, self.tiles[column].bit_length(), TALLEST):
                rows = self.tiles[column] >> shift & _ROWS
                for parts in _choices(_runs(rows))[1:]:
                    taken = sum(parts)
                    starts.append((self._front(shift, parts, rows, 0), taken))
            self.bytes += _STEP_BYTES * len(starts)
        return starts

    def find_steps(self, front: int, column: int) -> list[tuple[int, int]]:
        """Each way that a front goes on into a column that it touches, and what that leaves."""
        shift, parts, spared, *_, size = self.fronts[front]
        rows = self.tiles[column] >> shift & _ROWS
        steps = self.known_steps[front][column] = [
            (self._front(shift, grown, rows, size), self.without(column, sum(grown)))
            for grown in _grown(parts, spared, rows)
        ]
        self.bytes += _STEP_BYTES * (1 + len(steps))
        return steps

    def without(self, column: int, rows: int) -> int:
        left = self._remainders.get(rows << 30 | column)
        if left is None:
            digits = [digit for row, digit in enumerate(self.digits[column]) if not rows >> row & 1]
            left = self._number(column >> _PLACE_SHIFT, "".join(digits)) if digits else GONE
            self._remainders[rows << 30 | column] = left
            self.bytes += _STEP_BYTES
        return left

    def _number(self, place: int, digits: str) -> int:
        number = self._numbers.get((place, digits))
        if number is None:
            number = place << _PLACE_SHIFT | len(digits) << _SERIAL_BITS | len(self._numbers)
            self._numbers[place, digits] = number
            self.digits[number] = digits
            self.tiles[number] = sum(
                [1 << (int(digit) - 1) * TALLEST + row for row, digit in enumerate(digits)]
            )
            self.bytes += _COLUMN_BYTES
        return number

    def _front(self, shift: int, parts: tuple[int, ...], rows: int, size_before: int) -> int:
        size = min(size_before + sum(parts).bit_count(), self._min_group)
        whole = size == self._min_group and len(parts) == 1
        number = self._front_numbers.setdefault((shift, parts, rows, size), len(self.fronts))
        if number == len(self.fronts):
            shifted = tuple([part << shift for part in parts])
            spared = rows - sum(parts)
            self.fronts.append(Front(shift, parts, spared, whole, sum(shifted), shifted, size))
            self.bytes += _FRONT_BYTES
        return number


@functools.lru_cache(maxsize=1024)
def _grown(parts: tuple[int, ...], spared: int, rows: int) -> list[tuple[int, ...]]:
    """The parts that a group may have in the next column, whose tiles of its kind are `rows`."""
    before = sum(parts)
    joined = [run for run in _runs(rows) if run & before]
    taken = sum(joined)
    # It cannot touch a tile that it left behind, nor leave a part that nothing can join later.
    if taken & spared or not all(part & taken for part in parts):
        return []
    for part in parts:
        merged = sum([other for other in joined if other & part])
        joined = [*[other for other in joined if not other & part], merged]
    apart = [run for run in _runs(rows) if not run & (before | spared)]
    return [tuple(sorted([*joined, *extra])) for extra in _choices(apart)]


def _runs(rows: int) -> Iterator[int]:
    while rows:
        run = rows & ~(rows + (rows & -rows))
        yield run
        rows ^= run


def _choices(runs: Iterable[int]) -> list[tuple[int, ...]]:
    """Every subset, the empty one first."""
    some = list(runs)
    return [choice for size in range(len(some) + 1) for choice in combinations(some, size)]
