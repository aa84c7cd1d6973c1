"""Plans, hints in steps and `needed` marks, held to the plain rules."""

import itertools
import random

import pytest

from lasttile import deal, explain, parse_board, solve
from lasttile.core.verdict import CLEARABLE, OPEN, Finding
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.analysis.hints import MOVE, PARTNER, TILE, Hints, needed_by
from lasttile.same.analysis.plans import WORK, board_after, next_plan
from lasttile.same.deals.stock import LADDER, read_stock
from lasttile.same.rules.board import cells_of, with_rules
from lasttile.same.rules.goals import ClearBoard
from lasttile.same.rules.moves import read_spelt_moves
from lasttile.same.rules.named import NamedBoard
from lasttile.same.rules.rules import Rules
from lasttile.same.rules.state import GameState
from lasttile.site import runtime
from lasttile.site.lessons import load_lesson
from tests.benchmarks.plans import plans_in_the_page
from tests.support import naive_plans
from tests.support.naive_plans import Tracked
from tests.support.node import run_in_node
from tests.support.site import ROOT

WIDE = [(int(seed), read_spelt_moves(line)) for seed, line in read_stock()[LADDER].items()]


def small_games(least, count=40):
    kinds = 3 if least == 2 else 2
    deals = (deal(seed, rows=4, columns=5, kinds=kinds) for seed in itertools.count())
    boards = (with_rules(board, Rules(least)) for board in deals)
    solved = ((board, solve(board).moves) for board in boards)
    return list(itertools.islice((game for game in solved if game[1]), count))


def hints_for(board, line):
    state, analysis = GameState(board), Analysis(ClearBoard())
    analysis.record(state, None, Finding(CLEARABLE, line))
    return state, analysis, Hints(analysis)


def check_plans(board, plans):
    for plan in plans:
        assert plan.board == board
        naive_plans.check_rescues(plan)
        naive_plans.check_text(plan)
        board = board_after(board, plan.moves)
    assert not board.tiles_left


@pytest.mark.parametrize("least", [2, 3])
def test_plans_clear_small_boards_and_tell_the_truth(least):
    for board, _ in small_games(least):
        check_plans(board, explain(board).plans)


def test_plans_for_wide_lines_are_short_and_few_have_an_idle_move():
    plans = []
    for seed, line in WIDE[:4]:
        told = list(plans_in_the_page(deal(seed), line))
        check_plans(deal(seed), told)
        plans += told
    assert sum(len(plan.moves) <= 4 for plan in plans) >= 0.9 * len(plans)
    assert sum(map(naive_plans.has_idle_move, plans)) <= 0.25 * len(plans)


def test_a_plan_takes_bounded_work(monkeypatch):
    calls, group = [], NamedBoard.group
    monkeypatch.setattr(NamedBoard, "group", lambda *given: calls.append(1) or group(*given))
    for seed, line in WIDE[:10]:
        for _ in plans_in_the_page(deal(seed), line):
            assert 0 < len(calls) < 2 * WORK
            calls.clear()


def test_explain_says_when_each_tile_goes_and_with_which():
    for board, _ in small_games(2, 10):
        told = explain(board)
        groups = iter(Tracked(board).play(told.moves)[0])
        by_plan = [[next(groups) for _ in plan.moves] for plan in told.plans]
        for tile in cells_of(board):
            index, partner = told.tile(*tile)
            assert partner != tile
            assert any({tile, partner} <= group for group in by_plan[index])


def test_explain_with_nothing_to_tell():
    stuck = explain(parse_board("1212"))
    assert (stuck.verdict, stuck.plans, stuck.tile(0, 0)) == ("impossible", [], None)
    assert explain(parse_board("11").take(0, 0)).plans == []
    with pytest.raises(ValueError, match="no tile at 9,0"):
        stuck.tile(9, 0)
    with pytest.raises(ValueError, match="seconds"):
        explain(parse_board("11"), 0)


def test_a_hint_gives_the_tile_then_its_partner_then_the_move():
    state, _, hints = hints_for(parse_board("T./F./FT"), [(0, 0), (0, 0)])
    assert hints.shown(state) is None
    steps = [hints.more(state) for _ in range(4)]
    assert [(hint.step, hint.tile, hint.partner, hint.move) for hint in steps] == [
        (TILE, (0, 2), None, None),
        (PARTNER, (0, 2), (1, 0), None),
        *[(MOVE, (0, 2), (1, 0), (0, 0))] * 2,
    ]
    assert len({hint.text for hint in steps}) == 3
    joined = state.take(0, 1)
    assert (hints.shown(joined).tile, hints.shown(joined).move) == ((0, 0), (0, 0))
    assert hints.shown(joined.take(1, 0)) is None
    assert hints.shown(state) is steps[-1]


