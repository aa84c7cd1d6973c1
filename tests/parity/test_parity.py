"""The same source files give the same results on CPython, Pyodide and MicroPython."""

from pathlib import Path

import pytest

from lasttile.game.lesson import Lesson
from lasttile.game.swap.lesson import SwapLesson
from lasttile.lesson.library import lesson_files, load_lesson
from lasttile.site import runtime
from tests.support.node import run_in_node
from tests.support.site import ROOT

HERE = Path(__file__).parent


@pytest.fixture
def run_here(capsys, monkeypatch):
    monkeypatch.syspath_prepend(HERE)

    def run(code):
        exec(code, {})
        return capsys.readouterr().out.splitlines()

    return run


@pytest.mark.parametrize(("probe", "family"), [("probe", Lesson), ("swap_probe", SwapLesson)])
@pytest.mark.parametrize(
    "package", [runtime.MICROPYTHON, runtime.PYODIDE], ids=lambda package: package.short_name
)
def test_deals_moves_scores_and_markup(package, probe, family, run_here):
    lessons = map(load_lesson, lesson_files(ROOT / "lessons"))
    shipped = [lesson.to_json() for lesson in lessons if isinstance(lesson, family)]
    code = f"import {probe}\n{probe}.main({shipped!r})"
    expected = run_here(code)
    assert len(expected) > 500
    source = {f"{probe}.py": (HERE / f"{probe}.py").read_text("utf-8")}
    assert run_in_node(package, code, source) == expected


def test_the_solver_and_the_player_on_pyodide(run_here):
    code = """
from lasttile import deal, play, solve
for seed in range(20):
    verdict = solve(deal(seed, rows=5, columns=5, kinds=4), 60)
    print(verdict, verdict.moves, play(deal(seed, rows=3, columns=4, kinds=3), 60).score)
"""
    assert run_in_node(runtime.PYODIDE, code) == run_here(code)
