"""Hint, the coach and Watch in the full game, through the worker's own jobs, with no browser."""

import random

import pytest

from lasttile.core.store import Store
from lasttile.same.deals.stock import proved_lines
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.game import Deal
from lasttile.same.play.review import Review
from lasttile.same.play.saved_games import SavedGames
from lasttile.same.play.view.commentary import review_scene, watch_notice
from lasttile.same.play.view.playing import add_game, advice_scene, hinted_move
from lasttile.same.play.watch import ComputersGame
from lasttile.same.rules.moves import read_spelt_moves
from lasttile.same.search.budget import advance
from lasttile.same.worker import Worker
from tests.engine.test_current_game import Tab
from tests.engine.test_hints import SEEDS, slow_device  # noqa: F401
from tests.support.medium import Medium
from tests.support.naive_plans import NAMES, Tracked
from tests.support.thorough import sampled

STOCK = {"wide5c": {str(seed): line for seed, line in proved_lines("wide5c").items()}}
PROVED = sorted(proved_lines("wide5c"))


class Player:
    def __init__(self, dealt, medium=None):
        self.medium, self.worker, self.searches = medium or Medium(), Worker(), 0
        self.current = CurrentGame(SavedGames(Store(self.medium), lambda limit: 0), Tab(), STOCK)
        self.current.open_deal(dealt)
        self.coach, self.game = self.current.coach, self.current.game

    def answer(self, question):
        self.searches += 1
        return question.read_answer(advance(self.worker.job_for(question.to_json()), lambda: True))

    def scene(self):
        """Once the solver has nothing left to do."""
        while question := self.coach.next_question():
            self.coach.record(question, self.answer(question))
        scene = advice_scene(self.coach, thinking=False)
        return add_game(scene, self.current.session, False, "2027-01-01")

    def press_hint(self):
        move = hinted_move(self.scene())
        if move:
            self.current.move(move)
        else:
            self.coach.ask_for_hint()
        return self.scene()

    def follow_hints(self, moves=999):
        while not self.game.state.over and self.game.history.index < moves:
            notice = self.press_hint().notice
            if notice and notice.tone == "hint":
                check_names_its_tile(notice, self.game.state.board)

    def stray_until_warned(self, draws):
        while not (self.scene().notice or self.game.state.over):
            self.current.move(draws.choice(self.game.state.board.groups())[0])


def check_names_its_tile(notice, board):
    if "rescue" in notice.marks:
        [tile] = notice.marks["rescue"]
        assert NAMES[board.kind_at(*tile)] in notice.text
        assert all(
            board.kind_at(*at) == board.kind_at(*tile) for at in notice.marks.get("partner", [])
        )
    else:
        position = Tracked(board)
        assert set(position.cells) == set().union(*position.groups())  # no tile is lone
        assert NAMES[board.kind_at(*notice.marks["hint"][0])] in notice.text


@pytest.mark.slow
@pytest.mark.parametrize("seed", sampled(SEEDS, 10))
def test_following_every_hint_clears_a_wide_deal_and_each_names_its_tile(seed):
    player = Player(Deal("wide", seed))
    player.press_hint()
    searches = player.searches
    player.follow_hints()
    assert (player.game.state.board.tiles_left, player.searches) == (0, searches)


def test_a_hint_gives_the_tile_then_its_partner_then_the_move_and_then_plays_it():
    player = Player(Deal("wide5c", PROVED[0]))
    steps = [player.press_hint().all_marks() for _ in range(3)]
    assert list(map(sorted, steps)) == [
        ["rescue"],
        ["partner", "rescue"],
        ["hint", "partner", "rescue"],
    ]
    assert player.game.line == ""
    player.press_hint()
    assert player.game.state.group == steps[-1]["hint"]


