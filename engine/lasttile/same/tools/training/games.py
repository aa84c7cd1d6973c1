"""Plays many games in step, each always taking the move that the evaluation likes best."""

from collections import defaultdict
from itertools import islice
from typing import NamedTuple

from lasttile.same.search.batch import batches
from lasttile.same.search.evaluation import Evaluation, stage_of
from lasttile.same.search.layout import Layout
from lasttile.same.search.successors import rounds

_MOVES_TRIED = 7  # from the left, as a beam does


class Turn(NamedTuple):
    key: bytes
    tiles: int
    points: int  # since the start
    promised: int
    outlook: float


def play_greedily(
    layout: Layout, starts: list[bytes], evaluation: Evaluation
) -> tuple[list[list[Turn]], int]:
    """Each game's turns, until no move leaves hope of a clear; and how many positions that took."""
    games = [[Turn(key, layout.tiles(key), 0, 0, 0)] for key in starts]
    playing, positions = games, 0
    while playing:
        best: dict[int, tuple[float, Turn]] = {}
        for stage, options in _options(layout, [game[-1] for game in playing]).items():
            players, keys, tiles, points = zip(*options, strict=True)
            positions += len(keys)
            outlooks: list[float] = []
            promised: list[int] = []
            for _, batch in batches(layout, keys):
                outlooks += evaluation.outlooks(batch, stage)[0]
                promised += evaluation.promised(batch)
            for index, player in enumerate(players):
                outlook = outlooks[index]
                value = outlook + evaluation.greed * (points[index] + promised[index])
                if player not in best or value > best[player][0]:
                    turn = Turn(keys[index], tiles[index], points[index], promised[index], outlook)
                    best[player] = value, turn
        for player, (_, turn) in best.items():
            playing[player].append(turn)
        playing = [playing[player] for player, (_, turn) in best.items() if turn.tiles]
    return games, positions


def _options(layout: Layout, turns: list[Turn]) -> dict[int, list[tuple[int, bytes, int, int]]]:
    """By stage, each move's game, position, tiles and points."""
    options, by_size = defaultdict(list), layout.points.by_size
    for start, batch in batches(layout, [turn.key for turn in turns]):
        for taken in islice(rounds(batch, only_hopeful=True), _MOVES_TRIED):
            for key, size, game in zip(
                taken.keys, taken.sizes(), taken.parents(start), strict=True
            ):
                _, tiles, points, _, _ = turns[game]
                tiles -= size
                options[stage_of(tiles)].append((game, key, tiles, points + by_size[size]))
    return options
