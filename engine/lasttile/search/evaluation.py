"""How promising a position is, beside others with about as many tiles."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence

from lasttile.same.board import Board
from lasttile.same.score import group_points
from lasttile.search.batch import Batch
from lasttile.search.features import features
from lasttile.search.layout import tiles_of_kind

# Each stage of the game has weights of its own. These are the most tiles in each but the last.
STAGE_ENDS = (9, 15, 21, 29, 39, 51, 65, 81, 101, 125, 155)

# For each stage: what one unit of weight is worth, and a whole-number weight for each feature.
Weights = Sequence[tuple[float, Sequence[int]]]


def stage_of(tiles: int) -> int:
    return bisect_left(STAGE_ENDS, tiles)


def kinds_by_count(board: Board) -> list[int]:
    """The commonest kind first."""
    counts = board.counts()
    return sorted(counts, key=lambda kind: (-counts[kind], kind))


class Evaluation:
    """A weighted count of features, plus `greed` times the points scored and promised."""

    def __init__(self, weights: Weights, kept_kind: int, greed: float = 0) -> None:
        self._weights = weights
        self.kept_kind = kept_kind
        self.greed = greed

    def values(self, batch: Batch, tiles: int, points: Sequence[int]) -> list[float]:
        unit, weights = self._weights[stage_of(tiles)]
        counts = batch.weighted_count(list(features(batch, self.kept_kind).values()), weights)
        if not self.greed:
            return [unit * count for count in counts]
        # The kept tiles are counted as if they will all go in one group.
        kept = batch.count(tiles_of_kind(batch.planes, self.kept_kind))
        promised = {size: group_points(max(size, 2)) for size in set(kept)}
        greed = self.greed
        return [
            unit * count + greed * (scored + promised[size])
            for count, scored, size in zip(counts, points, kept, strict=True)
        ]
