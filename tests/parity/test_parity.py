"""The same source files give the same results on CPython, Pyodide and MicroPython."""

import json
import subprocess
from pathlib import Path

import pytest

from lasttile.lesson.library import lesson_files, load_lesson
from lasttile.site import bundle, runtime
from tests.support.site import ROOT

HERE = Path(__file__).parent


def run_in_node(package, sources, code, folder):
    files = sources | {"probe.py": (HERE / "probe.py").read_text("utf-8")}
    (folder / "job.json").write_text(json.dumps({"files": files, "code": code}))
    arguments = [package.short_name, runtime.ensure(package), folder / "job.json"]
    done = subprocess.run(
        ["node", HERE / "run.mjs", *arguments], capture_output=True, encoding="utf-8", timeout=120
    )
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout.splitlines()


def run_here(code, capsys, monkeypatch):
    monkeypatch.syspath_prepend(HERE)
    exec(code, {})
    return capsys.readouterr().out.splitlines()


def whole_package():
    return {path: (bundle.SOURCE_ROOT / path).read_text("utf-8") for path in bundle.all_paths()}


@pytest.mark.parametrize(
    ("package", "shims"),
    [(runtime.MICROPYTHON, bundle.SHIMS), (runtime.PYODIDE, {})],
    ids=["micropython", "pyodide"],
)
def test_deals_moves_scores_and_markup(package, shims, tmp_path, capsys, monkeypatch):
    lessons = [load_lesson(path).to_json() for path in lesson_files(ROOT / "lessons")]
    code = f"import probe\nprobe.main({lessons!r})"
    expected = run_here(code, capsys, monkeypatch)
    assert len(expected) > 500
    assert run_in_node(package, whole_package() | shims, code, tmp_path) == expected


def test_the_solver_on_pyodide(tmp_path, capsys, monkeypatch):
    code = """
from lasttile import deal, solve
for seed in range(20):
    verdict = solve(deal(seed, rows=5, columns=5, kinds=4), 60)
    print(verdict, verdict.moves)
"""
    expected = run_here(code, capsys, monkeypatch)
    assert run_in_node(runtime.PYODIDE, whole_package(), code, tmp_path) == expected
