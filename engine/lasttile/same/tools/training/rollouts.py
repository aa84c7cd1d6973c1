"""Fits the weights for scoring to what narrow beams go on to score.

Greedy play is too weak to learn from, because it never gathers the kept tiles. And a beam only
compares positions with as many tiles, so the fit is to the differences between such *siblings*.
"""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator

from lasttile.same.rules.deal import deal
from lasttile.same.search.batch import Batch
from lasttile.same.search.beam import Beam
from lasttile.same.search.budget import MEMORY_BYTES
from lasttile.same.search.evaluation import (
    Scoring,
    in_whole_numbers,
    kinds_by_count,
    promises,
    stage_of,
)
from lasttile.same.search.features import for_scoring
from lasttile.same.search.layout import Layout
from lasttile.same.search.scoring_weights import ScoringWeights
from lasttile.same.search.successors import rounds
from lasttile.same.tools.training.regression import Regression

DEALS = 600
SHAPES = ((15, 15, 5), (9, 19, 5), (15, 15, 5), (11, 17, 5), (15, 9, 5), (12, 14, 4), (12, 16, 6))

_DEALS_PER_FIT = 150
_MEMORY_PERCENT = 70
_WIDTH, _ROLLOUT_WIDTH = 48, 6
_SIBLINGS = 8
_LEVELS_APART = 3
# From further out, the end of a game is mostly luck. So a rollout goes only so many levels on.
_LEVELS_TO_THE_END, _LEVELS_ON = 50, 25
_STUCK_COST = 200  # once, and again times the square root of the tiles left
# A promise is fitted as so coarse a number that, where it hardly varies, it keeps its usual share.
_USUAL_SHARE, _POINTS_PER_STEP = 0.35, 16
_UNITS = 200

Position = tuple[bytes, int]  # with its points so far


def refit(
    start: ScoringWeights, seed: int, deals: int, report: Callable[[str], None]
) -> ScoringWeights:
    """Go on from these weights, with deals from `seed` up."""
    weights = list(start)
    regressions = [Regression(len(shares) + len(counts)) for shares, _, counts in weights]
    for done, deal_seed in enumerate(range(seed, seed + deals), 1):
        for stage, rows in _examples(weights, deal_seed):
            regressions[stage].add(rows)
        if done % _DEALS_PER_FIT == 0 or done == deals:
            for stage, regression in enumerate(regressions):
                _, (together, now, later, *fitted) = regression.fit()
                shares = _share(together), _share(now), _share(later)
                weights[stage] = (shares, *in_whole_numbers(fitted, _UNITS))
                regression.fade(_MEMORY_PERCENT)
            report(f"{done:,} deals")
    return weights


def _share(fitted: float) -> float:
    return round(_USUAL_SHARE + fitted / _POINTS_PER_STEP, 2)


def _examples(weights: ScoringWeights, seed: int) -> Iterator[tuple[int, list[list[int]]]]:
    """For some levels of one beam: the stage, and the differences between siblings' rows."""
    rows, columns, kinds = SHAPES[seed % len(SHAPES)]
    board, draw = deal(seed, rows=rows, columns=columns, kinds=kinds), random.Random(seed)
    layout, evaluation = Layout(board), Scoring(weights, kinds_by_count(board)[0])
    levels = _by_level(layout, _searched(layout, layout.key(board), evaluation, _WIDTH, 0))
    for level in range(1 + seed % _LEVELS_APART, board.tiles_left // 2 - 2, _LEVELS_APART):
        # Some that the beam followed, and some that it may have dropped.
        pools = levels[level], _children(layout, levels[level + 1], level)
        drawn = [one for pool in pools for one in draw.sample(pool, min(len(pool), _SIBLINGS // 2))]
        found = [
            _row(layout, key, evaluation.kept_kind, worth)
            for key in dict(drawn)
            if (worth := _worth(layout, key, evaluation, level)) is not None
        ]
        differences = [
            [mine - theirs for mine, theirs in zip(one, other, strict=True)]
            for one in found
            for other in found
            if one is not other
        ]
        yield stage_of(2 * level), differences


def _searched(layout: Layout, key: bytes, evaluation: Scoring, width: int, last_level: int) -> Beam:
    beam = Beam(layout, key, evaluation, width, MEMORY_BYTES, only_clears=False)
    sum(beam.run(last_level))
    return beam


def _by_level(layout: Layout, beam: Beam) -> defaultdict[int, list[Position]]:
    levels = defaultdict(list)
    for points, key, _ in beam.followed():
        levels[layout.tiles(key) // 2].append((key, points))
    return levels


def _children(layout: Layout, parents: list[Position], level: int) -> list[Position]:
    moves = rounds(Batch(layout, [key for key, _ in parents]), False) if parents else ()
    return [(key, 0) for taken in moves for key in taken.keys if layout.tiles(key) // 2 == level]


def _worth(layout: Layout, key: bytes, evaluation: Scoring, level: int) -> float | None:
    """What a narrow beam goes on to score, or None if it misses the level at which to judge it."""
    last = level - _LEVELS_ON if level > _LEVELS_TO_THE_END else 0
    beam = _searched(layout, key, evaluation, _ROLLOUT_WIDTH, last)
    if not last:
        ends = [(ending.points, layout.tiles(ending.key)) for ending in beam.endings()]
        worths = [points - _STUCK_COST * (bool(left) + math.sqrt(left)) for points, left in ends]
    elif reached := _by_level(layout, beam)[last]:
        keys, scored = zip(*reached, strict=True)
        worths, _ = evaluation.values(Batch(layout, keys), stage_of(2 * last), scored)
    else:
        return None
    return max(worths, default=None)


def _row(layout: Layout, key: bytes, kept_kind: int, worth: float) -> list[int]:
    batch = Batch(layout, [key])
    masks, _, kept = for_scoring(batch, kept_kind)
    steps = [round(points / _POINTS_PER_STEP) for [points] in promises(batch, kept)]
    unexplained = worth - _USUAL_SHARE * _POINTS_PER_STEP * sum(steps)
    return [*steps, *[mask.bit_count() for mask in masks.values()], round(unexplained)]
