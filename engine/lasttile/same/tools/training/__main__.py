"""`python -m lasttile.same.tools.training`: prints the source of `search/weights.py`."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from lasttile.authoring.files import write_whole
from lasttile.same.search.evaluation import Weights
from lasttile.same.tools.training.calibration import calibrate
from lasttile.same.tools.training.selfplay import FIRST_SEED, POSITIONS, train_both

_POSITIONS_PER_LABELLED_GAME = 40_000


_HEADER = '''"""The weights. Written by `python -m lasttile.same.tools.training`: do not edit.

A row is one stage of the game, from the last: a constant, the worth of one unit, then each
feature's units.
"""

# fmt: off
'''
_PER_LINE = 15


def source(tables: dict[str, Weights], promise: Sequence[float]) -> str:
    lines = []
    for name, weights in tables.items():
        lines += ["", f"{name} = ("]
        for constant, unit, counts in weights:
            lines.append(f"    ({constant!r}, {unit!r}, (")
            for start in range(0, len(counts), _PER_LINE):
                numbers = [f"{count:5}," for count in counts[start : start + _PER_LINE]]
                lines.append("      " + "".join(numbers))
            lines.append("    )),")
        lines.append(")")
    lines += ["", f"PROMISE = {tuple(promise)!r}"]
    return _HEADER + "\n".join(lines[1:]) + "\n"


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
    tables = train_both(options.seed, options.positions, lambda news: print(news, file=sys.stderr))
    games = 1 + options.positions // _POSITIONS_PER_LABELLED_GAME
    text = source(tables, calibrate(tables["CLEARING"], range(options.seed, options.seed + games)))
    if options.output:
        write_whole(options.output, text)
    else:
        print(text, end="")


if __name__ == "__main__":
    main()
