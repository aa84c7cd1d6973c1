"""`python -m lasttile.same.tools.training`: prints the source of `search/weights.py`."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from lasttile.authoring.files import write_whole
from lasttile.same.search.weights import Weights
from lasttile.same.tools.training.calibration import calibrate
from lasttile.same.tools.training.selfplay import FIRST_SEED, GREEDS, POSITIONS, SHAPES, train

_POSITIONS_PER_LABELLED_GAME = 40_000


_HEADER = '''"""The weights. Written by `python -m lasttile.same.tools.training`: do not edit.

Each table is for a smallest group. A row is one stage of the game, from the last: a constant, the
worth of one unit, then each feature's units.
"""

from collections.abc import Sequence

Weights = Sequence[tuple[float, float, tuple[int, ...]]]

# fmt: off
'''
_PER_LINE = 15


def source(tables: dict[str, dict[int, Weights]], promises: dict[int, list[float]]) -> str:
    lines = []
    for name, table in tables.items():
        lines += [f"{name}: dict[int, Weights] = {{}}"]
        for min_group, weights in table.items():
            lines += [f"{name}[{min_group}] = (", *_rows(weights), ")", ""]
    return _HEADER + "\n".join([*lines, f"PROMISE = {promises!r}", ""])


def _rows(weights: Weights) -> Iterator[str]:
    for constant, unit, counts in weights:
        yield f"    ({constant!r}, {unit!r}, ("
        for start in range(0, len(counts), _PER_LINE):
            yield "      " + "".join([f"{count:5}," for count in counts[start : start + _PER_LINE]])
        yield "    )),"


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m lasttile.same.tools.training",
        description="Fit the evaluation by self-play.",
    )
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first deal")
    parser.add_argument("--positions", type=int, default=POSITIONS, help="for each set of weights")
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    options = parser.parse_args()
    if not 0 <= options.seed < 1 << 63 or options.positions < 1:
        parser.error("--seed must be from 0 to 2**63 - 1, and --positions at least 1")
    seed, positions, report = options.seed, options.positions, partial(print, file=sys.stderr)
    tables = {
        name: {least: train(least, greed, seed, positions, report) for least in SHAPES}
        for name, greed in GREEDS.items()
    }
    seeds = range(seed, seed + 1 + positions // _POSITIONS_PER_LABELLED_GAME)
    promises = {least: calibrate(least, tables["CLEARING"][least], seeds) for least in SHAPES}
    text = source(tables, promises)
    if options.output:
        write_whole(options.output, text)
    else:
        print(text, end="")


if __name__ == "__main__":
    main()
