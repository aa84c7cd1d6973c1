"""The taught routine: its simulated reader, its figures, and the chapters that teach it."""

import json
import re
from itertools import pairwise

import pytest

from lasttile import deal, parse_board
from lasttile.authoring.feature import UsageError
from lasttile.same.analysis.plans import Plan, board_after
from lasttile.same.lesson.build.feature import told_as_plans
from lasttile.same.rules.moves import parse_moves
from lasttile.same.rules.patterns import lone_tiles, skeleton, strays, trouble
from lasttile.same.search.solver import Solver
from lasttile.same.tools.build import chart_html
from lasttile.same.tools.habits import count_slips, positions_of
from lasttile.same.tools.policies import HABITS, slips_to_clear
from lasttile.site.lessons import load_lesson
from tests.support import naive_plans
from tests.support.site import ROOT

FIGURES = json.loads((ROOT / "lessons/strategy/figures.json").read_text("utf-8"))


def chapter(name):
    return " ".join((ROOT / f"docs/strategy/{name}.md").read_text("utf-8").split())


def lesson(name):
    return load_lesson(ROOT / f"lessons/strategy/{name}.yml")


def checks(position, group):
    """Whether a move leaves no dead end, leaves no new lone tile, and is a rescue."""
    after, kind = position.take(group), position.board.kind_at(*min(group))
    grouped, grouped_after = set().union(*position.groups()), set().union(*after.groups())
    left = [tile for tile in after.cells if position.board.kind_at(*tile) == kind]
    is_dead_end = len(left) == 1 or (after.cells and not grouped_after)
    return not is_dead_end, grouped - group <= grouped_after, bool(grouped_after - grouped)


def test_the_simulated_reader_makes_the_pages_three_checks():
    for board in positions_of(20)[::4]:
        position = naive_plans.Tracked(board)
        for group in position.groups():
            assert HABITS["routine"](board, sorted(group), []) == checks(position, group)


def test_a_slip_is_each_losing_move_that_is_tried():
    assert slips_to_clear("biggest", parse_board("111221"), 0, Solver()) == 1
    assert slips_to_clear("routine", parse_board("111221"), 0, Solver()) == 0
    with pytest.raises(ValueError, match="cannot be cleared"):
        slips_to_clear("routine", parse_board("112"), 0, Solver())


@pytest.mark.parametrize(("ending", "share"), [("last-35", 0.5), ("last-50", 0.6)])
def test_the_routine_slips_less_than_random_play(ending, share):
    routine, random = (FIGURES[f"{ending} {habit}"]["slips"][0] for habit in ("routine", "random"))
    assert routine <= share * random


# The others take minutes: `make figures` repeats them.
@pytest.mark.slow
def test_the_figures_are_what_the_simulation_gives():
    assert count_slips("routine", 20) == FIGURES["last-20 routine"]


def test_slips_are_charted_for_endings_alone():
    chart = str(chart_html(ROOT / "lessons", ["last-35", "slips", "random"]))
    assert f"<td>{FIGURES['last-35 random']['slips'][0]}</td>" in chart
    assert f"{len(positions_of(35))} " in chart
    for words in ("wide slips routine", "last-35 cleared routine"):
        with pytest.raises(UsageError, match="only slips"):
            chart_html(ROOT / "lessons", words.split())


@pytest.mark.parametrize("name", ["routine-checks", "routine-ending"])
def test_the_routine_clears_its_lessons_however_a_tie_is_broken(name):
    positions = [naive_plans.Tracked(lesson(name).board)]
    for position in positions:
        scored = [(checks(position, group), group) for group in position.groups()]
        assert scored or not position.cells
        best = max((score for score, _ in scored), default=None)
        positions += [position.take(group) for score, group in scored if score == best]


def test_each_wrong_move_of_the_guided_lesson_is_a_rescue_that_fails_one_check():
    start = naive_plans.Tracked(lesson("routine-checks").board)
    assert [checks(start, start.group_of(cell)) for cell in ((0, 1), (3, 0), (1, 0))] == [
        (True, True, True),
        (False, True, True),
        (True, False, True),
    ]


def test_the_sum_of_trouble_in_the_chapter():
    board, words = lesson("skeleton-trouble").board, chapter("skeleton")
    for each in (board, skeleton(board)):
        assert f" | {len(lone_tiles(each))} | {len(strays(each))} |" in words
        assert (
            " ".join(str(each).translate(str.maketrans("12345", "FKOTC")).replace("\n", ""))
            in words
        )
    assert re.search(rf"\b{trouble(board)}\b", words)


@pytest.mark.parametrize("name", ["skeleton-choice", "skeleton-trouble"])
def test_the_least_trouble_clears_the_boards_that_say_so(name):
    board = lesson(name).board
    while groups := board.groups():
        board = min((board.take(*group[0]) for group in groups), key=trouble)
    assert not board.tiles_left


def test_the_annotated_game_is_told_in_true_plans():
    game, starts = told_as_plans(lesson("clear-game"))
    assert game.board == deal(10, rows=12, columns=12)
    assert not board_after(game.board, game.solution).tiles_left
    for start, end in pairwise([*starts, len(game.solution)]):
        _, words, pair, _ = game.notes[start]
        board = board_after(game.board, game.solution[:start])
        plan = Plan(board, game.solution[start:end], [], *parse_moves(pair))
        naive_plans.check_rescues(plan)
        naive_plans.check_text(plan)
        assert (words, plan.is_easy or not plan.tile) == (plan.text, True)
        # The marks have followed the two tiles into the group that the plan ends with.
        last = board_after(board, plan.moves[:-1]).group_at(*plan.moves[-1])
        assert set(parse_moves(game.notes[end - 1][2])) <= set(last)
