"""Fits the weights for clearing: plays deals with them, refits to how they went, and repeats."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import NamedTuple

from lasttile.same.rules.board import Board, key_of
from lasttile.same.rules.deal import deal
from lasttile.same.rules.rules import Rules
from lasttile.same.search.batch import Batch, batches
from lasttile.same.search.evaluation import (
    STAGES,
    Clearing,
    in_whole_numbers,
    kinds_by_count,
    stage_of,
)
from lasttile.same.search.features import for_clearing
from lasttile.same.search.layout import Layout
from lasttile.same.search.successors import rounds
from lasttile.same.search.weights import Weights
from lasttile.same.tools.training.regression import Regression

_MOVES_TRIED = 7  # from the left, as a beam does
FIRST_SEED = 1_000_000
POSITIONS = {2: 2_500_000, 3: 1_000_000}  # by the smallest group

# Rows, columns, kinds and how many deals make one round. Greedy play spoils a large board before
# the end, so small deals stand in for the good late positions that a beam reaches.
_SHAPES_FOR_PAIRS = (
    (15, 15, 5, 50),
    (9, 19, 5, 70),
    (12, 22, 6, 10),
    (8, 13, 5, 70),
    (8, 10, 4, 30),
    (6, 11, 5, 100),
    (4, 10, 5, 100),
    (5, 6, 5, 70),
)
_SHAPES_FOR_THREES = (
    (15, 15, 4, 20),
    (9, 19, 3, 30),
    (10, 16, 4, 70),
    (16, 10, 4, 60),
    (9, 11, 4, 80),
    (7, 12, 3, 40),
    (10, 7, 4, 80),
    (6, 9, 4, 100),
    (6, 7, 3, 80),
    (5, 5, 3, 80),
)
SHAPES = {2: _SHAPES_FOR_PAIRS, 3: _SHAPES_FOR_THREES}
_KEPT_KIND = 1
_FIRST_GUESS = ("lone tiles", "lone kept tiles")
_STUCK_COST = 300  # times the square root of the tiles left
_TRACE = 0.8  # how much of a position's target is the next one's target, rather than its value
_MEMORY_PERCENT = 92
_FIRST_MEMORY_PERCENT = 40  # play improves fast in the first rounds
_FIRST_ROUNDS = 4


class Turn(NamedTuple):
    key: bytes
    tiles: int
    outlook: float


def play_greedily(
    layout: Layout, starts: list[bytes], evaluation: Clearing
) -> tuple[list[list[Turn]], int]:
    """Each game's turns, until no move leaves hope of a clear; and how many positions that took."""
    games = [[Turn(key, layout.tiles(key), 0)] for key in starts]
    playing, positions = games, 0
    while playing:
        best: dict[int, Turn] = {}
        for stage, options in _options(layout, [game[-1] for game in playing]).items():
            players, keys, tiles = zip(*options, strict=True)
            positions += len(keys)
            outlooks: list[float] = []
            for _, batch in batches(layout, keys):
                outlooks += evaluation.values(batch, stage, ())[0]
            for player, turn in zip(players, map(Turn, keys, tiles, outlooks), strict=True):
                if player not in best or turn.outlook > best[player].outlook:
                    best[player] = turn
        for player, turn in best.items():
            playing[player].append(turn)
        playing = [playing[player] for player, turn in best.items() if turn.tiles]
    return games, positions


def _options(layout: Layout, turns: list[Turn]) -> dict[int, list[tuple[int, bytes, int]]]:
    """By stage, each move's game, position and tiles."""
    options = defaultdict(list)
    for start, batch in batches(layout, [turn.key for turn in turns]):
        for taken in islice(rounds(batch, only_hopeful=True), _MOVES_TRIED):
            for key, size, game in zip(
                taken.keys, taken.sizes(), taken.parents(start), strict=True
            ):
                tiles = turns[game].tiles - size
                options[stage_of(tiles)].append((game, key, tiles))
    return options


def feature_names(min_group: int) -> list[str]:
    board = _deal(0, 3, 3, 3, min_group)
    layout = Layout(board)
    return list(for_clearing(Batch(layout, [layout.key(board)]), _KEPT_KIND).masks)


def train(min_group: int, seed: int, positions: int, report: Callable[[str], None]) -> Weights:
    """Play rounds of deals, from `seed` up, until `positions` have been evaluated."""
    names = feature_names(min_group)
    first_guess = tuple([-50 if name in _FIRST_GUESS else 0 for name in names])
    weights = [(0.0, 1.0, first_guess)] * STAGES
    evaluation = Clearing(weights, _KEPT_KIND)
    regressions = [Regression(len(names)) for _ in range(STAGES)]
    seeds, spent, rounds = count(seed), 0, 0
    while spent < positions:
        rounds += 1
        trace = _TRACE if spent else 1  # the first guess ranks moves, but predicts nothing
        outcomes = []
        for rows, columns, kinds, deals in SHAPES[min_group]:
            boards = [_deal(seed, rows, columns, kinds, min_group) for seed in islice(seeds, deals)]
            layout = Layout(max(boards, key=lambda board: len(board.counts())))
            starts = [layout.key(board) for board in boards]
            games, work = play_greedily(layout, starts, evaluation)
            spent += work
            targets = [pair for game in games for pair in _targets(game, trace)]
            _learn(regressions, layout, targets)
            left = sum([game[-1].tiles for game in games]) / deals
            outcomes.append(f"{rows}x{columns} {left:.1f} left")
        for stage, regression in enumerate(regressions):
            constant, fitted = regression.fit()
            weights[stage] = (round(constant, 1), *in_whole_numbers(fitted))
            regression.fade(_MEMORY_PERCENT if rounds > _FIRST_ROUNDS else _FIRST_MEMORY_PERCENT)
        report(f"{spent:,} positions: {'; '.join(outcomes[:2])}")
    return weights


def _deal(seed: int, rows: int, columns: int, kinds: int, min_group: int) -> Board:
    """A deal with its commonest kind renamed 1, so that all the games keep the same kind."""
    board = deal(seed, rows=rows, columns=columns, kinds=kinds)
    names = {ord(str(kind)): str(rank) for rank, kind in enumerate(kinds_by_count(board), 1)}
    return Board(key_of(board).translate(names).split("-"), Rules(min_group))


def _targets(game: list[Turn], trace: float) -> Iterator[tuple[Turn, int]]:
    """Each position after the start, with the outlook that it turned out to deserve: TD(λ)."""
    target = -_STUCK_COST * math.sqrt(game[-1].tiles)
    for turn in reversed(game[1:]):
        if turn.tiles:
            yield turn, round(target)
            target = trace * target + (1 - trace) * turn.outlook


def _learn(regressions: list[Regression], layout: Layout, targets: list[tuple[Turn, int]]) -> None:
    rows = defaultdict(list)
    for start, batch in batches(layout, [turn.key for turn, _ in targets]):
        counts = zip(*map(batch.count, for_clearing(batch, _KEPT_KIND).masks.values()), strict=True)
        for (turn, target), row in zip(targets[start : start + batch.size], counts, strict=True):
            rows[stage_of(turn.tiles)].append((*row, target))
    for stage, found in rows.items():
        regressions[stage].add(found)
