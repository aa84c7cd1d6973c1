"""Plays many games in step, each always taking the move that the evaluation likes best."""

from collections import defaultdict
from itertools import islice
from typing import NamedTuple

from lasttile.same.search.batch import batches
from lasttile.same.search.evaluation import Clearing, stage_of
from lasttile.same.search.layout import Layout
from lasttile.same.search.successors import rounds

_MOVES_TRIED = 7  # from the left, as a beam does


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
