"""Stars go to those who earned them, and free advice never costs one."""

import re

from lasttile.core.progress import Progress
from lasttile.core.store import Store
from lasttile.core.verdict import MET
from lasttile.same.course.session import PuzzleSession
from lasttile.same.course.view.puzzle import add_puzzle
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.view.board import lesson_scene
from lasttile.same.puzzles.ideas import IDEAS
from lasttile.site.lessons import lesson_from_text
from lasttile.swap.lesson.attempt import SwapAttempt
from tests.support.medium import Medium

PUZZLE = "format: 1\ngame: same\nboard: ..O./OOTO/TCCO/TTCO\ngoal: clear\ncaption: Go.\npuzzle:\n"
SWAP = "format: 1\ngame: swap\nboard: FO@/.FO/.FO\nsteps: 6\ngoal: clear\ncaption: Go.\n"


def hinted_twice(more=""):
    session = PuzzleSession(SameAttempt(lesson_from_text(PUZZLE + "  hint: Look.\n" + more)))
    session.take_hint(session.next_hint)
    session.take_hint(session.next_hint)
    return session


def can_restart(session):
    scene = lesson_scene(session.attempt)
    add_puzzle(scene, session)
    return scene.enabled["restart"]


def test_restart_lifts_the_limit_before_any_move_and_takes_the_hint_away():
    session = hinted_twice()
    assert (session.stars_allowed, can_restart(session)) == (2, True)
    session.restart()
    assert (session.stars_allowed, session.showing, can_restart(session)) == (3, "", False)
    assert not can_restart(hinted_twice("  ask: move\n"))


def test_no_free_hint_on_a_safe_move_question_says_to_try_moves():
    for idea in IDEAS.values():
        assert not re.search(r"\b(try|undo)\b", idea.hint_for_move or idea.hint, re.IGNORECASE)


def test_a_questions_limit_outlasts_a_visit_but_not_a_day_or_a_reset():
    backend = Medium()
    for stars in (1, 2, 3):
        Progress(Store(backend)).limit("question", stars)
    progress = Progress(Store(backend))
    assert (progress.limit_of("question"), progress.limit_of("other")) == (1, 3)
    backend.time += 24 * 60 * 60 * 1000
    assert progress.limit_of("question") == 3
    progress.limit("question", 2)
    assert progress.limit_of("question") == 2
    progress.reset()
    assert backend.texts == {}


def test_a_shown_swap_line_stays_shown_through_restart_and_redo():
    attempt = SwapAttempt(lesson_from_text(SWAP))
    line = attempt.lesson.solution
    assert all(attempt.play(step, is_shown=True) for step in line)
    attempt.go_to(0)
    assert not attempt.was_shown
    attempt.go_to(len(line))
    assert (attempt.status, attempt.was_shown) == (MET, True)
    attempt.go_to(0)
    assert all(attempt.play(step) for step in line)
    assert (attempt.status, attempt.was_shown) == (MET, False)
