"""What resumes, what giving up does, and what is recorded."""

import itertools
import random

import pytest

from lasttile.core.store import Store
from lasttile.site.lessons import lesson_from_text
from lasttile.swap.play.game import SwapGame
from lasttile.swap.play.levels import LevelSession
from lasttile.swap.play.saved_games import SavedGames
from lasttile.swap.play.session import SwapSession
from lasttile.swap.play.snapshot import snapshot
from lasttile.swap.rules.board import parse_board
from lasttile.swap.rules.variants import LATE_START, QUESTS, SIX_MOVES, TWO_AT_ONCE
from lasttile.swap.rules.world import World
from tests.support.medium import Medium
from tests.support.swap_bot import next_actions

LEVEL = "format: 1\ngame: swap\nboard: FO@/.FO/.FO\nsteps: 6\ngoal: clear\ncaption: Go.\n"
SEEDS = itertools.count(1)


@pytest.fixture
def saved():
    return SavedGames(Store(Medium()))


def games(saved, variants=(SIX_MOVES,)):
    return SwapSession(
        "page", list(variants), saved, lambda variant: variant.deal(next(SEEDS)), lambda: "today"
    )


def make_a_match(session):
    for action in next_actions(session.game.world):
        session.play([(0, action)])
        session.game.world.settle()


def levels(saved):
    return LevelSession("page", [(name, lesson_from_text(LEVEL)) for name in "ab"], saved)


def walk(session, line, is_shown=False):
    for step in line:
        assert session.attempt.play(step, is_shown)
        session.record()


def test_a_game_resumes_with_its_quest_and_another_tab_catches_up(saved):
    first = games(saved, QUESTS)
    first.pick(2)
    second = games(saved, QUESTS)
    make_a_match(first)
    assert (second.index, second.game.score) == (2, 0)
    second.catch_up()
    assert snapshot(second.game.world) == snapshot(first.game.world)


def test_giving_up_asks_only_if_there_is_a_score_and_then_records_it(saved):
    session = games(saved)
    untouched = session.game
    session.new_game()
    game = session.game
    assert game is not untouched
    make_a_match(session)
    session.new_game()
    assert (session.is_asking, session.game, saved.scores(SIX_MOVES)) == (True, game, [])
    make_a_match(session)
    assert not session.is_asking
    session.new_game(is_sure=True)
    assert saved.scores(SIX_MOVES) == [(game.score, "today", str(game.world.seed))]
    assert (session.best, session.game.score) == (game.score, 0)


def test_a_quest_that_is_given_up_is_not_recorded(saved):
    session = games(saved, QUESTS)
    make_a_match(session)
    assert session.game.score
    session.new_game(is_sure=True)
    assert not any(session.done)


def test_an_ended_game_is_recorded_and_stays_erased(saved):
    session = games(saved)
    make_a_match(session)
    session.record_if_over()
    assert saved.scores(SIX_MOVES) == []
    session.game.world.players[0].helps = 0
    session.play([(0, "$")])
    session.record_if_over()
    assert len(saved.scores(SIX_MOVES)) == 1
    session.erase()
    session.catch_up()
    session.record_if_over()
    assert saved.scores(SIX_MOVES) == []


@pytest.mark.parametrize("variant", [SIX_MOVES, LATE_START, TWO_AT_ONCE, QUESTS[2]])
def test_a_lost_game_is_explained_alike_after_a_reload(saved, variant):
    def explanation(game):
        game.wait()
        shown = game.flashback()
        if shown:
            board = shown.world.board
            return board.text(), [*map(board.is_original, shown.cells)], shown.cells, shown.path
        return game.hopeless_from

    draw = random.Random(1)
    for _ in range(3):
        session = games(saved, [variant])
        session.new_game(is_sure=True)
        while not session.game.over:
            session.play([(draw.choice(session.game.world.playing()), draw.choice("UDLR"))])
            session.game.world.settle()
        assert explanation(session.game) == explanation(saved.game(variant)) != 0


def test_a_death_by_skulls_is_shown_after_a_reload(saved):
    game = SwapGame(LATE_START, World(LATE_START.rules, parse_board("FOK/S@S/KSO")))
    game.play([(0, "D")])
    saved.keep_game(game)
    game.wait()
    before, after = game.flashback(), saved.game(LATE_START).flashback()
    assert (after.world.board.text(), after.cells) == (before.world.board.text(), before.cells)


def test_a_late_start_is_remembered_and_scored_apart(saved):
    session = games(saved, (SIX_MOVES, LATE_START))
    session.pick(1)
    assert (session.game.news(), session.game.score) == ("skulls", 0)
    make_a_match(session)
    session.new_game(is_sure=True)
    assert (len(saved.scores(LATE_START)), saved.scores(SIX_MOVES)) == (1, [])
    assert games(saved, (SIX_MOVES, LATE_START)).game.world.dropped == 140


def test_a_level_resumes_and_its_steps_are_recorded_once_it_is_cleared(saved):
    session = levels(saved)
    line = session.attempt.lesson.solution
    walk(session, line[:-1])
    session = levels(saved)
    assert (session.attempt.state.line, session.fewest_steps) == (line[:-1], [0, 0])
    walk(session, line[-1])
    session.go_on()
    assert (levels(saved).index, session.fewest_steps) == (1, [len(line), 0])
    session.erase()
    assert (levels(saved).index, levels(saved).fewest_steps) == (0, [0, 0])


def test_a_shown_level_earns_nothing_even_after_a_reload(saved):
    session = levels(saved)
    line = session.attempt.lesson.solution
    walk(session, line[0], is_shown=True)
    session = levels(saved)
    walk(session, line[1:])
    assert (session.attempt.status, session.fewest_steps) == ("met", [0, 0])
    session.go_on()
    assert (session.index, session.attempt.state.line) == (0, "")
