"""Fits `promise` to games that are played loosely, and whose losing move a search then finds."""

import random
from collections.abc import Iterable, Iterator

from lasttile.same.rules.board import Board, with_rules
from lasttile.same.rules.deal import deal
from lasttile.same.rules.proofs import cheap_proof
from lasttile.same.rules.rules import Rules
from lasttile.same.search.beam import Beam
from lasttile.same.search.budget import MEMORY_BYTES
from lasttile.same.search.evaluation import Clearing, kinds_by_count
from lasttile.same.search.layout import Layout
from lasttile.same.search.promise import chance, signs
from lasttile.same.search.reach import Reach
from lasttile.same.search.weights import Weights
from lasttile.same.tools.training.regression import Regression

_SHAPES = {  # by the smallest group
    2: ((9, 19, 5), (6, 12, 4), (9, 19, 5), (7, 10, 5), (9, 15, 4), (5, 7, 3)),
    3: ((9, 19, 3), (6, 12, 3), (12, 12, 4), (7, 10, 3), (9, 15, 4), (5, 7, 3)),
}
_MOVES_WEIGHED = (1, 2, 4, 8, 16)  # the more a player weighs, the longer the game stays clearable
_BEAM_WIDTH = 12
_PROOF_POSITIONS = 25_000
_STEPS = 12
_SCALE = 1000  # the regression takes whole numbers

Example = tuple[list[float], bool]


def calibrate(min_group: int, weights: Weights, seeds: Iterable[int]) -> list[float]:
    examples = [
        (signs(board, weights), clearable)
        for seed in seeds
        for board, clearable in labelled(loose_game(seed, min_group), weights)
    ]
    return [round(weight, 2) for weight in logistic_fit(examples)]


def loose_game(seed: int, min_group: int = 2) -> list[Board]:
    """Each move is the one of a few, drawn at random, that leaves the fewest lone tiles."""
    rows, columns, kinds = _SHAPES[min_group][seed % len(_SHAPES[min_group])]
    draw, weighed = random.Random(seed), _MOVES_WEIGHED[seed % len(_MOVES_WEIGHED)]
    game = [with_rules(deal(seed, rows=rows, columns=columns, kinds=kinds), Rules(min_group))]
    while groups := game[-1].groups():
        after = [game[-1].take(*group[0]) for group in draw.choices(groups, k=weighed)]
        game.append(min(after, key=lambda board: board.tiles_left - sum(map(len, board.groups()))))
    return [board for board in game if board.tiles_left and not cheap_proof(board)]


def labelled(game: list[Board], weights: Weights) -> Iterator[tuple[Board, bool]]:
    """Bisects for the last clearable position. One that stays undecided counts as lost."""
    low, high = 0, len(game)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if _clears(game[middle], weights) else (low, middle)
    return ((board, played < low) for played, board in enumerate(game))


def logistic_fit(examples: list[Example]) -> list[float]:
    """Newton's method: each step is a least-squares fit of the errors."""
    weights = [0.0] * len(examples[0][0])
    for _ in range(_STEPS):
        rows = []
        for row, label in examples:
            guess = chance(row, weights)
            spread = max(guess * (1 - guess), 1e-4) ** 0.5
            numbers = [*[sign * spread for sign in row], (label - guess) / spread]
            rows.append([round(_SCALE * number) for number in numbers])
        regression = Regression(len(weights))
        # With each row's negative, the regression's own constant comes to nothing.
        regression.add(rows + [[-number for number in row] for row in rows])
        weights = [old + step for old, step in zip(weights, regression.fit()[1], strict=True)]
    return weights


def _clears(board: Board, weights: Weights) -> bool:
    layout = Layout(board)
    evaluation = Clearing(weights, kinds_by_count(board)[0])
    beam = Beam(layout, layout.key(board), evaluation, _BEAM_WIDTH, MEMORY_BYTES)
    sum(beam.run())
    if any(beam.endings()):
        return True
    search, spent = Reach(MEMORY_BYTES, layout.min_group).search(board), 0
    try:
        while spent < _PROOF_POSITIONS:
            spent += next(search)
    except StopIteration as finished:
        return finished.value is not None
    return False
