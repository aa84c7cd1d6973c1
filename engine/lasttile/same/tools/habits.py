"""Measures the figures behind the strategy guide's charts, on the same deals for each policy."""

import argparse
import json
import math
import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lasttile.authoring.files import write_whole
from lasttile.same.deals.stock import proved_lines
from lasttile.same.deals.variant import ClearedDeal, Variant
from lasttile.same.rules.board import Board
from lasttile.same.rules.deal import SHAPES, deal
from lasttile.same.rules.moves import read_spelt_moves
from lasttile.same.search.solver import Solver
from lasttile.same.tools.policies import POLICIES, Result, slips_to_clear

_STANDARD_ERRORS_IN_A_MARGIN = 1.96  # 95%


class Setting(NamedTuple):
    """Its deals are those of seeds 0 and up."""

    rows: int
    columns: int
    kinds: int
    deals: int

    def boards(self) -> list[Board]:
        rows, columns, kinds, deals = self
        return [deal(seed, rows=rows, columns=columns, kinds=kinds) for seed in range(deals)]


SETTINGS = {"wide": Setting(*SHAPES["wide"], kinds=5, deals=100), "small": Setting(5, 7, 3, 1000)}
# Slips are counted on the ends of real games, up to the size at which every move is soon judged.
ENDINGS = {f"last-{tiles}": tiles for tiles in (20, 35, 50)}
ENDING_VARIANTS = [Variant(shape, clearable=True) for shape in SHAPES]
SLIP_HABITS = ("random", "biggest", "counters", "routine")
_RUNS_OF_A_POSITION = 2

# By measure: the mean, and its margin of error.
Summary = dict[str, list[float]]


def simulate(policy: str, setting: Setting) -> list[Result]:
    return [POLICIES[policy](board, seed) for seed, board in enumerate(setting.boards())]


def positions_of(tiles: int) -> list[Board]:
    """The first with at most so many tiles, on each stock line of a deal with five kinds."""
    deals = [
        ClearedDeal(variant, seed, read_spelt_moves(line))
        for variant in ENDING_VARIANTS
        for seed, line in proved_lines(variant.name).items()
    ]
    return [next(board for board in each.boards if board.tiles_left <= tiles) for each in deals]


def count_slips(habit: str, tiles: int) -> Summary:
    means = []
    for number, board in enumerate(positions_of(tiles)):
        solver, first = Solver(), number * _RUNS_OF_A_POSITION
        seeds = range(first, first + _RUNS_OF_A_POSITION)
        means.append(statistics.fmean(slips_to_clear(habit, board, seed, solver) for seed in seeds))
    return {"slips": _mean_and_margin(means)}


def measure(policy: str) -> Iterator[tuple[str, Summary]]:
    """Its figures in each of its settings, under their names in the file."""
    for name, setting in SETTINGS.items():
        yield f"{name} {policy}", summarise(simulate(policy, setting))
    if policy in SLIP_HABITS:
        for name, tiles in ENDINGS.items():
            yield f"{name} {policy}", count_slips(policy, tiles)


def summarise(results: list[Result]) -> Summary:
    return {
        "score": _mean_and_margin([result.score for result in results]),
        "left": _mean_and_margin([result.tiles_left for result in results]),
        "cleared": _mean_and_margin([0 if result.tiles_left else 100 for result in results]),
    }


def _mean_and_margin(values: list[float]) -> list[float]:
    standard_error = statistics.stdev(values) / math.sqrt(len(values))
    margin = _STANDARD_ERRORS_IN_A_MARGIN * standard_error
    return [round(statistics.fmean(values), 1), round(margin, 1)]


def main() -> None:
    parser = argparse.ArgumentParser("python -m lasttile.same.tools.habits", description=__doc__)
    parser.add_argument("output", type=Path, help="the JSON file to write")
    parser.add_argument("--only", nargs="+", choices=POLICIES, help="keep the others' figures")
    options = parser.parse_args()
    is_update = options.only and options.output.exists()
    figures = json.loads(options.output.read_text("utf-8")) if is_update else {}
    for policy in options.only or POLICIES:
        for name, summary in measure(policy):
            figures[name] = summary
            print(name, summary, flush=True)
    lines = (f"  {json.dumps(name)}: {json.dumps(figures[name])}" for name in sorted(figures))
    write_whole(options.output, "{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
