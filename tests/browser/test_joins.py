"""The site as a whole: the ways between its sections, and the words that they share."""

import re

import pytest
from playwright.sync_api import expect

from lasttile.same.rules.deal import SHAPES
from tests.support.axe import violations
from tests.support.player import PlayPage


@pytest.fixture(scope="module")
def phone(reading):
    with reading(width=320) as reader:
        yield reader


def test_the_404_page_says_where_to_go(phone):
    page = phone.open("404.html", wait=False).page
    said = "heading => getComputedStyle(heading, '::after').content"
    assert "no page at this address" in page.locator("h1").evaluate(said)
    assert violations(page) == []
    assert phone.open("manual/", wait=False).page.locator("h1").evaluate(said) == "none"


def test_a_table_does_not_break_a_short_name(phone):
    page = phone.open("manual/lessons/", wait=False).page
    names = page.locator("td:first-child code").filter(has_text=re.compile(r"^\S{1,10}$"))
    lines = """codes => codes.map(code => {
        const range = new Range();
        range.selectNodeContents(code);
        return range.getClientRects().length;
    })"""
    assert set(names.evaluate_all(lines)) == {1}


def test_the_game_gives_a_shapes_rows_first_as_the_guide_does(phone):
    game = PlayPage(phone, "#d1=upright-3")
    game.new_game()
    for name, (rows, columns) in SHAPES.items():
        expect(game.panel.get_by_role("button", name=name).first).to_contain_text(
            f"{rows} × {columns}"
        )


def test_both_games_word_a_score_goal_alike(phone):
    expect(phone.open("how-to-play/").board("patient").root).to_contain_text("Reach 768 points")
    expect(phone.open("swap/").board("bomb").root).to_contain_text("Reach 70 points")
