"""Hints for points, from the page through the worker's own job and back, with no browser."""

import itertools
from types import SimpleNamespace

import pytest

from lasttile import parse_board
from lasttile.core.store import Store
from lasttile.core.verdict import Finding
from lasttile.same import worker
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.play.best_line import BestLine, BestLines
from lasttile.same.play.game import Deal, FullGame
from lasttile.same.play.saved_games import SavedGames
from lasttile.same.rules.goals import ClearBoard
from lasttile.same.rules.state import GameState
from lasttile.same.search import budget
from lasttile.same.search.solver import search_for_clear
from tests.support.medium import Medium
from tests.support.thorough import sampled

# The first 30 Wide deals that the solver clears within 100,000 positions, or about a second.
SEEDS = [seed for seed in range(1, 35) if seed not in (4, 19, 21, 30)]
# A laptop takes about 10,000 steps a second. At this rate the coach's 6 seconds find no clear.
STEPS_PER_SECOND = 200


@pytest.fixture(autouse=True)
def slow_device(monkeypatch):
    """The search reads its clock once a step, so this one counts work."""
    ticks = itertools.count()
    clock = SimpleNamespace(monotonic=lambda: next(ticks) / STEPS_PER_SECOND)
    monkeypatch.setattr(budget, "time", clock)


class Hints:
    def __init__(self):
        self.analysis = Analysis(ClearBoard())
        self.best_lines = BestLines(self.analysis)
        self.worker = worker.Worker()
        self.searches = 0

    def plan(self, state):
        if not self.best_lines.line_for(state):
            self.searches += 1
            question = self.best_lines.question(state, for_points=True)
            answer = budget.advance(self.worker._best_line(question.to_json()), lambda: True)
            self.best_lines.record(state, question.read_answer(answer))
        return self.best_lines.line_for(state)

    def follow(self, state):
        while not state.board.over:
            state = state.take(*self.plan(state).moves[0][0])
        return state


def wide(seed):
    return GameState(Deal("wide", seed).board())


def careless_plan(state):
    line, board = [], state.board
    while groups := board.groups():
        line.append(groups[0][0])
        board = board.take(*line[-1])
    return BestLine.along(state, line, "unknown")


@pytest.mark.slow
@pytest.mark.parametrize("seed", sampled(SEEDS, 10))
def test_following_every_hint_for_points_clears_a_wide_deal_with_one_search(seed):
    hints = Hints()
    assert (hints.follow(wide(seed)).board.tiles_left, hints.searches) == (0, 1)


def test_after_going_back_the_coachs_line_replaces_a_plan_that_lost(monkeypatch):
    hints, start = Hints(), wide(3)
    hints.best_lines.record(start, careless_plan(start))
    assert not hints.plan(start).cleared
    hints.analysis.record(start, None, Finding("clearable", search_for_clear(start.board).moves))
    monkeypatch.setattr(worker.Solver, "search", None)  # the coach's line must be enough
    assert hints.follow(start).board.tiles_left == 0


def test_an_undecided_plan_is_searched_again_at_the_next_move():
    hints, start = Hints(), wide(3)
    hints.best_lines.record(start, careless_plan(start))
    assert (hints.follow(start).board.tiles_left, hints.searches) == (0, 1)


def test_the_coach_learns_from_a_hint_all_along_its_line():
    hints, state = Hints(), wide(1)
    hints.analysis.record(state, None, Finding("clearable", search_for_clear(state.board).moves))
    while not state.board.over:
        move = hints.plan(state).moves[0][0]
        assert hints.analysis.finding(state).status == "clearable"
        state = state.take(*move)


@pytest.mark.slow
def test_points_are_chased_once_the_clear_is_safe():
    start = wide(1)
    solvers = BestLine.along(start, search_for_clear(start.board).moves, "clearable")
    hints = Hints()
    hints.analysis.record(start, None, Finding("clearable", [move[0] for move in solvers.moves]))
    question = hints.best_lines.question(start, for_points=True, seconds=40)
    plan = question.read_answer(
        budget.advance(hints.worker._best_line(question.to_json()), lambda: 1)
    )
    assert plan.cleared
    assert plan.score > solvers.score


def test_a_lost_board_is_played_for_the_bonuses_of_the_kinds_dealt():
    hints = Hints()
    start = GameState.resumed(parse_board("123111/111211/211211/121121"), 0, 5)
    assert (hints.follow(start).score, hints.searches) == (772, 1)
    assert hints.analysis.finding(start).status == "impossible"


@pytest.mark.parametrize("reopened", [False, True])
def test_a_review_leaves_a_finished_game_unaided_until_it_is_played_on(reopened):
    saved_games = SavedGames(Store(Medium()), lambda limit: 0)
    session = saved_games.begin(FullGame(Deal("small", 1995)), set())
    for cell, _, _ in careless_plan(session.game.state).moves:
        session.game.take(cell)
    saved_games.save(session)
    saved_games.note_hinted(session.game.deal)
    session = saved_games.resume(session.id) if reopened else session
    saved_games.save(session)
    assert session.record().marks == ""
    session.game.use_potion((0, 0))
    saved_games.save(session)
    assert session.record().marks == "h"
