"""Every reason and cause that a warning gives is true, and nearly every warning has one."""

import random
import time
from collections import Counter

import pytest

from lasttile import deal, parse_board
from lasttile.authoring.cache import lesson_files, load
from lasttile.core.messages import number
from lasttile.core.verdict import MET
from lasttile.same.analysis.exhaustive import build_tablebase, peak_score
from lasttile.same.analysis.explain import explain_board, first_losses
from lasttile.same.analysis.loss import refutation
from lasttile.same.analysis.questions import next_question
from lasttile.same.analysis.walls import walled_in
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.build.prove import prove_text
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.warning import longest_warning, loss_notice
from lasttile.same.lesson.why import why_frames
from lasttile.same.rules.board import with_rules
from lasttile.same.rules.goals import GOALS
from lasttile.same.rules.proofs import Reason
from lasttile.same.rules.rules import Rules
from lasttile.same.rules.state import GameState
from lasttile.same.sandbox.sharing import sandbox_lesson
from lasttile.same.search.budget import advance
from lasttile.same.search.goals import search_for_goal
from lasttile.same.worker import Worker
from tests.support import naive
from tests.support.naive_reasons import (
    EveryLine,
    check_cause,
    check_reason,
    kinds_of,
    named,
    names_in,
)
from tests.support.site import ROOT
from tests.support.threads import run

NAIVE_RULES = {
    Rules(): naive.USUAL,
    Rules(3): naive.Rules(3),
    Rules(2, {"group": "n(n-1)"}): naive.Rules(2, lambda n: n * (n - 1), lambda *_: 0),
}


def losing_attempts(lesson):
    """An attempt that ends in each first losing move, on the lesson as the page gets it."""
    lesson = Lesson.from_json(lesson.to_json())
    for state in first_losses(lesson.table, GameState(lesson.board), lesson.goal):
        attempt, groups = SameAttempt(lesson), []
        while state.before:
            state, groups = state.before, [state.group, *groups]
        for group in groups:
            attempt.take(group)
        if lesson.puzzle and lesson.puzzle["rescue"] and attempt.status == MET:
            continue  # the puzzle ended with its rescue, before this move
        assert attempt.was_just_lost
        yield attempt


def check(attempt, rules=None):
    loss, goal = attempt.loss(), attempt.lesson.goal
    rules = rules or NAIVE_RULES[attempt.lesson.board.rules]
    check_reason(loss.reason, attempt.state, goal, rules=rules)
    check_cause(loss.cause, loss.reason, attempt.state, goal, rules)
    return loss


@pytest.fixture(scope="module")
def site_losses():
    paths = [
        path for path in lesson_files(ROOT / "lessons") if "game: swap" not in path.read_text()
    ]
    lessons = [load(path, prove_text) for path in paths]
    small = [each for each in lessons if each.can_be_lost and each.table.complete]
    return [attempt for lesson in small for attempt in losing_attempts(lesson)]


@pytest.mark.slow
def test_nearly_every_losing_move_on_the_site_gets_a_reason_with_marked_tiles(site_losses):
    marked = [any(loss_notice(attempt).marks.values()) for attempt in site_losses]
    assert len(marked) > 2500
    assert sum(marked) / len(marked) >= 0.95


@pytest.mark.slow
def test_every_reason_and_cause_on_the_site_is_true(site_losses):
    for attempt in site_losses:
        check(attempt)


@pytest.mark.slow
def test_a_card_holds_room_for_its_longest_warning(site_losses):
    room = {lesson: len(longest_warning(lesson).text) for lesson in {a.lesson for a in site_losses}}
    for attempt in site_losses:
        text = loss_notice(attempt).text
        assert len(text) <= room[attempt.lesson], text


