"""Many positions side by side in a few huge integers, so that one operation acts on them all.

Each position has a *slot* of the same size in every plane. A slot ends with an empty column, so
that a shift by one column never reaches the next position. Nothing here is negative, because
Python's bitwise operations copy negative integers: `a ^ (a & b)` stands for `a & ~b`.
"""

import functools
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, repeat

from lasttile.same.search.layout import Layout, all_tiles

# Small enough to stay in the processor's cache, and to be worked through in a millisecond or two.
PLANE_BYTES = 8192
# For all of a weighted count's weights together. As powers of two they come to under twice this,
# and 16 times that fits 16 bits.
MOST_WEIGHT = 2047


class Batch:
    """Up to `batch_size` positions. Masks named for a place mark that place in every slot."""

    def __init__(self, layout: Layout, keys: Sequence[bytes]) -> None:
        self.layout = layout
        self.size = len(keys)
        depth, stride = layout.depth, layout.stride
        used_bits = -(-max(map(len, keys)) // depth) * 8
        columns = min(layout.width, -(-used_bits // stride))
        self._slot_bytes = _slot_bytes(columns, stride)
        self._bytes = self._slot_bytes * self.size

        joined = b"".join(map(bytes.ljust, keys, repeat(self._slot_bytes * depth), repeat(b"\0")))
        self.planes = [int.from_bytes(joined[bit::depth], "little") for bit in range(depth)]
        self.tiles = all_tiles(self.planes)

        in_use = (1 << 8 * self._bytes) - 1
        self.first_bit, self.last_bit, self.floor, self.ceiling = [
            mask & in_use for mask in _place_masks(columns, stride)
        ]
        self.cells = self.ceiling - self.floor
        self._all_but_last_bit = self.last_bit - self.first_bit

    def any_in(self, mask: int) -> int:
        """The last bit of each slot in which the mask has a bit."""
        return (mask + self._all_but_last_bit) & self.last_bit

    def slots_without(self, mask: int) -> int:
        """Every bit but the last of each slot in which the mask has none."""
        empty = self.any_in(mask) ^ self.last_bit
        return empty - (empty >> 8 * self._slot_bytes - 1)

    def without_first(self, mask: int, bits: int = 1) -> int:
        """The mask less its lowest bit, or bits, in each slot."""
        for _ in range(bits):
            mask &= (mask | self.last_bit) - self.first_bit
        return mask

    def flags(self, last_bits: int) -> bytes:
        """A byte for each position, which is true where its slot's last bit is set."""
        return last_bits.to_bytes(self._bytes, "little")[self._slot_bytes - 1 :: self._slot_bytes]

    def count(self, mask: int) -> Sequence[int]:
        """How many bits the mask has in each slot."""
        return self._slot_sums(_bits_per_half_word(mask))

    def weighted_count(self, masks: Iterable[int], weights: Iterable[int]) -> list[int]:
        """For each slot, the sum of each mask's count times its weight.

        Counting takes shifts, which are slow. So the masks are first added up bit by bit, as
        binary numbers written across several integers, and only those digits are counted.
        """
        everything = (1 << 8 * self._bytes) - 1
        digits: list[list[int]] = [[] for _ in range(MOST_WEIGHT.bit_length() + 2)]
        owed = 0
        for mask, weight in zip(masks, weights, strict=True):
            for power, sign in _powers_of_two(weight) if mask else ():
                # Taking a mask away is adding its opposite, and owing one for every bit.
                digits[power].append(mask if sign > 0 else mask ^ everything)
                owed += (sign < 0) << power
        total = 0
        for power, (addends, carries) in enumerate(pairwise(digits)):
            while len(addends) > 1:
                one, other = addends.pop(), addends.pop()
                either, carry = one ^ other, one & other
                if addends:
                    third = addends.pop()
                    either, carry = either ^ third, carry | either & third
                addends.append(either)
                carries.append(carry)
            if addends and addends[0]:
                total += _bits_per_half_word(addends[0]) << power
        owed *= 8 * self._slot_bytes
        return [weighted - owed for weighted in self._slot_sums(total)]

    def keys(self, planes: list[int]) -> tuple[bytes, ...]:
        """The positions that these planes hold, with their trailing zeros still on."""
        depth = len(planes)
        joined = bytearray(self._bytes * depth)
        for bit, plane in enumerate(planes):
            joined[bit::depth] = plane.to_bytes(self._bytes, "little")
        return self._splitter.unpack(joined)

    def split(self, mask: int) -> tuple[bytes, ...]:
        """The mask's part in each slot."""
        return self._slots.unpack(mask.to_bytes(self._bytes, "little"))

    def join(self, parts: Iterable[bytes]) -> int:
        """A mask from parts that any batch has split, cut or padded to fit these slots."""
        return int.from_bytes(self._slots.pack(*parts), "little")

    @functools.cached_property
    def _slots(self) -> struct.Struct:
        return struct.Struct(f"{self._slot_bytes}s" * self.size)

    @functools.cached_property
    def _splitter(self) -> struct.Struct:
        return struct.Struct(f"{self._slot_bytes * self.layout.depth}s" * self.size)

    def _slot_sums(self, half_words: int) -> Sequence[int]:
        words = (half_words & _HALF_WORDS) + ((half_words >> 16) & _HALF_WORDS)
        # Multiplying by 1, 1, ..., 1 leaves the sum of a slot's words in its last word.
        per_slot = self._slot_bytes // 4
        sums = words * (((1 << 32 * per_slot) - 1) // 0xFFFFFFFF)
        packed = sums.to_bytes(self._bytes + self._slot_bytes, "little")
        return memoryview(packed).cast("I")[per_slot - 1 : per_slot * self.size : per_slot].tolist()


def batch_size(layout: Layout) -> int:
    return PLANE_BYTES // _slot_bytes(layout.width, layout.stride)


def batches(layout: Layout, keys: Sequence[bytes]) -> Iterator[tuple[int, Batch]]:
    """The positions in batches, each with the index of its first."""
    size = batch_size(layout)
    for start in range(0, len(keys), size):
        yield start, Batch(layout, keys[start : start + size])


@functools.cache
def _powers_of_two(number: int) -> list[tuple[int, int]]:
    """The fewest powers of two, each with a sign, that add up to a number."""
    powers, power = [], 0
    while number:
        if number & 1:
            sign = 2 - number % 4
            powers.append((power, sign))
            number -= sign
        number >>= 1
        power += 1
    return powers


def _slot_bytes(columns: int, stride: int) -> int:
    return -(-(columns + 1) * stride // 32) * 4


def _repeated(pattern: int, size: int) -> int:
    return int.from_bytes(pattern.to_bytes(size, "little") * (PLANE_BYTES // size), "little")


@functools.lru_cache(maxsize=16)
def _place_masks(columns: int, stride: int) -> list[int]:
    size = _slot_bytes(columns, stride)
    floor = sum([1 << column * stride for column in range(columns)])
    return [_repeated(mask, size) for mask in (1, 1 << 8 * size - 1, floor, floor << stride - 1)]


_BITS, _PAIRS, _NIBBLES = _repeated(0x55, 1), _repeated(0x33, 1), _repeated(0x0F, 1)
_BYTES, _HALF_WORDS = _repeated(0xFF, 2), _repeated(0xFFFF, 4)


def _bits_per_half_word(mask: int) -> int:
    mask -= (mask >> 1) & _BITS
    mask = (mask & _PAIRS) + ((mask >> 2) & _PAIRS)
    mask = (mask + (mask >> 4)) & _NIBBLES
    return (mask + (mask >> 8)) & _BYTES
