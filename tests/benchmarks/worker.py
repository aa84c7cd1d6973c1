"""The solver in the browser's worker: its speed against CPython's, and its memory."""

import itertools
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from lasttile import deal, solve
from lasttile.same.analysis.questions import Question, write_answer
from lasttile.same.rules.goals import ClearBoard
from lasttile.same.rules.state import GameState
from lasttile.same.search.solver import Solver
from lasttile.same.worker import MEMORY_BYTES
from lasttile.site import runtime
from tests.benchmarks.report import Report
from tests.search.steps import finish
from tests.support import chromium
from tests.support.node import run_in_node
from tests.support.reader import Reader
from tests.support.site import served_site

DEALS = 15

START_WORKER = """() => new Promise((resolve, reject) => lastTile.solver.start(
    state => state === 'ready' ? resolve() : state === 'failed' && reject(),
    (_, text) => window.answered(text),
))"""

ASK = """([number, text]) => new Promise(resolve => {
    const start = performance.now();
    window.answered = answer => resolve([answer, (performance.now() - start) / 1000]);
    lastTile.solver.ask(number, text, 120);
})"""

# One board for the proof's memory and one for the beam's. WebAssembly's memory never shrinks.
FILL_MEMORY = """
import time, pyodide_js
from lasttile import deal
from lasttile.same.search.solver import Solver
from lasttile.same.worker import MEMORY_BYTES
solver = Solver(MEMORY_BYTES)
for board in (deal(0, rows=12, columns=12, kinds=9), deal(0, rows=40, columns=40, kinds=9)):
    deadline = time.monotonic() + 30
    for _ in solver.search(board):
        if time.monotonic() > deadline:
            break
    assert time.monotonic() > deadline, "the board is too easy to fill the memory"
print(pyodide_js._module.HEAP8.length / 1e6)
"""


def quick_seeds(count):
    """The first Wide deals that are soon cleared: both sides must finish, to be compared."""
    quick = (seed for seed in itertools.count() if solve(deal(seed), 1.5).status == "clearable")
    return list(itertools.islice(quick, count))


def measure_memory(report):
    [megabytes] = run_in_node(runtime.PYODIDE, FILL_MEMORY)
    report.at_most("Pyodide's memory after two hard boards, MB", float(megabytes), 256)


def measure_speed(reader, report):
    reader.page.evaluate(START_WORKER)
    here, seconds_here, seconds_there = Solver(MEMORY_BYTES), 0, 0
    for seed in quick_seeds(DEALS):
        question = Question(ClearBoard(), GameState(deal(seed)), None, 120).to_json()
        start = time.perf_counter()
        expected = write_answer(finish(here.search(deal(seed))))
        seconds_here += time.perf_counter() - start
        answer, seconds = reader.page.evaluate(ASK, [seed, question])
        seconds_there += seconds
        assert answer == expected, "the two searches differ"
    name = f"worker's {seconds_there:.1f} s over CPython's {seconds_here:.1f} s, {DEALS} Wide deals"
    report.at_most(name, seconds_there / seconds_here, 2.5)


def main():
    report = Report()
    with (
        tempfile.TemporaryDirectory() as scratch,
        served_site(Path(scratch)) as url,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
    ):
        measure_speed(Reader(browser.new_context(), url).open("sandbox/"), report)
    measure_memory(report)
    return report.exit_code


if __name__ == "__main__":
    sys.exit(main())
