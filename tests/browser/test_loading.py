"""Before Python is ready, when it never is, and from page to page."""

import re

import pytest
from playwright.sync_api import expect

from lasttile import parse_board
from tests.support.lines import press
from tests.support.reader import tiles_of
from tests.support.site import home_link
from tests.support.thorough import sampled

WELCOME = parse_board("FOCCFO/OOFFFF/TOTKKO/TTTKCC")


def test_boards_show_without_javascript(reading):
    with reading(java_script_enabled=False) as reader:
        board = reader.open("", wait=False).board("welcome")
        reader.page.wait_for_load_state()
        assert (board["state"], board["verdict"]) == ("static", "clearable")
        assert board.drawn() == tiles_of(WELCOME)
        expect(board.root.locator(".lt-controls")).to_be_hidden()


def test_early_input_is_played_once_python_is_ready_and_nothing_shifts(reader):
    release = reader.hold_back("**/*.wasm")
    board = reader.open("", wait=False).board("welcome")
    board.play((0, 0), (1, 0), (0, 2))  # the second tap is on the group that the first one takes
    board.tile(4, 0).click(delay=700)
    expect(board.notice).to_contain_text("waking up")
    box = board.root.bounding_box()
    assert (board["state"], board.position) == ("static", WELCOME)
    release()
    reader.wait_until_live()
    assert board.position == WELCOME.take(0, 0).take(0, 0)
    assert (board.root.bounding_box(), board["tone"]) == (box, None)


@pytest.mark.parametrize("answer", sampled(["abort", "404", "a web page"], 3))
@pytest.mark.parametrize("file", ["*.wasm", "core.js", "micropython.mjs", "engine.*"])
def test_a_failed_load_says_so_and_a_retry_mends_it(reader, file, answer):
    def spoil(route):
        if answer == "abort":
            route.abort()
        else:
            status = 404 if answer == "404" else 200
            route.fulfill(status=status, content_type="text/html", body="<h1>Sign in</h1>")

    reader.page.route(f"**/{file}", spoil)
    board = reader.open("", wait=False).board("welcome")
    expect(board.root).to_have_attribute("data-state", "failed")
    expect(board.notice).to_contain_text("could not load")
    assert board.drawn() == tiles_of(WELCOME)
    reader.page.unroute(f"**/{file}")
    board.button("Retry").click()
    expect(board.root).to_have_attribute("data-state", "live")
    reader.faults.clear()


def test_a_retry_while_offline_keeps_the_page(reader):
    reader.page.route("**/engine.*", lambda route: route.abort())
    board = reader.open("", wait=False).board("welcome")
    board.button("Retry").click()
    expect(board.notice).to_contain_text("Are you online?")
    reader.faults.clear()


def test_a_stalled_download_says_so_and_recovers_if_it_ends(reader):
    reader.page.clock.install()
    release = reader.hold_back("**/*.wasm")
    board = reader.open("", wait=False).board("welcome")
    board.play((0, 0))
    reader.page.clock.fast_forward(30_000)
    expect(board.root).to_have_attribute("data-state", "failed")
    release()
    reader.wait_until_live()
    assert (board.position, board["tone"]) == (WELCOME.take(0, 0), None)


def test_boards_survive_instant_navigation_and_back(reader):
    page = reader.open("manual/", wait=False).page
    page.wait_for_load_state("networkidle")
    assert [url for url in reader.requests if "wasm" in url] == []
    page.evaluate("window.neverReloaded = true")

    def check(name):
        board = reader.board(name)
        expect(board.root).to_have_attribute("data-state", "live")
        press(board, "restart")  # Back finds it as it was left
        start = board.position
        board.play((0, 0))
        assert board.position == start.take(0, 0)
        board.show_the_way()  # left running, to be stopped by leaving

    page.locator(".md-header .md-logo").click()
    check("welcome")
    page.get_by_role("link", name=home_link("how-to-play.md")).first.click()
    for _ in range(3):
        check("aim")
        page.go_back()
        check("welcome")
        page.go_forward()
    assert page.evaluate("window.neverReloaded")
    assert len([url for url in reader.requests if url.endswith(".wasm")]) == 1


def test_boards_print_and_the_rule_card_prints_alone(guide):
    def pages():
        return len(re.findall(rb"/Type /Page\b", guide.page.pdf()))

    guide.page.emulate_media(media="print")
    board = guide.board("aim")
    assert board.drawn() == tiles_of(board.position)
    assert board.tile(0, 0).evaluate("tile => getComputedStyle(tile).printColorAdjust") == "exact"
    guide.page.emulate_media(media="null")
    guide.page.evaluate("window.print = () => {}")
    guide.page.get_by_role("button", name="Print this card").click()
    assert pages() == 1
    assert pages() > 5