@pytest.mark.parametrize("seed", sampled(PROVED[:30], 10))
def test_a_deal_from_the_stock_needs_no_solver_for_its_verdicts_and_hints(seed):
    player = Player(Deal("wide5c", seed))
    player.current.flip("coach")
    player.follow_hints()
    assert (player.game.state.board.tiles_left, player.searches) == (0, 0)


def test_the_stocks_line_is_picked_up_after_a_reload_among_its_plans():
    first = Player(Deal("wide5c", PROVED[0]))
    first.follow_hints(moves=12)
    assert first.game.line != STOCK["wide5c"][str(PROVED[0])][:24]
    again = Player(first.game.deal, first.medium)
    assert again.game.line == first.game.line
    again.follow_hints()
    assert (again.game.state.board.tiles_left, again.searches) == (0, 0)


def test_a_lone_tile_shows_its_partner_only_to_a_reader_who_has_asked_for_advice():
    player = Player(Deal("wide5c", PROVED[0]))
    board = player.game.state.board
    tile = next((x, 0) for x in range(board.width) if not board.group_at(x, 0))
    assert player.coach.partner(tile) is None
    player.current.flip("coach")
    partner = player.coach.partner(tile)
    assert (board.kind_at(*partner), partner == tile) == (board.kind_at(*tile), False)


@pytest.mark.parametrize("seed", sampled(PROVED[:12], 6))
def test_every_warning_marks_tiles_and_its_why_and_its_review_show_the_way(seed):
    player = Player(Deal("wide5c", seed))
    for move in read_spelt_moves(STOCK["wide5c"][str(seed)]):
        if player.game.state.board.tiles_left > 80:
            player.current.move(move)
    player.current.flip("coach")
    player.stray_until_warned(random.Random(seed))
    scene, states = player.scene(), player.game.states
    assert scene.notice.tone in ("warning", "doubt")
    assert any(scene.all_marks().values())
    assert [button[0] for button in scene.row()] == ["back", "why"]
    frames = player.coach.setback().frames()
    assert frames
    assert all(frame.marked.cells and frame.states[0] is states[0] for frame in frames)

    review = Review(player.game, player.coach.analysis)
    turn = review.turning_point
    review.hints.more(states[turn])
    check_names_its_tile(review_scene(review, turn, False, True).notice, states[turn].board)

    player.current.undo(player.coach.moves_back)
    player.follow_hints()
    assert player.game.state.board.tiles_left == 0


def test_a_save_with_the_released_hints_switch_on_gives_hints_for_points():
    first = Player(Deal("wide5c", PROVED[0]))
    first.current.flip("hints")
    first.current.move(first.game.state.board.groups()[0][0])
    scene = Player(first.game.deal, first.medium).scene()
    assert (scene.pressed["hints"], list(scene.all_marks())) == (True, ["hint"])


def test_watch_tells_a_known_clear_plan_by_plan():
    player = Player(Deal("wide5c", PROVED[1]))
    computer, titles = ComputersGame(player.game.deal, player.coach.analysis, False), []
    while not computer.game.state.over:
        index = computer.game.history.index
        notice = watch_notice(computer, index, 0)
        check_names_its_tile(notice, computer.game.state.board)
        assert computer.next_question(1) is None
        computer.play_to(index + 1)
        assert computer.game.state.group == notice.marks["hint"]
        assert watch_notice(computer, index, 0).text == notice.text
        titles.append(notice.title)
    assert computer.game.state.board.tiles_left == 0
    assert 10 < len(set(titles)) < len(titles) / 1.5


@pytest.mark.parametrize("for_points", [False, True])
def test_watch_searches_for_a_deal_that_it_does_not_know(for_points):
    player = Player(Deal("small3", 1))
    computer = ComputersGame(player.game.deal, player.coach.analysis, for_points)
    assert computer.choose_move() is None
    question = computer.next_question(1)
    computer.record(question, player.answer(question))
    assert bool(computer.hint_at(0)) != for_points
    computer.play_to(999)
    assert computer.game.state.board.tiles_left == 0
