"""How easy plans are to follow, and how many warnings mark a tile. It counts work, not seconds."""

import itertools
import random
import sys

from lasttile import deal
from lasttile.core.verdict import IMPOSSIBLE
from lasttile.same.analysis.easiest import easiest_plans
from lasttile.same.analysis.hints import needed_by
from lasttile.same.analysis.plans import board_after, next_plan
from lasttile.same.rules.deal import SHAPES
from lasttile.same.search.solver import search_for_clear
from tests.benchmarks.report import Report
from tests.support import naive_plans

FIRST_SEED = 2_000_000  # past every deal that the search or the plans were tuned on
DEALS, GAMES = 100, 40
POSITIONS_FOR_A_DEAL, POSITIONS_FOR_A_MOVE = 250_000, 10_000
CHANCE_OF_A_RANDOM_MOVE = 0.1


def cleared_deals(shapes):
    for seed, shape in enumerate(itertools.cycle(shapes), FIRST_SEED):
        rows, columns = SHAPES[shape]
        board = deal(seed, rows=rows, columns=columns)
        if line := search_for_clear(board, positions=POSITIONS_FOR_A_DEAL).moves:
            yield board, line


def plans_in_the_page(board, line):
    while line:
        yield (plan := next_plan(board, line))
        board, line = board_after(board, plan.moves), plan.rest


def measure_plans(report, name, make, deals):
    plans = []
    for board, line in deals:
        told = list(make(board, line))
        moves = [move for plan in told for move in plan.moves]
        assert not naive_plans.Tracked(board).play(moves)[1].cells
        plans += told
    for plan in plans:
        naive_plans.check_rescues(plan)
        naive_plans.check_text(plan)
    short = sum(len(plan.moves) <= 4 for plan in plans)
    tight = sum(not naive_plans.has_idle_move(plan) for plan in plans)
    report.figure(f"{name}: plans in {len(deals)} deals", len(plans))
    report.at_least(f"{name}: % of at most four moves", 100 * short / len(plans), 90)
    report.at_least(f"{name}: % with no idle move", 100 * tight / len(plans), 75, aim=90)


def warnings_met(board, line, draws):
    """The reader follows a line, but may stray. A warning sends them back to the last line."""
    played = []
    while line:
        here = board_after(board, played)
        if not played and draws.random() > CHANCE_OF_A_RANDOM_MOVE:
            board, line = board.take(*line[0]), line[1:]
            continue
        played.append(draws.choice(here.groups())[0])
        here = here.take(*played[-1])
        found = search_for_clear(here, positions=POSITIONS_FOR_A_MOVE)
        if found.status == IMPOSSIBLE:
            yield board, line, played
            played = []
        elif found.moves or not here.width:
            board, line, played = here, found.moves, []


def measure_warnings(report):
    marks, draws = [], random.Random(0)
    for deal_and_line in itertools.islice(cleared_deals(["wide"]), GAMES):
        for warning in warnings_met(*deal_and_line, draws):
            needed = needed_by(*warning)
            naive_plans.check_needed(*warning, needed)
            marks.append(bool(needed and needed.cells))
    name = f"% of {len(marks)} warnings in {GAMES} Wide games that mark a tile"
    report.at_least(name, 100 * sum(marks) / len(marks), 95)


def main():
    report = Report()
    deals = list(itertools.islice(cleared_deals(["wide", "upright", "small"]), DEALS))
    measure_plans(report, "hints", plans_in_the_page, deals)
    measure_plans(report, "explain", easiest_plans, deals)
    measure_warnings(report)
    return report.exit_code


if __name__ == "__main__":
    sys.exit(main())
