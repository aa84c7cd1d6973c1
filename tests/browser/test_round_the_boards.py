"""The page round the boards: what instant navigation must bring up to date, and printing."""

import re

import pytest
from playwright.sync_api import expect

# For each board: its grid, its task, its tiles and the two axes, as they lie on the paper.
PRINTED = """boards => boards.map(board => {
    const box = selector => board.querySelector(selector).getBoundingClientRect().toJSON();
    const grid = board.querySelector(".lt-grid");
    const [rows, columns] = ["::before", "::after"].map(part => getComputedStyle(grid, part));
    const tiles = [...grid.querySelectorAll(".lt-tile[data-col]")];
    return {
        grid: box(".lt-grid"), task: box(".lt-caption"),
        tiles: tiles.map(tile => [tile.ariaLabel, tile.getBoundingClientRect().toJSON()]),
        rows: rows.content, row_height: parseFloat(rows.lineHeight), columns: columns.content,
    };
})"""


def test_the_pages_language_follows_instant_navigation(reader):
    page = reader.open("ja/how-to-play/").page
    page.evaluate("window.neverReloaded = true")
    for code in ("en", "es", "ja"):
        page.locator(f'a[hreflang="{code}"]').click()
        expect(page.locator("html")).to_have_attribute("lang", code)
        expect(page.locator("body")).to_have_attribute("lang", "en")  # the theme's words
    assert page.evaluate("window.neverReloaded")


@pytest.mark.parametrize("fragment", ["r1=", "n1="])
def test_a_link_from_the_path_opens_at_the_top_and_back_returns(reading, fragment):
    with reading(width=375) as reader:
        page = reader.open("path/").page
        link = page.locator(f'a[href*="#{fragment}"]').last
        link.scroll_into_view_if_needed()
        page.wait_for_function("history.state?.y > 500")  # Material has noted the place
        link.click()
        expect(link).to_have_count(0)
        reader.wait_until_live()
        assert page.evaluate("scrollY") == 0
        page.wait_for_function("history.state?.y === 0")
        release = reader.hold_back("**/path/")
        page.go_back()
        page.wait_for_timeout(300)  # a slow answer gives Material time to note the wrong scroll
        release()
        expect(link).to_be_in_viewport()


@pytest.mark.parametrize("path", ["strategy/falling/", "swap/"])
def test_a_lesson_prints_as_a_worksheet(reader, path):
    page = reader.open(path).page
    page.set_viewport_size({"width": 688, "height": 1016})  # A4, less its margins
    page.emulate_media(media="print")
    expect(page.locator("article :is(button, input, .md-button):visible")).to_have_count(0)
    boards = page.locator(".md-content__inner > .lt-board").evaluate_all(PRINTED)
    assert boards
    for board in boards:
        grid, task = board["grid"], board["task"]
        assert task["left"] > grid["right"]
        assert grid["top"] <= task["top"] < grid["top"] + 40
        for label, tile in board["tiles"]:
            said = map(int, re.search(r"column (\d+), row (\d+)", label).groups())
            printed = (tile["right"] - grid["left"], grid["bottom"] - tile["top"])
            assert printed == pytest.approx([board["row_height"] * each for each in said], abs=1)
        numbers = [str(number) for number in range(1, 41)]
        assert re.findall(r"\d+", board["columns"]) == numbers
        assert re.findall(r"\d+", board["rows"]) == numbers[::-1]
