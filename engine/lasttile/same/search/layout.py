"""Positions as short byte strings, which hash quickly and load into a batch without a loop.

A *plane* has one bit for each cell: column by column from the bottom, with a spare bit above each
column. Plane `n` holds bit `n` of each tile's kind. A *key* interleaves the planes byte by byte
and drops trailing zeros, so keys shorten as the board narrows.
"""

import functools
from itertools import pairwise
from typing import NamedTuple

from lasttile.same.rules.board import Board, Cell, key_of
from lasttile.same.rules.rules import group_points

CLEAR = b""

_KIND_BITS = [
    str.maketrans("0123456789", "".join([str(kind >> bit & 1) for kind in range(10)]))
    for bit in range(4)
]
_KEY_OVERHEAD = 200  # the object's header, its value, and its slots in a table that is growing


class Points(NamedTuple):
    """A group earns `per_tile` for each tile, and `by_size` besides. Only that rests on choice.

    Times `unit`, a large group's are as many as classic scoring gives, which the weights expect.
    """

    by_size: list[int]
    per_tile: int
    unit: float
    favour_large_groups: bool


class Layout:
    """How one board, and every position that follows from it, is packed, moved and scored."""

    def __init__(self, board: Board, height: int = 0, depth: int = 0) -> None:
        self._counts = board.counts()
        self.rules = board.rules
        self.min_group = board.rules.min_group
        self.kinds = sorted(self._counts)
        self.width = board.width
        self.height = max(height, board.height, 1)
        self.stride = self.height + 1
        self.depth = max(depth, max(self.kinds, default=1).bit_length())
        self.entry_bytes = _KEY_OVERHEAD + self.depth * (self.width * self.stride // 8 + 1)

    @functools.cached_property
    def points(self) -> Points:
        least, earned = self.min_group, self.rules.points
        per_tile, large = earned(least) // least, max([2 * least, *self._counts.values()])
        sizes = range(least, max(large, sum(self._counts.values())) + 1)
        by_size = [0] * least + [earned(size) - per_tile * size for size in sizes]
        unit = group_points(large) / max(1, *map(abs, by_size[: large + 1]))
        return Points(by_size, per_tile, unit, earned(large) * least > earned(least) * large)

    def key(self, board: Board) -> bytes:
        columns = key_of(board).split("-")
        digits = "".join([column.ljust(self.stride, "0") for column in columns])[::-1]
        size = len(digits) // 8 + 1
        key = bytearray(size * self.depth)
        for bit in range(self.depth):
            plane = int(digits.translate(_KIND_BITS[bit]), 2)
            key[bit :: self.depth] = plane.to_bytes(size, "little")
        return bytes(key).rstrip(b"\0")

    def board(self, key: bytes) -> Board:
        # Reading binary as hexadecimal gives each cell a digit of its own.
        cells = sum([int(f"{plane:b}", 16) << bit for bit, plane in enumerate(self._planes(key))])
        return Board(f"{cells:x}"[::-1].split("0"), self.rules)

    def mirrored(self, key: bytes) -> bytes:
        return self.key(Board(reversed(key_of(self.board(key)).split("-"))))

    def tiles(self, key: bytes) -> int:
        return all_tiles(self._planes(key)).bit_count()

    def moves(self, path: list[bytes]) -> list[Cell]:
        """The move from each position to the next."""
        return [self._move(before, after) for before, after in pairwise(path)]

    def _move(self, before: bytes, after: bytes) -> Cell:
        # Whatever falls or slides into a group's first cell is of another kind, or it would have
        # been in the group. So that is the first cell to change.
        changed = 0
        for old, new in zip(self._planes(before), self._planes(after), strict=True):
            changed |= old ^ new
        return divmod((changed & -changed).bit_length() - 1, self.stride)

    def _planes(self, key: bytes) -> list[int]:
        return [int.from_bytes(key[bit :: self.depth], "little") for bit in range(self.depth)]


def all_tiles(planes: list[int]) -> int:
    tiles = planes[0]
    for plane in planes[1:]:
        tiles |= plane
    return tiles


def tiles_of_kind(planes: list[int], kind: int) -> int:
    tiles = planes[kind.bit_length() - 1]
    for bit, plane in enumerate(planes):
        tiles = tiles & plane if kind >> bit & 1 else tiles ^ (tiles & plane)
    return tiles


def matches(planes: list[int], tiles: int, offset: int) -> int:
    """The tiles of the same kind as the tile `offset` bits further on."""
    different = all_tiles([plane ^ (plane >> offset) for plane in planes])
    return tiles ^ (tiles & different)
