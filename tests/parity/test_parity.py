"""The same source files give the same results on CPython, Pyodide and MicroPython."""

from pathlib import Path

import pytest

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


@pytest.mark.parametrize(
    "package", [runtime.MICROPYTHON, runtime.PYODIDE], ids=lambda package: package.short_name
)
def test_deals_moves_scores_and_markup(package, run_here):
    lessons = [load_lesson(path).to_json() for path in lesson_files(ROOT / "lessons")]
    code = f"import probe\nprobe.main({lessons!r})"
    expected = run_here(code)
    assert len(expected) > 500
    probe = {"probe.py": (HERE / "probe.py").read_text("utf-8")}
    assert run_in_node(package, code, probe) == expected


def test_the_solver_and_the_player_on_pyodide(run_here):
    code = """
from lasttile import deal, play, solve
for seed in range(20):
    verdict = solve(deal(seed, rows=5, columns=5, kinds=4), 60)
    print(verdict, verdict.moves, play(deal(seed, rows=3, columns=4, kinds=3), 60).score)
"""
    assert run_in_node(runtime.PYODIDE, code) == run_here(code)
