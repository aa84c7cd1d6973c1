"""The stars rule, and what a puzzle session makes of it."""

import pytest

from lasttile.core.progress import GROUP, IDEA, LINE, Progress
from lasttile.core.store import Store
from lasttile.same.course import daily
from lasttile.same.course.session import RIGHT, WRONG, PuzzleSession, stars_for_score
from lasttile.same.course.view.puzzle import add_puzzle
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.build.prove import prove_text
from lasttile.same.lesson.view.board import lesson_scene
from lasttile.same.puzzles.puzzle import Puzzle
from tests.support import naive_ideas
from tests.support.course import STAGES, puzzle
from tests.support.medium import Medium

DAY_MS = 24 * 60 * 60 * 1000
# Only the twos keep the clear.
BOARD, SAFE, TRAP = "11221", (2, 0), (0, 0)


def opened(ask="", backend=None, board=BOARD, today=0):
    lesson = prove_text(
        f"format: 1\ngame: same\nboard: '{board}'\ncaption: Go.\n"
        f"goal: {'free' if ask == 'clearable' else 'clear'}\n"
        f"puzzle:\n  hint: Look.\n" + f"  ask: {ask}\n" * bool(ask)
    )
    progress = None if backend is None else Progress(Store(backend))
    return PuzzleSession(SameAttempt(lesson), progress, "practice/one", today)


def take(session, move):
    session.attempt.take(session.attempt.state.board.group_at(*move))
    session.moved(backwards=False)


def solve(session):
    while move := session.attempt.move_to_show():
        take(session, move)
    return session.stars


def restart(session):
    session.attempt.go_to(0)
    session.restart()


def test_stars_against_par():
    puzzle = Puzzle("", "", par=720, lowest=700)
    stars = [stars_for_score(puzzle, score) for score in (700, 709, 710, 719, 720)]
    assert stars == [1, 1, 2, 2, 3]
    assert stars_for_score(Puzzle("", "", par=700, lowest=700), 700) == 3


@pytest.mark.parametrize(("hint", "stars", "again"), [(IDEA, 3, 3), (GROUP, 2, 3), (LINE, 1, 3)])
def test_a_move_shown_costs_stars_until_a_restart(hint, stars, again):
    session = opened()
    session.take_hint(hint)
    assert (session.stars, solve(session)) == (0, stars)
    restart(session)
    assert solve(session) == again


def test_a_move_shown_on_the_daily_puzzle_outlasts_a_restart_and_a_reload():
    lesson, backend = opened().attempt.lesson, Medium()

    def daily_go():
        return PuzzleSession(SameAttempt(lesson), Progress(Store(backend)), daily.PREFIX + "1")

    session = daily_go()
    session.take_hint(GROUP)
    restart(session)
    assert (solve(session), solve(daily_go())) == (2, 2)


def test_a_slip_costs_the_third_star_in_every_tab_until_tomorrow():
    backend = Medium()
    session, other_tab = opened(backend=backend), opened(backend=backend)
    take(session, TRAP)
    restart(session)
    assert [solve(go) for go in (session, other_tab, opened(backend=backend))] == [2, 2, 2]
    assert solve(opened(backend=backend, today=1)) == 3


def test_a_question_that_was_answered_is_asked_again_the_next_day():
    backend = Medium()
    session = opened("move", backend)
    take(session, TRAP)
    session.catch_up(0)
    assert (session.showing, session.stars_allowed) == (WRONG, 2)
    backend.time += DAY_MS
    session.catch_up(1)
    assert (session.showing, session.attempt.history.index, solve(session)) == ("", 0, 3)


def test_a_hint_in_another_tab_limits_the_daily_puzzle_here():
    lesson, backend = opened().attempt.lesson, Medium()
    here, there = (
        PuzzleSession(SameAttempt(lesson), Progress(Store(backend)), daily.PREFIX + "1")
        for _ in range(2)
    )
    there.take_hint(LINE)
    assert solve(here) == 1


def test_a_slip_takes_no_star_already_earned():
    backend = Medium()
    solve(opened(backend=backend))
    session = opened(backend=backend)
    take(session, TRAP)
    restart(session)
    assert (solve(session), opened(backend=backend).best) == (2, 3)


def test_to_undo_a_safe_move_or_to_explore_a_yes_or_no_question_is_no_slip():
    for ask, move in (("", SAFE), ("clearable", TRAP)):
        session = opened(ask)
        take(session, move)
        restart(session)
        assert solve(session) == 3


def test_a_worse_go_keeps_the_best_stars():
    backend = Medium()
    solve(opened(backend=backend))
    session = opened(backend=backend)
    session.take_hint(LINE)
    assert (solve(session), opened(backend=backend).best) == (1, 3)


@pytest.mark.parametrize(("wrong_moves", "stars"), [(0, 3), (1, 2), (2, 1), (3, 1)])
def test_each_wrong_move_costs_a_star_that_a_restart_does_not_give_back(wrong_moves, stars):
    session = opened("move")
    for _ in range(wrong_moves):
        take(session, TRAP)
        assert (session.showing, session.stars) == (WRONG, 0)
        restart(session)
    take(session, SAFE)
    assert (session.showing, session.stars) == (RIGHT, stars)


@pytest.mark.parametrize(("board", "answer"), [(BOARD, True), ("11212", False)])
def test_a_wrong_yes_or_no_leaves_one_star_for_a_day(board, answer):
    backend = Medium()
    opened("clearable", backend, board).answer(not answer)
    for wait, stars in ((DAY_MS - 1000, 1), (2000, 3)):
        backend.time += wait
        session = opened("clearable", backend, board)
        session.answer(answer)
        assert session.stars == stars


def test_clearing_the_board_answers_yes():
    assert solve(opened("clearable")) == 3


def notice_of(session):
    scene = lesson_scene(session.attempt)
    add_puzzle(scene, session)
    return scene.notice


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)
def test_every_puzzle_gives_three_stars_for_its_solution_and_warns_of_each_trap(stage):
    for lesson in map(puzzle, stage.puzzles):
        session, start = PuzzleSession(SameAttempt(lesson)), naive_ideas.position_of(lesson.board)
        if session.puzzle.ask == "clearable":
            session.answer(naive_ideas.clearable(start))
        assert (solve(session), notice_of(session).tone) == (3, "success")
        if lesson.goal.name == "clear":
            safe = naive_ideas.safe_groups(start)
            for trap in (group for group in lesson.board.groups() if group not in safe):
                session = PuzzleSession(SameAttempt(lesson))
                take(session, trap[0])
                assert notice_of(session).tone == "warning"
