"""The solver as the worker gets it: compiled, with a library cut to what it reaches."""

import json
import shutil

import pytest

from lasttile import deal, parse_board
from lasttile.core.verdict import UNKNOWN, Finding
from lasttile.same.analysis.questions import Question, ReasonQuestion
from lasttile.same.course.endless import PuzzleRequest
from lasttile.same.play.best_line import BestLineQuestion, EstimateQuestion
from lasttile.same.rules.goals import ClearBoard
from lasttile.same.rules.state import GameState
from lasttile.same.search.budget import advance
from lasttile.same.worker import Worker
from lasttile.site import runtime, solver_files
from tests.support.node import run_as_worker

pytestmark = pytest.mark.slow

ANSWER = """
import json
from lasttile.same.search.budget import advance
for text in {!r}:
    print(json.dumps(advance(Worker().job_for(text), lambda: True)))
"""
SMALL = deal(3, rows=6, columns=7, kinds=4)
VERDICT = Question(ClearBoard(), GameState(SMALL), None, 200)


def answers(questions, more=""):
    code = ANSWER.format([question.to_json() for question in questions]) + more
    return list(map(json.loads, run_as_worker(code)))


def answer_here(question):
    return advance(Worker().job_for(question.to_json()), lambda: True)


def test_the_cut_library_serves_every_job():
    exact = [
        VERDICT,
        ReasonQuestion(ClearBoard(), GameState(parse_board("11212")), None, 200),
        EstimateQuestion([deal(1)]),
        PuzzleRequest("falling", 1, 7),
    ]
    timed = BestLineQuestion(GameState(SMALL), Finding(UNKNOWN), 0.1, for_points=True)
    # Python's own modules import more as they run, and so does the interpreter.
    late = "import collections\nprint(collections.Counter('aab').most_common(1)[0][1])\n"
    late += "print(7**90_000 // 7**45_000 // 7**44_999)\n"
    late += "print(json.dumps(sys.modules['json'].__file__.endswith('.pyc')))"
    *found, plan, count, quotient, is_compiled = answers([*exact, timed], late)
    assert found == [answer_here(question) for question in exact]
    assert (bool(timed.read_answer(plan).moves), count, quotient, is_compiled) == (True, 2, 7, True)


@pytest.mark.thorough
def test_without_node_the_solver_is_sent_as_source(tmp_path, monkeypatch):
    fetched = runtime.ensure(runtime.PYODIDE)
    shutil.copytree(fetched, tmp_path / fetched.name)
    monkeypatch.setenv("LASTTILE_CACHE", str(tmp_path))
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        zips = solver_files.library_and_solver()
    assert zips[0] == (fetched / "python_stdlib.zip").read_bytes()
    monkeypatch.setattr(solver_files, "library_and_solver", lambda: zips)
    assert answers([VERDICT]) == [answer_here(VERDICT)]
