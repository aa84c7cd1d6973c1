"""The solver and the player beside those of another commit, in one run and on one core.

python -m tests.benchmarks.search_gain [--against COMMIT] [ROW[=BOARDS] ...]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import lasttile
from tests.benchmarks.report import Report
from tests.benchmarks.search import NoDataError, checked, outside_data, replayed
from tests.support.site import ROOT

PUBLISHED_STANDARD_TOTAL = 78_012
RECORD_STANDARD_TOTAL = 87_858
# Rows, columns, kinds, deals, and how many of those must be cleared, and should be.
_THREES = ((9, 19, 3, 30, 30, 30), (16, 10, 4, 40, 31, 38), (10, 16, 4, 40, 18, 30))


class Engines:
    def __init__(self, folder, commit):
        archive = subprocess.check_output(["git", "archive", commit, "engine"], cwd=ROOT)
        subprocess.run(["tar", "x", "-C", folder], input=archive, check=True)
        self._other = Path(folder) / "engine"

    def both(self, name, questions):
        """The other commit's answers, and ours."""
        return [self._ask(engine, name, questions) for engine in (self._other, ROOT / "engine")]

    def _ask(self, engine, name, questions):
        [solver] = engine.glob("**/search/solver.py")
        solver_module = ".".join(solver.relative_to(engine).with_suffix("").parts)
        answers = subprocess.check_output(
            [sys.executable, Path(__file__).with_name("search_trial.py"), solver_module],
            input=json.dumps([name, questions], default=str).encode(),
            env=os.environ | {"PYTHONPATH": str(engine)},
        )
        return json.loads(answers)


def tidy_game(seed):
    """The positions of a Wide game in which each move leaves the fewest lone tiles."""
    game = [lasttile.deal(seed)]
    while groups := game[-1].groups():
        after = [game[-1].take(*group[0]) for group in groups]
        game.append(min(after, key=lambda board: board.tiles_left - sum(map(len, board.groups()))))
    return game


def gap_of(game, answers):
    """The undecided positions between the last that clears and the first that cannot."""
    statuses = [
        checked(board, *answer) for board, answer in zip(reversed(game), answers, strict=False)
    ]
    lost = max((back + 1 for back, said in enumerate(statuses) if said == "impossible"), default=0)
    return statuses[lost:].count("unknown")


def check_agreement(ones, others):
    for (one, _), (other, _) in zip(ones, others, strict=False):
        assert {one, other} != {"clearable", "impossible"}


def gap(report, engines, count=40):
    games = [tidy_game(seed) for seed in range(count)]
    both = engines.both("review", [(game, 1) for game in games])
    for answers in zip(*both, strict=True):
        check_agreement(*answers)
    before, now = (list(map(gap_of, games, answers)) for answers in both)
    name = f"mean gap, {count} Wide games, 1 s a position"
    report.at_most(name, statistics.mean(now), 4.8)
    report.figure("  the other commit's", statistics.mean(before))
    report.at_least("  games in which the losing move is named", now.count(0), 0.9 * count, count)
    report.figure("  the other commit's", before.count(0))


def unsolved(engines, boards, seconds):
    both = engines.both("solve", [(board, seconds, board.rules.min_group) for board in boards])
    check_agreement(*both)
    return [
        sum(
            checked(board, *answer) == "unknown"
            for board, answer in zip(boards, answers, strict=True)
        )
        for answers in both
    ]


def janko(report, engines, count=90):
    lines = (outside_data() / "janko.txt").read_text("utf-8").split()[:count]
    before, now = unsolved(engines, list(map(lasttile.parse_board, lines)), 1.1)
    report.at_most(
        f"solve, {len(lines)} Janko puzzles, 1.1 s: unsolved", now, 13 * len(lines) // 90
    )
    report.figure("  the other commit's", before)


def wide_solve(report, engines, count=100):
    before, now = unsolved(engines, list(map(lasttile.deal, range(count))), 1.1)
    report.at_least(f"solve, {count} Wide deals, 1.1 s: % solved", 100 - 100 * now / count, 97, 99)
    report.figure("  the other commit's", 100 - 100 * before / count)