def random_lessons(name):
    for seed in range(250):
        draw = random.Random(seed)
        board = deal(seed, rows=draw.randint(2, 4), columns=draw.randint(3, 5), kinds=3 + seed % 2)
        targets = {"group": draw.randint(4, 6), "kind": board.kind_at(0, 0)}
        start = GameState(board)
        if name == "score":
            targets[name] = EveryLine(board).best_score(start) - draw.randint(0, 5)
        lesson = sandbox_lesson(board)
        lesson.goal = GOALS[name](targets.get(name, 0))
        if not lesson.goal.is_met_by(start):
            lesson.table = build_tablebase(start, lesson.goal).table
            yield lesson


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("clear", "no-moves no-partner walled-in never-taken kind-stays not-both"),
        ("kind", "no-partner walled-in never-taken kind-stays"),
        ("group", "too-few-tiles groups-too-small"),
        ("column", "columns-stay"),
        ("score", "kind-scattered no-partner never-taken"),
    ],
)
def test_reasons_for_every_goal_are_true_and_stay_true_as_play_goes_on(name, expected):
    seen, draw = Counter(), random.Random(0)
    for lesson in random_lessons(name):
        for attempt in losing_attempts(lesson):
            reason = check(attempt).reason
            assert reason.cells
            seen[reason.code] += 1
            while groups := attempt.state.board.groups():
                attempt.take(draw.choice(groups))
                later = attempt.loss()
                check_reason(later.reason, attempt.state, lesson.goal, is_fresh=False)
                assert later.cause is None
                assert not reason.doomed or len(later.reason.doomed) == len(reason.doomed)
    assert set(expected.split()) <= set(seen)


@pytest.mark.parametrize("name", ["clear", "kind", "group", "column", "score", "tiles_left"])
@pytest.mark.slow
def test_reasons_are_true_under_random_rules(name):
    losses = falling_bounds = 0
    for seed in range(1500 if name == "column" else 500):
        draw = random.Random(seed)
        rules, plain = naive.random_rules(draw)
        rows, columns, kinds = draw.randint(2, 4), draw.randint(3, 4), draw.randint(2, 3)
        board = with_rules(deal(seed, rows=rows, columns=columns, kinds=kinds), rules)
        start, lesson = GameState(board), sandbox_lesson(board)
        best = EveryLine(board, plain).best_score(start)
        targets = {"group": draw.randint(4, 6), "kind": board.kind_at(0, 0)}
        targets |= {"score": best + draw.randint(-3, 1), "tiles_left": draw.randint(1, 4)}
        lesson.goal = goal = GOALS[name](targets.get(name, 0))
        if goal.is_met_by(start):
            continue
        lesson.table = build_tablebase(start, goal).table
        if name == "score":
            assert peak_score(start) == best
            found = advance(search_for_goal(start, goal), lambda: True)
            assert bool(lesson.table.good_move(start)) == bool(found.moves) == (goal.target <= best)
        for attempt in losing_attempts(lesson):
            reason = check(attempt, plain).reason
            losses += 1
            while groups := attempt.state.board.groups():
                score = attempt.state.score
                attempt.take(draw.choice(groups))
                falling_bounds += score == reason.best_score > attempt.state.score
                check_reason(attempt.loss().reason, attempt.state, goal, False, plain)
    assert losses > 20
    assert name != "score" or falling_bounds > 5


def test_a_score_bound_counts_the_score_before_a_group_that_costs_points():
    lesson = prove_text(
        "format: 1\ngame: same\ncaption: Go.\nboard: 11/22/11/21/21/21/12\ngoal: {score: 3}\n"
        "rules: {min_group: 3, scoring: {group: n-4, clear: 3}}"
    )
    attempt = SameAttempt(lesson)
    for move in (0, 1), (0, 0):
        attempt.take(attempt.state.board.group_at(*move))
    assert attempt.loss().reason.best_score >= attempt.state.score


