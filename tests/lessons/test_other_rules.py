"""Under any rules, verdicts, scores and reasons agree with a brute force."""

import functools
import json
import random
import re
from collections import Counter

import pytest

import lasttile
from lasttile.authoring.cache import load
from lasttile.authoring.errors import LessonError
from lasttile.same.analysis.questions import Question
from lasttile.same.board.view.board import position_attributes, position_slots, tiles_html
from lasttile.same.course.view.puzzle import puzzle_html
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.build.prove import prove_text
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import card_html, lesson_notice
from lasttile.same.missed import position_at
from lasttile.same.rules.board import with_rules
from lasttile.same.rules.causes import landed
from lasttile.same.rules.goals import ClearBoard
from lasttile.same.rules.patterns import lone_tiles
from lasttile.same.rules.rules import Rules
from lasttile.same.rules.state import GameState, states_along
from lasttile.same.search.budget import advance
from lasttile.same.words import cursor_report, move_report
from lasttile.same.worker import Worker
from tests.support import naive
from tests.support.naive_reasons import check_cause, check_reason
from tests.support.site import ROOT

RULES = {
    "{min_group: 3, scoring: {group: 10n^2-20n, clear: 500}}": naive.GEMS,
    "{min_group: 4}": naive.Rules(4),
    "{scoring: standard}": naive.Rules(ending=naive.standard_ending),
    # Small groups cost points, so a line may pass its goal and fall back.
    "{scoring: {group: n^2-4n}}": naive.Rules(2, lambda n: n * n - 4 * n, lambda *_: 0),
    "{slide: right, scoring: {group: n(n-1), clear: 500, left: -10n}}": naive.Rules(
        2, lambda n: n * (n - 1), lambda _, left: -10 * len(left) if left else 500, True
    ),
}


def lesson_of(rules, board, goal="clear", more=""):
    text = f"format: 1\ngame: same\nrules: {rules}\nboard: {board}\ngoal: {goal}\ncaption: Go.\n"
    return Lesson.from_json(prove_text(text + more).to_json())  # as the page gets it


def used(position):
    return len([column for column in position if column])


def reaches(start, rules, goal, target):
    @functools.cache
    def reach(position, sizes=(), last=0, narrower=False):
        met = {
            "clear": not position,
            "kind": target not in naive.tiles(position),
            "group": last >= target,
            "column": narrower,
            "tiles_left": len(naive.tiles(position)) <= target,
            "score": rules.score(start, position, sizes) >= target,
        }[goal]
        for group in [] if met else naive.groups(position, rules.least):
            after, taken = naive.take(position, group), tuple(sorted((*sizes, len(group))))
            met = met or reach(after, taken, len(group), used(after) < used(position))
        return met

    return reach


@pytest.mark.parametrize("written", RULES)
@pytest.mark.slow
def test_every_goal_along_random_lines(written):
    rules, seen = RULES[written], Counter()
    for seed in range(220):
        draw = random.Random(seed)
        kinds = [1, 1, 2, 2, 3][: draw.randint(4, 5)]
        start = tuple(tuple(draw.choices(kinds, k=4)) for _ in range(4))
        goal = draw.choice(["clear", "clear", "kind", "group", "column", "score", "tiles_left"])
        target = {"kind": start[0][0], "group": 6, "tiles_left": 2}.get(
            goal, rules.points(draw.randint(5, 8))
        )
        word = ("frog", "kennel", "orange")[target - 1] if goal == "kind" else target
        spelt = goal if goal in ("clear", "column") else f"{{{goal}: {word}}}"
        reach = reaches(start, rules, goal, target)
        if not reach(start):
            with pytest.raises(LessonError, match="cannot be reached"):
                lesson_of(written, naive.to_text(start), spelt)
            continue
        lesson = lesson_of(written, naive.to_text(start), spelt)
        for _ in range(3):
            attempt, position, sizes = SameAttempt(lesson), start, ()
            while attempt.status == "open":
                groups = naive.groups(position, rules.least)
                assert attempt.state.board.groups() == groups
                group, width = draw.choice(groups), used(position)
                attempt.take(group)
                position, sizes = (
                    naive.take(position, group, rules.slides_right),
                    (*sizes, len(group)),
                )
                assert attempt.state.score == rules.score(start, position, sizes)
                in_reach = reach(position, sizes, len(group), used(position) < width)
                assert (attempt.status != "lost") == in_reach
            seen[attempt.status] += 1
            if attempt.status == "lost":
                loss = attempt.loss()
                check_reason(loss.reason, attempt.state, lesson.goal, rules=rules)
                check_cause(loss.cause, loss.reason, attempt.state, lesson.goal, rules)
                assert lesson_notice(attempt, True).tone == "warning"
                seen[loss.reason.code] += 1
    assert min(seen["met"], seen["lost"]) > 30
    if rules.least > 2:
        assert seen.keys() >= {"too-few-for-a-group", "never-in-a-group"}