def small(report, engines, count=200):
    boards = [lasttile.deal(seed, rows=7, columns=8) for seed in range(count)]
    before, now = unsolved(engines, boards, 1)
    report.at_most(f"solve, {count} boards of 7×8, 1 s: unknown", now, before)


def threes(report, engines, count=40):
    """Each limit is what the peer `chausner/sgbust` clears in the same time."""
    for rows, columns, kinds, deals, limit, aim in _THREES:
        seeds, rules = range(min(count, deals)), lasttile.Rules(3)
        boards = [
            lasttile.deal(seed, rows=rows, columns=columns, kinds=kinds, rules=rules)
            for seed in seeds
        ]
        before, now = (
            [checked(board, *answer) for board, answer in zip(boards, answers, strict=True)]
            for answers in engines.both("solve", [(board, 1.1, 3) for board in boards])
        )
        name = f"solve, groups of 3, {len(seeds)} deals of {rows}×{columns}×{kinds}, 1.1 s: cleared"
        report.at_least(name, now.count("clearable"), limit * len(seeds) // deals, aim)
        report.figure("  the other commit's", before.count("clearable"))


def scores(boards, lines, scoring):
    games = zip(boards, lines, strict=True)
    return [replayed(board, moves, scoring).score for board, moves in games]


def wide_play(report, engines, count=30):
    boards = list(map(lasttile.deal, range(count)))
    both = engines.both("play", [(board, 5, "classic") for board in boards])
    before, now = (statistics.median(scores(boards, lines, "classic")) for lines in both)
    report.at_least(f"play, {count} Wide deals, 5 s: median score", now, 3800, aim=4000)
    report.figure("  the other commit's", before)
    ends = [replayed(board, moves).board for board, moves in zip(boards, both[1], strict=True)]
    report.at_least("  % cleared", 100 * sum(not end.tiles_left for end in ends) / count, 90, 99)


def standard_boards(count):
    files = sorted((outside_data() / "standard20").glob("*.txt"))[:count]
    return [lasttile.parse_board(file.read_text("utf-8")) for file in files]


def standard(report, engines, count=20):
    boards = standard_boards(count)
    both = engines.both("play", [(board, 2, "standard") for board in boards])
    before, now = (sum(scores(boards, lines, "standard")) for lines in both)
    name = f"play, the standard {len(boards)}, 2 s: total"
    report.at_least(name, now, round(1.05 * before), aim=72_000)
    report.figure("  the other commit's", before)


def standard_long(report, engines, count=20):
    boards = standard_boards(count)
    both = engines.both("play", [(board, 120, "standard") for board in boards])
    before, now = (sum(scores(boards, lines, "standard")) for lines in both)
    name = f"play, the standard {len(boards)}, 2 min: total"
    report.at_least(name, now, PUBLISHED_STANDARD_TOTAL, aim=RECORD_STANDARD_TOTAL)
    report.figure("  the other commit's", before)


DEFAULT_ROWS = {
    "gap": gap,
    "janko": janko,
    "wide-solve": wide_solve,
    "threes": threes,
    "wide-play": wide_play,
    "standard": standard,
}
ROWS = DEFAULT_ROWS | {"small": small, "standard-long": standard_long}


def row(text):
    name, _, count = text.partition("=")
    if name not in ROWS:
        raise argparse.ArgumentTypeError(f"there is no row {name!r}; choose from {', '.join(ROWS)}")
    return (name, int(count)) if count else (name,)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.search_gain")
    parser.add_argument("rows", nargs="*", type=row, metavar="ROW[=BOARDS]", help=", ".join(ROWS))
    parser.add_argument(
        "--against", default="1afd997", metavar="COMMIT", help="default: %(default)s"
    )
    options = parser.parse_args()
    rows, report = options.rows or map(row, DEFAULT_ROWS), Report()
    with tempfile.TemporaryDirectory() as folder:
        engines = Engines(folder, options.against)
        for name, *count in rows:
            try:
                ROWS[name](report, engines, *count)
            except NoDataError as error:
                report.skipped(name, error)
    return report.exit_code


if __name__ == "__main__":
    sys.exit(main())
