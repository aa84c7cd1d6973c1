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
IN_THE_BROWSER = pytest.mark.parametrize(
    "package", [runtime.MICROPYTHON, runtime.PYODIDE], ids=lambda package: package.short_name
)


@pytest.fixture
def run_here(capsys, monkeypatch):
    monkeypatch.syspath_prepend(HERE)

    def run(code):
        exec(code, {})
        return capsys.readouterr().out.splitlines()

    return run


def shipped(family):
    lessons = map(load_lesson, lesson_files(ROOT / "lessons"))
    return [lesson.to_json() for lesson in lessons if isinstance(lesson, family)]


@IN_THE_BROWSER
def test_deals_moves_scores_and_markup(package, run_here):
    code = f"import probe\nprobe.main({shipped(Lesson)!r})"
    expected = run_here(code)
    assert len(expected) > 500
    probe = {"probe.py": (HERE / "probe.py").read_text("utf-8")}
    assert run_in_node(package, code, probe) == expected


@IN_THE_BROWSER
def test_swap_games_replay_from_a_seed_and_timed_inputs(package, run_here):
    code = f"import swap_probe\nswap_probe.main({shipped(SwapLesson)!r})"
    expected = run_here(code)
    assert len(expected) > 500
    probe = {"swap_probe.py": (HERE / "swap_probe.py").read_text("utf-8")}
    assert run_in_node(package, code, probe) == expected


def test_the_solver_and_the_player_on_pyodide(run_here):
    code = """
from lasttile import deal, play, solve
for seed in range(20):
    verdict = solve(deal(seed, rows=5, columns=5, kinds=4), 60)
    print(verdict, verdict.moves, play(deal(seed, rows=3, columns=4, kinds=3), 60).score)
"""
    assert run_in_node(runtime.PYODIDE, code) == run_here(code)
