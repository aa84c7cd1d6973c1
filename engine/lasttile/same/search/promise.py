"""A quick estimate of whether a board can be cleared. It is never a verdict."""

import math
from collections.abc import Sequence

from lasttile.same.rules.board import Board
from lasttile.same.rules.proofs import cheap_proof
from lasttile.same.rules.sliding import sliding_left
from lasttile.same.search.batch import Batch
from lasttile.same.search.evaluation import Clearing, kinds_by_count, stage_of, weights_for
from lasttile.same.search.layout import Layout
from lasttile.same.search.weights import PROMISE, Weights

_LEAST = 0.01  # 0 and 1 are for what is certain
_MOST_TILES = 200  # the fit saw no larger board


def promise(board: Board) -> float:
    """Roughly the chance, from 0 to 1, that some line clears the board."""
    if not board.tiles_left:
        return 1.0
    if cheap_proof(board):
        return 0.0
    least = board.rules.min_group
    guess = chance(signs(sliding_left(board), weights_for(least)), PROMISE[min(least, 3)])
    return min(max(guess, _LEAST), 1 - _LEAST)


def signs(board: Board, weights: Weights) -> list[float]:
    """What the estimate rests on, each near 1 in size: the outlook, and how many tiles are left."""
    layout = Layout(board)
    batch = Batch(layout, [layout.key(board)])
    evaluation = Clearing(weights, kinds_by_count(board)[0])
    [outlook], _ = evaluation.values(batch, stage_of(board.tiles_left), [0])
    size = math.sqrt(min(board.tiles_left, _MOST_TILES)) / 10
    return [1, outlook / 1000, size, size * outlook / 1000]


def chance(signs: Sequence[float], weights: Sequence[float]) -> float:
    odds = math.fsum([sign * weight for sign, weight in zip(signs, weights, strict=True)])
    return (1 + math.tanh(odds / 2)) / 2
