"""The rules again, as plainly as possible and sharing no code with the engine.

A position is a tuple of columns, each a tuple of kinds from the bottom up.
"""

import functools
import random
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import lasttile
from lasttile import parse_board


def groups(position, least=2):
    patches = _patches(tuple(map(tuple, position)))
    return [list(group) for group in patches if len(group) >= least]


@functools.lru_cache(maxsize=50_000)
def _patches(position):
    """Every set of touching tiles of one kind, lone ones too."""
    kinds = {(x, y): kind for x, column in enumerate(position) for y, kind in enumerate(column)}
    found = []
    while kinds:
        start, kind = kinds.popitem()
        patch = [start]
        for x, y in patch:
            for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if kinds.get(cell) == kind:
                    del kinds[cell]
                    patch.append(cell)
        found.append(sorted(patch))
    return sorted(found)


def take(position, group, slides_right=False):
    fallen = (
        tuple(kind for y, kind in enumerate(column) if (x, y) not in group)
        for x, column in enumerate(position)
    )
    left = tuple(column for column in fallen if column)
    return ((),) * (len(position) - len(left)) + left if slides_right and left else left


@functools.lru_cache(maxsize=200_000)
def clearable(position, least=2):
    moves = groups(position, least)
    return not position or any(clearable(take(position, group), least) for group in moves)


def tiles(position):
    return [kind for column in position for kind in column]


def classic_score(start, position, sizes):
    gone = len(set(tiles(start)) - set(tiles(position)))
    bonuses = sum([100, 200, 400, 800, 1600][:gone])
    return sum((size - 2) ** 2 for size in sizes) + bonuses - len(tiles(position))


def classic_ending(kinds_at_start, left):
    return sum(100 * 2**n for n in range(kinds_at_start - len(set(left)))) - len(left)


def standard_ending(_, left):
    return -sum((count - 2) ** 2 for count in Counter(left).values()) if left else 1000


class Rules(NamedTuple):
    """A score is the `points` of each group, and the `ending` of the tiles that are left."""

    least: int = 2
    points: Callable = lambda size: (size - 2) ** 2
    ending: Callable = classic_ending
    slides_right: bool = False

    def score(self, start, position, sizes):
        return sum(map(self.points, sizes)) + self.ending(len(set(tiles(start))), tiles(position))


USUAL = Rules()
GEMS = Rules(3, lambda size: 10 * size * size - 20 * size, lambda _, left: 0 if left else 500)


def to_text(position):
    height = max(map(len, position), default=0)
    rows = (
        "".join(str(column[y]) if y < len(column) else "." for column in position)
        for y in reversed(range(height))
    )
    return "/".join(rows) or "."


def to_board(position, rules=None):
    return parse_board(to_text(position), rules=rules)


def random_rules(draw):
    """The same rules for the engine and for the brute force. Most formulas can be negative."""
    least, slide = draw.choice([2, 2, 3]), draw.choice(["left", "right"])
    scoring = draw.choice(["classic", "standard"] + [None] * 6)
    plain = Rules(least, slides_right=slide == "right")
    if scoring == "standard":
        plain = plain._replace(ending=standard_ending)
    elif not scoring:
        a, b, c = draw.randint(-1, 1), draw.randint(-3, 3), draw.randint(-9, 6)
        d, e, f = draw.choice([(0, 0, 0), (0, -10, 0), (-1, 4, -4), (0, 1, 0)])
        clear = draw.choice([0, 3, 50])
        scoring = {"group": f"{a}n^2+{b}n+{c}", "clear": clear, "left": f"{d}n^2+{e}n+{f}"}
        plain = plain._replace(
            points=lambda n: a * n * n + b * n + c,
            ending=lambda _, left: d * len(left) ** 2 + e * len(left) + f + (0 if left else clear),
        )
    return lasttile.Rules(least, scoring, slide), plain


def random_position(seed, most_side=4, most_kinds=4):
    draw = random.Random(seed)
    width, height = draw.randint(1, most_side + 1), draw.randint(1, most_side)
    kinds = draw.randint(2, most_kinds)
    return tuple(tuple(draw.randint(1, kinds) for _ in range(height)) for _ in range(width))
