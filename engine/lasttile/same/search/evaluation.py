"""How promising a position is, beside others with about as many tiles."""

import functools
import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lasttile.same.rules.board import Board
from lasttile.same.search.batch import MOST_WEIGHT, Batch
from lasttile.same.search.features import for_clearing, for_scoring
from lasttile.same.search.scoring_weights import ScoringWeights
from lasttile.same.search.successors import groups_with, with_two_joins
from lasttile.same.search.weights import CLEARING, Weights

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
# Once the big group has gone, a clear is worth more than any points still to be had.
_LAST_ENDGAME_STAGE = 3
_ENDGAME_GREED = 0.4


def weights_for(min_group: int) -> Weights:
    """For clearing. Those that were fitted to groups of three serve any larger size too."""
    return CLEARING[min(min_group, 3)]


def stage_of(tiles: int) -> int:
    return bisect_left(STAGE_ENDS, tiles)


def kinds_by_count(board: Board) -> list[int]:
    """The commonest kind first."""
    counts = board.counts()
    return sorted(counts, key=lambda kind: (-counts[kind], kind))


class Clearing(NamedTuple):
    """How near a position is to a clear. A `mirrored` search works from the right.

    `tidiness` adds weight to leaving no lone tiles. The fit rates that too low for a beam.
    """

    weights: Weights
    kept_kind: int
    tidiness: float = 0
    mirrored: bool = False

    def values(self, batch: Batch, stage: int, points: Iterable[int]) -> tuple[list[float], int]:
        """Each position's value, and the tiles of the batch's skeletons."""
        constant, unit, weights = self.weights[stage]
        masks, skeletons, _ = for_clearing(batch, self.kept_kind)
        if self.tidiness and stage >= _FIRST_TIDY_STAGE:
            unit, weights = _tidied(unit, weights, tuple(masks), self.tidiness)
        counts = batch.weighted_count(masks.values(), weights)
        return [constant + unit * count for count in counts], skeletons


class Scoring(NamedTuple):
    """What a position will score, give or take the same sum for all with as many tiles.

    `greed` scales the points, scored and promised, against the rest, which mostly serves a clear.
    """

    weights: ScoringWeights
    kept_kind: int
    greed: float = 1
    mirrored: bool = False

    def values(self, batch: Batch, stage: int, points: Iterable[int]) -> tuple[list[float], int]:
        """Each position's value, given its points so far, and the tiles of the skeletons."""
        (together, now, later), unit, weights = self.weights[stage]
        masks, skeletons, kept = for_scoring(batch, self.kept_kind)
        greed = self.greed * batch.layout.points.unit
        greed *= _ENDGAME_GREED if stage <= _LAST_ENDGAME_STAGE else 1
        counts = batch.weighted_count(masks.values(), weights)
        rows = zip(counts, points, *promises(batch, kept), strict=True)
        return [
            unit * count + greed * (scored + together * in_one + now * as_is + later * gathered)
            for count, scored, in_one, as_is, gathered in rows
        ], skeletons


Evaluation = Clearing | Scoring


def promises(batch: Batch, kept: tuple[int, ...]) -> list[list[int]]:
    """What the kept tiles would score in one group, and as they stand in each of these masks."""
    if not batch.layout.points.favour_large_groups:
        return [[0] * batch.size] * (1 + len(kept))
    earned = batch.layout.points.by_size.__getitem__
    found = [list(map(earned, batch.count(kept[0])))]
    for tiles in kept:
        rounds = [map(earned, batch.count(groups)) for groups in _larger_groups(batch, tiles)]
        found.append(list(map(sum, zip([0] * batch.size, *rounds, strict=True))))
    return found


def in_whole_numbers(
    weights: list[float], units: int = MOST_WEIGHT
) -> tuple[float, tuple[int, ...]]:
    """What one unit is worth, and each weight in units. With fewer, they are quicker to add."""
    largest_total = units - len(weights)  # leaves room for rounding
    unit = float(f"{math.fsum(map(abs, weights)) / largest_total:.4g}") or 1.0
    return unit, tuple([round(weight / unit) for weight in weights])


@functools.lru_cache(maxsize=64)
def _tidied(
    unit: float, weights: tuple[int, ...], names: tuple[str, ...], tidiness: float
) -> tuple[float, tuple[int, ...]]:
    named = zip(names, weights, strict=True)
    return in_whole_numbers([unit * own + tidiness * _TIDY.get(name, 0) for name, own in named])


def _larger_groups(batch: Batch, tiles: int) -> Iterator[int]:
    """Squares, and most groups of five or more. The many others score little."""
    stride = batch.layout.stride
    up, right = tiles & (tiles >> 1), tiles & (tiles >> stride)
    inner = with_two_joins(up, right, stride)
    inner_right = inner & (inner >> stride)
    seeds = with_two_joins(inner & (inner >> 1), inner_right, stride)
    return groups_with(batch, seeds & (right | right << stride), up, right)
