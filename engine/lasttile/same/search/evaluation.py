"""How promising a position is, beside others with about as many tiles."""

import functools
import math
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from lasttile.same.rules.board import Board
from lasttile.same.search.batch import MOST_WEIGHT, Batch
from lasttile.same.search.features import features
from lasttile.same.search.layout import tiles_of_kind
from lasttile.same.search.successors import groups_with
from lasttile.same.search.weights import CLEARING, SCORING, Weights

# Each stage of the game has weights of its own. These are the most tiles in each but the last.
STAGE_ENDS = (9, 15, 21, 29, 39, 51, 65, 81, 101, 125, 155, 190)
STAGES = len(STAGE_ENDS) + 1

# What `tidiness` adds to the fitted weights. Tuned on the scores of beams, on random deals.
_TIDY = {
    "steps in the skyline": -10,
    "lone tiles": -28,
    "lone kept tiles": -14,
    "tiles with no kin in three columns": -45,
    "second skeleton: columns": -22,
    "second skeleton: lone tiles": -18,
    "second skeleton: lone tiles on the floor": -10,
    "second skeleton: columns joined by kept tiles": 8,
    "fourth skeleton: lone tiles": -14,
}
_FIRST_TIDY_STAGE = 3
_PERCENT_AS_THEY_STAND = 40


def weights_for(min_group: int, scoring: bool = False) -> Weights:
    """Those that were fitted to groups of three serve any larger size too."""
    return (SCORING if scoring else CLEARING)[min(min_group, 3)]


def stage_of(tiles: int) -> int:
    return bisect_left(STAGE_ENDS, tiles)


def kinds_by_count(board: Board) -> list[int]:
    """The commonest kind first."""
    counts = board.counts()
    return sorted(counts, key=lambda kind: (-counts[kind], kind))


class Evaluation(NamedTuple):
    """A position's value is its outlook, plus `greed` times its points, scored and promised.

    `tidiness` adds weight to gathering the kept tiles, with no lone tiles between. The fit rates
    that too low, because the greedy games that it learns from rarely gather them anyway.
    A `mirrored` search works through the board from the right.
    """

    weights: Weights
    kept_kind: int
    greed: float = 0
    tidiness: float = 0
    mirrored: bool = False

    def outlooks(self, batch: Batch, stage: int) -> tuple[list[float], int]:
        """How well each position is likely to end, and the tiles of the batch's skeletons."""
        constant, unit, weights = self.weights[stage]
        masks, skeletons = features(batch, self.kept_kind, self.greed > 0)
        if self.tidiness and stage >= _FIRST_TIDY_STAGE:
            unit, weights = _tidied(unit, weights, tuple(masks), self.tidiness)
        counts = batch.weighted_count(masks.values(), weights)
        return [constant + unit * count for count in counts], skeletons

    def promised(self, batch: Batch) -> list[int]:
        """What the kept tiles may score: between all in one group, and as they stand."""
        by_size = batch.layout.points.by_size
        if not (self.greed and batch.layout.points.favour_large_groups):
            return [0] * batch.size
        kept = tiles_of_kind(batch.planes, self.kept_kind)
        status = [0] * batch.size
        for groups in _larger_groups(batch, kept):
            sizes = zip(status, batch.count(groups), strict=True)
            status = [total + by_size[size] for total, size in sizes]
        return [
            by_size[size] + (points - by_size[size]) * _PERCENT_AS_THEY_STAND // 100
            for size, points in zip(batch.count(kept), status, strict=True)
        ]


def in_whole_numbers(weights: list[float]) -> tuple[float, tuple[int, ...]]:
    """What one unit is worth, and each weight in units."""
    largest_total = MOST_WEIGHT - len(weights)  # leaves room for rounding
    unit = float(f"{math.fsum(map(abs, weights)) / largest_total:.4g}") or 1.0
    return unit, tuple([round(weight / unit) for weight in weights])


@functools.lru_cache(maxsize=64)
def _tidied(
    unit: float, weights: tuple[int, ...], names: tuple[str, ...], tidiness: float
) -> tuple[float, tuple[int, ...]]:
    named = zip(names, weights, strict=True)
    return in_whole_numbers([unit * own + tidiness * _TIDY.get(name, 0) for name, own in named])


def _larger_groups(batch: Batch, tiles: int) -> Iterator[int]:
    """Groups with three in a row, or two stacks side by side. The many others score little."""
    stride = batch.layout.stride
    up, right = tiles & (tiles >> 1), tiles & (tiles >> stride)
    stacked = up | up << 1
    return groups_with(batch, right & (right << stride | stacked & (stacked >> stride)), up, right)
