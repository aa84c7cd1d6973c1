"""What the reader needs of a decoded picture, and how it compares parts of one.

The page's interpreter can visit only a few hundred thousand values a second. So whoever decodes
the picture also scales it, and the reader looks at small copies alone.
"""

from typing import Protocol, TypeAlias

Box: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom
Colour: TypeAlias = tuple[int, int, int]

MAX_MEGABYTES = 30
MAX_MEGAPIXELS = 50
LONGEST_SIDE = 1600  # pixels; a larger picture is scaled down to this as it is decoded
ALIKE = 13  # looks that are nearer than this are one thing, drawn or compressed a little unevenly
_SHELVES = 256 // ALIKE + 2
_NEAR_SHELVES = [red * _SHELVES + green for red in (-1, 0, 1) for green in (-1, 0, 1)]


class Picture(Protocol):
    width: int
    height: int

    def scaled(self, box: Box, width: int, height: int) -> list[bytes]:
        """That part at that size, through a triangle filter: rows of RGB, from the top."""


class Look:
    """The middle of a cell, as a few blocks of RGB."""

    def __init__(self, blocks: bytes) -> None:
        self.blocks = blocks
        red = green = blue = 0
        for at in range(0, len(blocks), 3):
            red += blocks[at]
            green += blocks[at + 1]
            blue += blocks[at + 2]
        count = len(blocks) // 3
        self.colour = red // count, green // count, blue // count

    def distance(self, other: "Look") -> int:
        """From 0 to 255: how far apart their colours are, or their drawings if that is more."""
        total = 0
        for ours, theirs in zip(self.blocks, other.blocks):
            total += ours - theirs if ours > theirs else theirs - ours
        return max(colour_distance(self.colour, other.colour), total // len(self.blocks))

    def has_the_hue_of(self, other: "Look") -> bool:
        ours, theirs = _hue(self.colour), _hue(other.colour)
        return bool(ours and theirs) and max([abs(a - b) for a, b in zip(ours, theirs)]) < 0.12

    def is_a_shade_of(self, other: "Look") -> bool:
        """Whether it could be the same thing in a slightly different light."""
        if colour_distance(self.colour, other.colour) >= 2 * ALIKE:
            return False
        flatter, rougher = sorted([self.texture(), other.texture()])
        is_drawn_alike = rougher <= 1.5 * flatter + 3 and self.distance(other) < 2 * ALIKE
        return is_drawn_alike and self.has_the_hue_of(other)

    def texture(self) -> int:
        """How far it is from one flat colour."""
        return self.distance(Look(bytes(self.colour) * (len(self.blocks) // 3)))


def _hue(colour: Colour) -> list[float]:
    """What lightening or darkening leaves unchanged. Grey has none."""
    least, span = min(colour), max(colour) - min(colour)
    return [(value - least) / span for value in colour] if span > ALIKE else []


def colour_distance(one: Colour, other: Colour) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]), abs(one[2] - other[2]))


def average(looks: list[Look]) -> Look:
    """Of a sample, if there are many."""
    sample = [looks[at].blocks for at in range(0, len(looks), 1 + len(looks) // 12)]
    return Look(bytes([sum(values) // len(sample) for values in zip(*sample)]))


class Sorter:
    """Numbers looks as they come, and gives those that are alike the same number."""

    def __init__(self) -> None:
        self.firsts: list[Look] = []
        self._known: dict[bytes, int] = {}
        self._shelves: dict[int, list[int]] = {}  # by red and green

    def number(self, blocks: bytes) -> int:
        if blocks not in self._known:
            self._known[blocks] = self._find(Look(blocks))
        return self._known[blocks]

    def _find(self, look: Look) -> int:
        colour = look.colour
        shelf = colour[0] // ALIKE * _SHELVES + colour[1] // ALIKE
        near = []
        for step in _NEAR_SHELVES:
            for number in self._shelves.get(shelf + step, ()):
                other = self.firsts[number].colour
                if -ALIKE < other[2] - colour[2] < ALIKE:
                    near.append((colour_distance(colour, other), number))
        # A photograph has hundreds of looks, so only the likeliest are compared in full.
        for tint, number in sorted(near)[:9]:
            if tint < ALIKE and look.distance(self.firsts[number]) < ALIKE:
                return number
        self._shelves.setdefault(shelf, []).append(len(self.firsts))
        self.firsts.append(look)
        return len(self.firsts) - 1