def test_with_no_line_there_is_no_advice():
    state, hints = GameState(parse_board("T./F./FT")), Hints(Analysis(ClearBoard()))
    assert hints.more(state) is None
    assert hints.partner(state, (0, 2)) is None
    assert hints.needed(state.take(0, 0)) is None


def follow_hints(state, analysis, hints):
    states = [state]
    while state.board.tiles_left:
        while not (hint := hints.more(state)).move:
            assert hint.tile
        assert hint.tile or not hint.plan.rescues
        naive_plans.check_text(hint.plan)
        states.append(state := state.take(*hint.move))
        hints.shown(state)
        assert not state.board.tiles_left or analysis.statuses(states)[-1] == OPEN


def test_following_hints_clears_with_no_search():
    for board, line in [(deal(seed), line) for seed, line in WIDE[:2]] + small_games(3, 10):
        follow_hints(*hints_for(board, line))


def test_hints_work_from_a_tablebase():
    lesson = load_lesson(ROOT / "lessons/strategy/lone-two.yml")
    analysis = Analysis(lesson.goal, lesson.table)
    follow_hints(GameState(lesson.board), analysis, Hints(analysis))


def test_a_plans_moves_may_come_in_another_order():
    board = parse_board("T./F./F./K./KT")
    state, _, hints = hints_for(board, [(0, 2), (0, 0), (0, 0)])
    assert hints.more(state).plan.moves == [(0, 2), (0, 0), (0, 0)]
    hint = hints.shown(state.take(0, 0))
    assert (hint.step, hint.tile, hint.plan.moves) == (TILE, (0, 2), [(0, 0), (0, 0)])


def test_after_any_move_a_hint_keeps_its_tile_and_a_line_that_clears_or_ends():
    outcomes = set()
    for board, line in small_games(2):
        state, _, hints = hints_for(board, line)
        tile = hints.more(state).tile
        for group in board.groups():
            hint = hints.shown(state.after(group))
            outcomes.add(bool(hint))
            if hint:
                assert hint.tile == Tracked(board).take(group).cells[tile]
                assert not board_after(hint.plan.board, hint.plan.moves + hint.plan.rest).width
                naive_plans.check_text(hint.plan)
    assert outcomes == {True, False}


def test_a_tapped_tiles_partner_goes_with_it_on_the_line():
    seed, line = WIDE[0]
    state, _, hints = hints_for(deal(seed), line)
    for group in Tracked(state.board).play(line)[0]:
        assert hints.partner(state, min(group)) in group - {min(group)}


@pytest.mark.parametrize("least", [2, 3])
def test_every_losing_move_marks_what_the_line_needed(least):
    losses = 0
    for board, line in small_games(least):
        state, _, hints = hints_for(board, line)
        for group in board.groups():
            needed = hints.needed(state.after(group))
            naive_plans.check_needed(board, line, group[:1], needed)
            if solve(board.take(*group[0])).status == "impossible":
                losses += 1
                assert needed.cells
                assert naive_plans.NAMES[needed.kind] in needed.text
    assert losses > 10


def test_needed_holds_on_wide_boards_some_moves_off_the_line():
    draws = random.Random(1)
    for seed, line in WIDE[:8]:
        board, played = deal(seed), []
        for _ in range(draws.randint(1, 4)):
            played.append(draws.choice(board_after(board, played).groups())[0])
        naive_plans.check_needed(board, line, played, needed_by(board, line, played))


@pytest.mark.slow
def test_micropython_gives_the_same_advice(capsys):
    code = f"""
from lasttile.core.verdict import Finding
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.analysis.hints import Hints
from lasttile.same.rules.deal import deal
from lasttile.same.rules.goals import ClearBoard
from lasttile.same.rules.state import GameState
for seed, line in {WIDE[:1]!r}:
    state, analysis = GameState(deal(seed)), Analysis(ClearBoard())
    analysis.record(state, None, Finding("clearable", line))
    hints = Hints(analysis)
    while state.board.width:
        hint = [hints.more(state) for _ in range(3)][-1]
        needed = hints.needed(state.after(state.board.groups()[-1]))
        print(hint.tile, hint.partner, hint.move, hint.text, hints.partner(state, (0, 0)))
        print(needed and (needed.cells, len(needed.text)))
        state = state.take(*hint.move)
"""
    exec(code, {})
    assert run_in_node(runtime.MICROPYTHON, code) == capsys.readouterr().out.splitlines()


def test_a_line_in_an_easy_order_is_kept():
    seed, line = WIDE[0]
    plan = next_plan(deal(seed), line)
    again = next_plan(deal(seed), plan.moves + plan.rest)
    assert plan.is_easy
    assert (again.moves, again.rest) == (plan.moves, plan.rest)