def test_a_refutation_reaches_every_way_in_which_a_marked_tile_is_plainly_stuck():
    def plain_losses(position, marked):
        kinds = kinds_of(position)
        groups, counts = naive.groups(kinds), Counter(naive.tiles(kinds))
        if not groups or any(
            counts[kind] == 1 for kind, at in naive.tiles(position) if at in marked
        ):
            return {naive.to_board(kinds)}
        return set().union(*[plain_losses(naive.take(position, each), marked) for each in groups])

    lengths = Counter()
    for seed in range(1500):
        position = naive.random_position(seed)
        if not naive.clearable(position):
            start = GameState(naive.to_board(position))
            reason, _ = explain_board(start.board, time.monotonic() + 60)
            lines = refutation(start, GOALS["clear"](), reason)
            lengths[len(lines or [])] += 1
            if lines:
                ends = {line[-1][0].board for line in lines}
                assert ends == plain_losses(named(start.board), reason.cells)
    assert set(lengths) == {0, 1, 2, 3}


@pytest.mark.parametrize("name", ["clear", "kind", "group", "column", "score"])
def test_showing_why_keeps_to_the_marked_tiles_and_ends_on_what_the_goal_lacks(name):
    endings = 0
    for lesson in random_lessons(name):
        for attempt in losing_attempts(lesson):
            reason, states, goal = attempt.loss().reason, attempt.history.so_far, lesson.goal
            frames = why_frames(states, goal, reason)
            ends = [frame for frame in frames if not frame.move]
            for frame in ends:
                position, end = named(attempt.state.board), frame.states[-1]
                for state in frame.states[len(states) :]:
                    position = naive.take(position, state.group)
                watched = {at for tile, at in names_in(position).items() if tile in reason.cells}
                assert set(frame.marked.cells) <= watched
                check_reason(frame.marked, end, goal, is_fresh=False)
                assert frame.marked.cells or name in ("group", "score")
                assert name != "score" or f"{number(end.score)}, " in frame.text
                endings += 1
            if name == "score" and ends:
                assert max(frame.states[-1].score for frame in ends) == reason.best_score
    assert endings > 10


def test_the_doomed_tiles_are_exactly_those_that_no_line_takes():
    walled = 0
    for seed in range(600):
        position = naive.random_position(seed)
        board = naive.to_board(position)
        doomed = EveryLine(board).doomed
        assert set(walled_in(board)) <= doomed
        walled += bool(walled_in(board))
        if not naive.clearable(position):
            reason, found = explain_board(board, time.monotonic() + 60)
            assert found == sorted(doomed)
            check_reason(reason, GameState(board), GOALS["clear"]())
    assert walled > 100


def test_with_no_time_left_only_what_needs_no_search_is_claimed():
    board = parse_board("CCCT/FFFF/FFFT/TFCC").take(0, 1)
    late, in_time = [explain_board(board, time.monotonic() + seconds) for seconds in (-1, 60)]
    assert (late[0].code, late[1]) == ("searched", [])
    assert (in_time[0].code, bool(in_time[1])) == ("never-taken", True)


def test_a_reason_survives_its_text_on_the_largest_board():
    reason = Reason("walled-in", 9, 0, -12, [(39, 39)], [], [(0, 27), (28, 0)])
    assert vars(Reason.from_text(reason.to_text())) == vars(reason)


def test_a_board_with_no_table_gets_its_reason_from_the_worker_and_asks_once():
    attempt, worker, asked = SameAttempt(sandbox_lesson(parse_board("1122121"))), Worker(), []
    while question := next_question(attempt.analysis, attempt.history.so_far):
        answer = question.read_answer(run(worker.ask(question.to_json())))
        attempt.analysis.record(question.state, question.move, answer)
        asked.append(question.job)
        assert len(asked) < 5
    assert asked == ["judge", "explain"]
    assert attempt.loss().reason.doomed
    check_reason(attempt.loss().reason, attempt.state, attempt.lesson.goal)


def test_a_reason_never_marks_the_whole_of_a_large_board():
    board = deal(4, rows=8, columns=5, kinds=3, rules=Rules(3))  # any two kinds can be cleared
    assert explain_board(board, time.monotonic() + 60)[0].cells == []
