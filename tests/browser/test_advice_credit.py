"""Advice that never loses a clear, and credit only where it is due."""

import pytest
from playwright.sync_api import expect

from lasttile.same.lesson.lesson import Lesson
from lasttile.swap.play.game import SwapGame
from lasttile.swap.rules.actions import act
from lasttile.swap.rules.variants import SIX_MOVES
from tests.support.lines import press
from tests.support.player import PlayPage
from tests.support.swap_bot import next_actions
from tests.support.swap_reader import SwapBoardOnPage, plant_game

PATIENT = {"timeout": 120_000}
STARRED = '[data-mark~="hint"]'


def stars_on(board):
    return int(board.root.locator(".lt-stars").get_attribute("data-stars"))


@pytest.mark.thorough
def test_following_every_hint_clears_a_wide_deal(reader):
    game = PlayPage(reader, "#d1=wide-3")
    game.hint()
    expect(game.root.locator("[data-mark~=rescue]")).to_have_count(1, **PATIENT)
    while not game.position.over:
        game.hint()
        assert game["verdict"] in (None, "clearable", "cleared")
    assert game["verdict"] == "cleared"


def test_a_game_is_shared_as_unaided_after_a_failed_coach_and_a_review(reader):
    reader.page.route("**/solver.*.js*", lambda route: route.abort())
    game = PlayPage(reader, "#d1=small-1995")
    game.tool("Coach").click()
    expect(game.button("Try again")).to_be_visible()
    score = game.finish()
    game.press("Review")
    game.tool("Close").click()
    game.press("Share")
    links = game.panel.locator("[data-field]").evaluate_all("all => all.map(one => one.value)")
    assert "#g1=small-1995-0-0-" in links[-1]
    game.page.keyboard.press("Escape")
    assert game.table("Without hints")[0][0] == score
    reader.faults.clear()


def test_restart_works_straight_after_a_starred_move(reader):
    board = reader.open("practice/sliding-02/").board("sliding-02")
    while not board.cells(STARRED):
        press(board, "hint")
    assert board.cells(STARRED) in board.position.groups()
    board.press("Restart")
    assert board.cells(STARRED) == []
    assert press(board, *Lesson.from_json(board["lesson"]).solution)[-1]["stars"] == 3


def test_a_reload_does_not_wipe_a_wrong_answer(reader):
    board = reader.open("practice/search-04/").board("search-04")
    safe = Lesson.from_json(board["lesson"]).solution[0]
    board.play(next(group[0] for group in board.position.groups() if safe not in group))
    reader.page.reload()
    reader.wait_until_live()
    board.play(safe)
    assert stars_on(board) == 2


def test_asking_for_the_guide_in_a_cascade_never_spends_a_life_on_a_bomb(reader):
    world, step = one_step_from_stuck()
    reader.page.clock.install(time=0)
    plant_game(reader, SIX_MOVES, world)
    reader.open("swap/six-moves/")
    reader.page.clock.pause_at(reader.page.evaluate("Date.now()") / 1000 + 3600)
    board = SwapBoardOnPage(reader, "six-moves")
    board.act(step)
    board.button("Hint").click()
    reader.page.clock.resume()
    expect(board.button("Bomb")).to_contain_text("6 left")
    board.button("Bomb").click()
    expect(board.root.locator(".lt-bomb")).not_to_have_count(0)


def one_step_from_stuck():
    """A game, and the step whose match leaves no other in reach."""
    world = SIX_MOVES.deal(0)
    while True:
        for step in next_actions(world):
            before = world.copy()
            act(world, 0, step)
            world.settle().events.clear()
        session = SwapGame(SIX_MOVES, world)
        session.wait()
        if session.is_stuck(0):
            return before, step
