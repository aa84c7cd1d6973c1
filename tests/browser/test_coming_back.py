"""Leaving a board for a lesson or another page, and finding it as it was."""

import pytest
from playwright.sync_api import expect

from lasttile.same.deals.stock import proved_lines
from lasttile.same.rules.moves import read_spelt_moves
from lasttile.site.lessons import load_lesson
from tests.support.axe import violations
from tests.support.player import PlayPage
from tests.support.reader import BoardOnPage, tiles_of
from tests.support.site import ROOT
from tests.support.swap_reader import SwapBoardOnPage


def away_and_back(reader):
    page, here = reader.page, reader.page.url
    page.locator(".md-tabs").get_by_text("Manual").dispatch_event("click")  # it may be hidden
    expect(page.locator("h1")).to_contain_text("Manual")
    page.go_back()
    expect(page).to_have_url(here)
    reader.wait_until_live()


def solution_of(name):
    return load_lesson(ROOT / f"lessons/{name}.yml").solution


@pytest.mark.parametrize(
    ("path", "name"),
    [("how-to-play/", "how-to-play/gravity"), ("strategy/lone-tiles/", "strategy/lone-tulip")],
)
def test_back_finds_a_lesson_as_it_was(reader, path, name):
    board, line = reader.open(path).board(name), solution_of(name)
    start = board["rows"]
    board.play(line[0])
    rows, caption = board["rows"], board.root.locator(".lt-caption").text_content()
    away_and_back(reader)
    assert (board["rows"], board.drawn()) == (rows, tiles_of(board.position))
    expect(board.root.locator(".lt-caption")).to_have_text(caption)
    board.button("Undo").click()
    assert board["rows"] == start
    board.play(*line)
    away_and_back(reader)
    assert board["rows"] == start  # a finished board is ready for another go


def test_back_finds_a_swap_lesson_as_it_was(reader):
    board = SwapBoardOnPage(reader.open("swap/"), "swap/carry-line")
    first, *rest = solution_of("swap/carry-line")
    board.act(first)
    rows, drawn = board["rows"], board.drawn()
    away_and_back(reader)
    assert (board["rows"], board.drawn()) == (rows, drawn)
    for step in rest:
        board.act(step)
    expect(board.root).to_have_attribute("data-goal", "met")


def test_a_puzzle_remembers_its_hints_and_the_next_one_takes_the_keyboard(reader):
    page, line = reader.open("practice/falling-01/").page, solution_of("practice/falling-01")
    board = BoardOnPage(page.locator(".lt-board"))
    board.press("Hint")
    board.press("Hint")
    board.play(line[0])
    away_and_back(reader)
    board.play(*line[1:])
    expect(board.root).to_have_attribute("data-goal", "met")
    assert board.root.locator(".lt-stars").get_attribute("data-stars") in ("1", "2")
    board.root.locator('[data-action="continue"]').press("Enter")
    expect(page).to_have_url(reader.site_url + "practice/falling-02/")
    expect(board.root.locator(".lt-grid")).to_be_focused()


def test_a_lesson_opens_over_the_game_and_leaves_it_as_it_was(reader):
    game = PlayPage(reader, "#d1=wide-3")
    game.play(game.position.groups()[0][0])
    before = game["rows"], game["score"]
    assert not [url for url in reader.requests if "/guided." in url]
    for close in ("button", "key"):
        game.tool("Info").click()
        game.panel.locator('[data-action="popup"]').first.click()
        reader.wait_until_live()
        lesson = reader.board("lone-tulip")
        lesson.play(solution_of("strategy/lone-tulip")[0])
        game.page.keyboard.press("u")
        lesson.play(*solution_of("strategy/lone-tulip"))
        assert lesson["verdict"] == "cleared"
        if close == "button":
            assert violations(game.page) == []
            game.page.get_by_role("button", name="Back to the game").click()
        else:
            game.page.keyboard.press("Escape")
        expect(lesson.root).to_have_count(0)
        expect(game.root.locator(".lt-grid")).to_be_focused()
        assert (game["rows"], game["score"]) == before


def test_on_a_page_with_no_link_onward_each_clear_leads_to_a_harder_deal(reader):
    game = PlayPage(reader, f"#d1=small3c-{min(proved_lines('small3c'))}")
    game.page.locator("a[data-continue]").evaluate("link => link.remove()")
    for kinds, onward in ((3, "Next: 4 kinds"), (4, "Next: 5 kinds"), (5, "Next: any deal")):
        expect(game.remark).to_contain_text(f"{kinds} kinds, clearable")
        seed = int(game.remark.text_content().split()[2])
        game.rush(read_spelt_moves(proved_lines(f"small{kinds}c")[seed]))
        expect(game.result.locator(".lt-buttons > *")).to_have_text([onward])
        assert kinds > 3 or violations(game.page) == []
        game.press(onward)
    expect(game.remark).not_to_contain_text("kinds")