def test_the_solver_plays_by_the_boards_rules():
    differing = 0
    for seed in range(150):
        position = naive.random_position(seed, most_kinds=3)
        board = with_rules(naive.to_board(position), Rules(3))
        verdict = lasttile.solve(board)
        assert verdict.status == ("clearable" if naive.clearable(position, 3) else "impossible")
        differing += naive.clearable(position) != naive.clearable(position, 3)
        end = functools.reduce(lambda board, move: board.take(*move), verdict.moves, board)
        assert (not end.width) == (verdict.status == "clearable")
    assert differing > 10


LARGE = "/".join(["111222111222111222111"] * 10)


@pytest.mark.parametrize(
    ("rules", "goal"),
    [
        ("{min_group: 3, slide: right}", "clear"),
        ("{scoring: {group: 1000n}}", "{score: 9000}"),
        ("{}", "{tiles_left: 100}"),
    ],
)
def test_a_board_too_large_for_a_table_asks_the_worker_under_its_own_rules(rules, goal):
    attempt = SameAttempt(lesson_of(rules, LARGE, goal))
    assert attempt.needs_solver
    question = Question(attempt.lesson.goal, attempt.state, None, 60)
    answer = advance(Worker().job_for(question.to_json()), lambda: True)
    states = states_along(attempt.state, question.read_answer(answer).moves)
    assert [attempt.lesson.goal.is_met_by(state) for state in states[-2:]] == [False, True]


def test_under_random_rules_the_api_and_one_worker_agree_with_brute_force():
    worker, seen = Worker(), Counter()
    for seed in range(300):
        draw = random.Random(seed)
        rules, plain = naive.random_rules(draw)
        # The same few positions come again under other rules, so no memory may mix them up.
        start = naive.random_position(seed % 40, most_kinds=3)
        start = ((),) * draw.randint(0, 2) + start if plain.slides_right else start
        board, clears = naive.to_board(start, rules), naive.clearable(start, plain.least)
        question = Question(ClearBoard(), GameState(board), None, 60)
        answer = advance(worker.job_for(question.to_json()), lambda: True)
        told, best = lasttile.explain(board), lasttile.play(board)
        for found in (lasttile.solve(board), told, question.read_answer(answer)):
            assert found.status == ("clearable" if clears else "impossible")
            assert (not replayed(board, start, found.moves, plain)[0]) == clears
        end, score = replayed(board, start, best.moves, plain)
        assert (best.cleared, best.score) == (not end, score)
        assert (best.cleared, naive.groups(end, plain.least)) == (clears, [])
        for plan in told.plans:
            assert plan.text
            assert not plan.tile or plan.board.kind_at(*plan.tile) == plan.board.kind_at(
                *plan.partner
            )
        seen[clears, plain.slides_right] += 1
    assert len(seen) == 4


def replayed(board, start, moves, rules):
    """The position and the score after a line, which the engine must match at every move."""
    game, position, sizes = lasttile.Game(board), start, []
    for move in moves:
        [group] = [group for group in naive.groups(position, rules.least) if move in group]
        gain, score = game.gain(*move), game.score
        sizes.append(game.take(*move))
        position = naive.take(position, group, rules.slides_right)
        assert str(game.board).replace("\n", "/") == naive.to_text(position)
        assert game.score == score + gain == rules.score(start, position, sizes)
    return position, rules.score(start, position, sizes)


def test_columns_that_slide_right_keep_their_numbers_from_the_left_edge():
    steps = "steps: [{say: A, expect: '3,0'}, {say: B, mark: '3,0+'}]\nsolution: 3,0 3,0"
    attempt = SameAttempt(lesson_of("{slide: right}", ".1221", more=steps))
    attempt.take(attempt.state.board.group_at(3, 0))
    board = attempt.state.board
    assert dict(position_attributes(attempt.start, board, 0))["data-rows"] == "...11"
    assert re.findall(r'data-col="(\d)"', str(tiles_html(board))) == ["3", "4"]
    assert cursor_report(board, (3, 0)).startswith("Frog, column 4, row 1.")
    assert landed(attempt.start, attempt.state.group, [(1, 0), (4, 0)]) == [(3, 0), (4, 0)]
    assert "--columns:5" in str(card_html("a", attempt.lesson))


@pytest.mark.parametrize(
    ("slide", "text", "fault"),
    [
        ("right", "11.", "against the right edge"),
        ("right", "1.11", "right"),
        ("left", ".11", "gap"),
    ],
)
def test_a_board_is_written_against_the_edge_that_it_slides_to(slide, text, fault):
    with pytest.raises(lasttile.BoardTextError, match=fault):
        lasttile.parse_board(text, rules=Rules(slide=slide))
    with pytest.raises(ValueError, match="is empty"):
        lasttile.Board.from_rows([text], rules=Rules(slide=slide))


def test_a_zero_beside_a_board_that_slides_right_is_a_gap_only_on_its_left():
    rules = Rules(slide="right")
    assert str(lasttile.parse_board("001\n012", rules=rules)) == "..1\n.12"
    assert str(lasttile.parse_board("110", rules=rules)) == "221"


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"min_group": 1}, "min_group must"),
        ({"min_group": "3"}, "min_group must"),
        ({"scoring": "formula"}, "scoring must"),
        ({"scoring": None}, "scoring must"),
        ({"scoring": {"groups": "n"}}, "not 'groups'"),
        ({"scoring": {"left": "n/2"}}, "left must be a polynomial"),
        ({"scoring": {"clear": 0.5}}, "clear must"),
        ({"slide": "up"}, "slide must"),
    ],
)
def test_rules_name_a_bad_value(given, fault):
    with pytest.raises(ValueError, match=fault):
        lasttile.Rules(**given)


