"""What a board says about its goal, held against brute force at every reachable position."""

import pytest

from lasttile.authoring.errors import FalseClaimError
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import lesson_notice
from lasttile.site.lessons import lesson_from_text
from tests.support import naive

# Whether a move from `before` to `after` meets the goal.
GOALS = {
    "clear": lambda before, after, size, score: not after,
    "{group: 5}": lambda before, after, size, score: size >= 5,
    "column": lambda before, after, size, score: len(after) < len(before),
    "{kind: frog}": lambda before, after, size, score: 1 not in naive.tiles(after),
    "{score: 300}": lambda before, after, size, score: score >= 300,
}


def shipped(board, goal, more=""):
    text = f"format: 1\ngame: same\nboard: {board}\ngoal: {goal}\ncaption: Go.\n{more}"
    return Lesson.from_json(lesson_from_text(text).to_json())


def play(lesson, *moves):
    attempt = SameAttempt(lesson)
    for move in moves:
        attempt.take(attempt.state.board.group_at(*move))
    return attempt


def check_every_line(attempt, meets, start, position, sizes):
    """Walk the whole game. Returns whether the goal can be reached from here."""
    in_reach = []
    for group in naive.groups(position):
        after, taken = naive.take(position, group), [*sizes, len(group)]
        met = meets(position, after, len(group), naive.classic_score(start, after, taken))
        if attempt:
            attempt.take(group)
            assert (attempt.status == "met") == met
        if met or check_every_line(attempt, meets, start, after, taken):
            in_reach.append(group[0])
        if attempt:
            attempt.history.go_to(len(sizes))
    if attempt:
        assert attempt.status == ("open" if in_reach else "lost")
        assert attempt.move_to_show() in (in_reach or [None])
    return bool(in_reach)


@pytest.mark.parametrize("goal", GOALS)
@pytest.mark.slow
def test_every_goal_status_is_true(goal):
    losable = 0
    for seed in range(400):
        start = naive.random_position(seed)
        if 1 not in naive.tiles(start):
            continue
        try:
            lesson = shipped(naive.to_text(start), goal)
        except FalseClaimError:
            assert not check_every_line(None, GOALS[goal], start, start, [])
        else:
            assert check_every_line(SameAttempt(lesson), GOALS[goal], start, start, [])
            losable += lesson.can_be_lost
    assert losable > 10


def test_a_board_that_starts_impossible_does_not_nag():
    attempt = play(shipped("11233", "free"), (0, 0))
    assert attempt.verdict == "impossible"
    assert lesson_notice(attempt, warnings=True) is None


def test_free_play_warns_when_the_clear_is_lost():
    notice = lesson_notice(play(shipped("11221", "free"), (0, 0)), warnings=True)
    assert (notice.text, notice.marks) == (
        "One frog is left, and it has no partner. Your move took the other 2.",
        {"doomed": [(2, 0)], "blocker": [], "blamed": []},
    )


def test_the_warning_outlasts_later_moves_and_leads_back_past_them():
    attempt = play(shipped("331122144", "clear"), (0, 0), (0, 0), (0, 0))
    assert lesson_notice(attempt, warnings=True).tone == "warning"
    assert attempt.last_safe_index == 1
    assert lesson_notice(attempt, warnings=False) is None


def test_a_mistake_is_known_by_its_position_not_by_the_order_of_moves():
    lesson = shipped("331122144", "clear", "mistakes: [{moves: '7,0 0,0 0,0', message: Oops.}]")
    assert play(lesson, (0, 0), (6, 0), (1, 0)).foreseen_mistake() == "Oops."


def test_another_goal_gives_no_verdict_on_clearing():
    assert play(shipped("11123", "{group: 3}")).verdict is None


def test_a_lesson_too_large_for_a_table_never_guesses():
    row = "1122" * 5
    lesson = shipped("/".join([row] * 11), "clear")
    assert not lesson.table.complete
    assert play(lesson).verdict == "clearable"
    assert play(lesson, *lesson.solution).verdict == "cleared"
    others = [group[0] for group in lesson.board.groups() if group[0] != lesson.solution[0]]
    assert "unknown" in {play(lesson, move).verdict for move in others}
