"""`python -m lasttile.same.tools.training`: prints the source of a module of weights."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from lasttile.authoring.files import write_whole
from lasttile.same.search.scoring_weights import SCORING, ScoringWeights
from lasttile.same.search.weights import Weights
from lasttile.same.tools.training.calibration import calibrate
from lasttile.same.tools.training.rollouts import DEALS, refit
from lasttile.same.tools.training.selfplay import FIRST_SEED, POSITIONS, train

_POSITIONS_PER_LABELLED_GAME = 40_000
_PER_LINE = 15

_CLEARING_HEADER = '''"""The weights for clearing. `tools.training` writes them: do not edit.

Each table is for a smallest group. A row is one stage of the game, from the last: a constant, the
worth of one unit, then each feature's units.
"""

from collections.abc import Sequence

Weights = Sequence[tuple[float, float, tuple[int, ...]]]

# fmt: off
CLEARING: dict[int, Weights] = {}'''
_SCORING_HEADER = '''"""The weights for scoring. `tools.training --scoring` refits them.

A row is one stage of the game, from the last: the share of each promise, the worth of one unit,
then each feature's units.
"""

from collections.abc import Sequence

ScoringWeights = Sequence[tuple[tuple[float, float, float], float, tuple[int, ...]]]

# fmt: off
SCORING: ScoringWeights = ('''


def clearing_source(tables: dict[int, Weights], promises: dict[int, list[float]]) -> str:
    lines = [_CLEARING_HEADER]
    for min_group, weights in tables.items():
        lines += [f"CLEARING[{min_group}] = (", *_rows(weights), ")", ""]
    return "\n".join([*lines, f"PROMISE = {promises!r}", ""])


def scoring_source(weights: ScoringWeights) -> str:
    return "\n".join([_SCORING_HEADER, *_rows(weights), ")", ""])


def _rows(weights: Weights | ScoringWeights) -> Iterator[str]:
    for first, unit, counts in weights:
        yield f"    ({first!r}, {unit!r}, ("
        for start in range(0, len(counts), _PER_LINE):
            yield "      " + "".join([f"{count:5}," for count in counts[start : start + _PER_LINE]])
        yield "    )),"


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m lasttile.same.tools.training",
        description="Fit the evaluation by self-play.",
    )
    parser.add_argument("--scoring", action="store_true", help="refit the player's weights")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first deal")
    parser.add_argument("--work", type=int, help="positions for each table; deals with --scoring")
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    options = parser.parse_args()
    seed, work, report = options.seed, options.work, partial(print, file=sys.stderr)
    if not 0 <= seed < 1 << 63 or (work is not None and work < 1):
        parser.error("--seed must be from 0 to 2**63 - 1, and --work at least 1")
    if options.scoring:
        text = scoring_source(refit(SCORING, seed, work or DEALS, report))
    else:
        tables, promises = {}, {}
        for least, usual in POSITIONS.items():
            tables[least] = train(least, seed, work or usual, report)
            games = 1 + (work or usual) // _POSITIONS_PER_LABELLED_GAME
            promises[least] = calibrate(least, tables[least], range(seed, seed + games))
        text = clearing_source(tables, promises)
    if options.output:
        write_whole(options.output, text)
    else:
        print(text, end="")


if __name__ == "__main__":
    main()