def test_rules_are_a_value():
    for seed in range(50):
        rules = naive.random_rules(random.Random(seed))[0]
        assert {eval(repr(rules)), Rules(*json.loads(json.dumps(rules.fields())))} == {rules}


def test_a_pair_is_neither_joined_nor_safe_where_groups_need_three():
    board = lesson_of("{min_group: 3}", "112221333", "free").board
    joined = re.findall(r'data-col="(\d)" data-join="\w+" data-row="0"', str(tiles_html(board)))
    assert joined == ["2", "3", "6", "7"]
    assert lone_tiles(board) == [(0, 0), (1, 0), (5, 0)]
    assert cursor_report(board, (0, 0)).endswith("Needs 3 or more.")
    with pytest.raises(lasttile.IllegalMoveError, match="a group of only 2, not 3, at 0,0"):
        board.take(0, 0)
    short = lesson_of("{min_group: 3}", "11222", "free").board
    assert "2 frogs left, too few for a group" in str(position_slots(short, short, 0)["counters"])


def test_a_gain_is_what_the_score_really_gains():
    for rules, said in (("{scoring: {group: n^2-4n}}", "−4"), ("{scoring: standard}", "+4")):
        start = GameState(lesson_of(rules, "112211").board)
        after = start.take(0, 0)
        assert cursor_report(start.board, (0, 0)).endswith(f"2 tiles, {said}.")
        assert move_report(start.board, after).startswith(f"Took 2 frogs, {said}. 2 columns")
        assert after.score - start.score == int(said.replace("−", "-"))


def test_with_no_score_nothing_speaks_of_one():
    lesson = lesson_of("{scoring: none}", "11221", more="show: [score]\npuzzle: {hint: Look.}")
    attempt = SameAttempt(lesson)
    attempt.take([(0, 0), (1, 0)])
    words = [cursor_report(lesson.board, (0, 0)), move_report(lesson.board, attempt.state)]
    attempt.take([(0, 0), (1, 0)])
    words.append(lesson_notice(attempt, False).text)
    markup = f"{card_html('a', lesson)}{puzzle_html('b', lesson)}"
    assert not re.search(
        r"[Ss]core|Par\b|\+|end on", " ".join([*words, *re.findall(">(.*?)<", markup)])
    )


@pytest.mark.parametrize(
    ("rules", "goal", "more", "fault"),
    [
        ("{scoring: none}", "{score: 5}", "", ":5: these rules have no score"),
        ("{scoring: none}", "clear", "success: Got {score}.", ":7: these rules have no score"),
        ("{scoring: none}", "clear", "claims: [{score: 0}]", ":7: these rules have no score"),
        ("{scoring: {group: 7n}}", "clear", "success: A pair is +2.", r":7: .*quotes '\+2'"),
        ("{scoring: {group: 7n}}", "clear", "success: Es gab 2 Punkte.", ":7: .*'2 Punkte'"),
        ("{scoring: {group: 7n}}", "clear", "success: Undo is −10.", ":7: .*quotes"),
        ("{min_group: 1}", "clear", "", ":3: min_group must be from 2 to 20"),
        ("[bombs]", "clear", "", ":3: rules must be a set of"),
    ],
)
def test_a_lesson_is_held_to_its_own_rules(rules, goal, more, fault):
    with pytest.raises(LessonError, match=fault):
        lesson_of(rules, "11221", goal, more)


def test_quoted_scores_follow_the_formula():
    text = "A pair is +14, and a clear 1.000 Punkte."
    assert lesson_of("{scoring: {group: 7n, clear: 1000}}", "11221", more=f"success: {text}")


def test_a_position_is_not_kept_for_later_without_its_rules():
    for rules, is_kept in (("{}", True), ("{min_group: 3}", False)):
        attempt = SameAttempt(lesson_of(rules, "1112221"))
        assert bool(position_at(attempt.state, attempt.analysis, "puzzle")) == is_kept


def test_what_the_page_on_other_samegames_says_of_its_twins():
    def first(name):
        return load(ROOT / f"lessons/variants/{name}.yml", prove_text)

    assert str(first("pairs").board) == str(first("threes").board)
    assert not first("pairs").can_be_lost
    assert str(first("bonuses").board) == str(first("no-bonuses").board)

    def endings(position, points=0):
        groups = naive.groups(position)
        for group in groups:
            yield from endings(naive.take(position, group), points + len(group) * (len(group) - 1))
        if not groups:
            yield points, not position

    board = first("no-bonuses").board
    start = tuple(tuple(board.kind_at(x, y) for y in range(4)) for x in range(4))
    assert {cleared for points, cleared in endings(start) if points >= 80} == {False}
