"""The same source files give the same results on CPython, Pyodide and MicroPython."""

from pathlib import Path

import pytest

from lasttile.authoring.cache import lesson_files
from lasttile.same.lesson.lesson import Lesson
from lasttile.site import bundle, runtime
from lasttile.site.features import WIDGETS
from lasttile.site.lessons import load_lesson
from lasttile.swap.lesson.lesson import SwapLesson
from tests.support.node import run_in_node
from tests.support.site import ROOT

HERE = Path(__file__).parent
# As much of a browser as a module needs in order to be imported.
DOCUMENT = """
class Anything:
    storePaths = ["/"]
    def __getattr__(self, name):
        return self
    def __call__(self, *arguments):
        return self
document = Anything()
"""
PYSCRIPT = {"pyscript/__init__.py": DOCUMENT, "pyscript/ffi.py": "to_js = None"}


@pytest.fixture
def run_here(capsys, monkeypatch):
    monkeypatch.syspath_prepend(HERE)

    def run(code):
        exec(code, {})
        return capsys.readouterr().out.splitlines()

    return run


@pytest.mark.slow
def test_micropython_imports_every_module_that_a_page_may_load():
    paths = bundle.sources_for(*(widget.module for widget in WIDGETS.values()))
    paths |= bundle.sources_for("lasttile.ui.widget.page")
    modules = sorted(path[:-3].removesuffix("/__init__").replace("/", ".") for path in paths)
    code = f"for name in {modules!r}:\n    __import__(name)\n    print(name)"
    assert {"lasttile.ui.widget.solver", "lasttile.same.lesson.widget.advice"} < set(modules)
    assert run_in_node(runtime.MICROPYTHON, code, paths | PYSCRIPT) == modules


@pytest.mark.slow  # it needs every lesson proved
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


@pytest.mark.slow
def test_the_solver_and_the_player_on_pyodide(run_here):
    code = """
from lasttile import deal, play, solve
for seed in range(20):
    verdict = solve(deal(seed, rows=5, columns=5, kinds=4), 60)
    print(verdict, verdict.moves, play(deal(seed, rows=3, columns=4, kinds=3), 60).score)
"""
    assert run_in_node(runtime.PYODIDE, code) == run_here(code)
