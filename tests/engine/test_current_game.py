"""Which game opens, what counts as hinted or a repeat, and when a score is entered."""

import random

import pytest

from lasttile.core.store import Store
from lasttile.core.verdict import Finding
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.game import Deal
from lasttile.same.play.record import Record
from lasttile.same.play.saved_games import SavedGames
from lasttile.same.play.view.playing import advice_scene
from tests.support.medium import Medium

DEAL = Deal("small", 1995)


class Tab:
    id = None
    shape = "wide"

    def local_date(self):
        return "2027-01-02"

    def fitting_shape(self):
        return self.shape

    def game_id(self):
        return self.id

    def after_drawing(self, action):
        action()

    def remember_game(self, id):
        self.id = id


@pytest.fixture
def open_tab():
    backend, draw = Medium(), random.Random(0)
    return lambda tab=None: CurrentGame(
        SavedGames(Store(backend), draw.randrange), tab or Tab(), {}
    )


@pytest.fixture
def current(open_tab):
    current = open_tab()
    current.begin(DEAL)
    return current


def play(current, moves=999, **how):
    for _ in range(moves):
        if groups := current.game.state.board.groups():
            current.move(groups[0][0], **how)


def scores(current, hinted):
    return [score for _, score, _ in current.saved.table("small", hinted)]


def test_a_tab_opens_its_own_game_and_a_new_tab_only_an_unfinished_one(open_tab, current):
    play(current, 2)
    assert open_tab().session.id == current.session.id
    play(current)
    assert open_tab(current.tab).session.id == current.session.id
    assert open_tab().game.line == ""


def test_a_link_carries_on_its_unfinished_game_and_a_new_go_is_a_repeat(current):
    play(current, 2)
    first = current.session
    current.begin()
    current.open_deal(DEAL)
    assert (current.session.id, current.session.repeat) == (first.id, False)
    current.begin(DEAL)
    assert (current.game.line, current.session.repeat) == ("", True)


def test_a_deal_that_was_only_looked_at_is_no_repeat(current):
    current.begin(DEAL)
    play(current, 1)
    assert not current.session.repeat


def test_a_score_is_entered_at_the_end_and_never_for_practice(current):
    play(current, 3)
    assert scores(current, False) == []
    play(current)
    score, line = current.game.score, current.game.line
    current.practise(3)
    assert current.game.line == line[:6]
    play(current)
    assert (scores(current, False), scores(current, True)) == ([score], [])


@pytest.mark.parametrize("solver_is_ready", [False, True])
def test_the_coach_counts_as_help_only_once_the_solver_works(current, solver_is_ready):
    current.flip("coach")
    play(current, solver_is_ready=solver_is_ready)
    assert scores(current, solver_is_ready) == [current.game.score]
    assert scores(current, not solver_is_ready) == []
    assert current.may_advise(solver_is_unavailable=True) == solver_is_ready


def test_advice_after_the_end_marks_only_later_games(current):
    play(current)
    current.note_advice()
    assert not current.session.hinted
    current.begin(DEAL)
    assert current.session.record().marks == "hr"


def test_a_game_from_a_table_brings_back_that_its_deal_was_seen_and_hinted(current):
    current.note_opened(Record(Deal("wide", 7), "", 0, "h"))
    current.begin(Deal("wide", 7))
    assert current.session.record().marks == "hr"


def test_coming_back_takes_up_another_tabs_moves(open_tab, current):
    play(current, 1)
    other = open_tab()
    play(other, 2)
    current.catch_up()
    assert (current.game.line, current.session.repeat) == (other.game.line, False)


def test_a_chosen_shape_is_kept_unless_it_suits_the_screen(current):
    current.choose_shape("large")
    assert current.default_shape == "large"
    current.choose_shape("wide")
    current.tab.shape = "upright"
    assert current.default_shape == "upright"


def test_the_coach_offers_the_way_back_but_not_across_a_potion(current):
    current.flip("coach")
    play(current, 3)
    coach, states = current.coach, current.game.states
    coach.analysis.record(states[1], None, Finding("clearable", states[1].board.groups()[-1][:1]))
    coach.analysis.record(states[2], None, Finding("impossible"))
    assert advice_scene(coach, thinking=False).notice.offer == "Go back 2 moves (−20)"
    current.move((0, 0), is_potion=True)
    assert (coach.statuses, coach.moves_back) == (["unknown"], 0)
    assert coach.next_question().state is current.game.state
