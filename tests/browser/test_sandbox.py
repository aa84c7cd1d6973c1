"""Making a board in the sandbox, and taking it away again. None of this needs the solver."""

import re
from itertools import accumulate

import pytest
from playwright.sync_api import expect

from lasttile import deal, parse_board
from lasttile.site.lessons import load_lesson
from tests.support.reader import Sandbox, tiles_of

TULIPS = parse_board(".TK/OOK/TTK")


def with_no_solver(reader):
    sandbox = Sandbox(reader.open("sandbox/"))
    sandbox.board.press("Warnings")
    yield sandbox
    assert [url for url in reader.requests if "pyodide" in url] == []


@pytest.fixture
def fresh(reader):
    yield from with_no_solver(reader)


@pytest.fixture(scope="module")
def sandbox(reading):
    """One tab, for the tests that bring a board of their own or need none."""
    with reading() as reader:
        yield from with_no_solver(reader)


def test_dealing_by_number_and_by_shape(sandbox):
    sandbox.deal(2**64 - 1, rows=3, columns=7, kinds=2)
    assert sandbox.board.position == deal(2**64 - 1, rows=3, columns=7, kinds=2)
    sandbox.page.get_by_label("Deal number").fill("")
    sandbox.press("Upright")
    seed = int(sandbox.message.inner_text().split()[1].rstrip(":"))
    assert sandbox.board.drawn() == tiles_of(deal(seed, rows=16, columns=9))


@pytest.mark.thorough
def test_the_largest_board_plays(sandbox):
    sandbox.deal(1, rows=40, columns=40, kinds=5)
    start = deal(1, rows=40, columns=40)
    move = start.groups()[0][0]
    sandbox.board.play(move)
    assert sandbox.board.drawn() == tiles_of(start.take(*move))
    assert sandbox.board.tile(0, 0).bounding_box()["width"] >= 24


def test_a_deal_past_the_limits_is_refused(sandbox):
    before = sandbox.board.position
    sandbox.deal(1, rows=41, columns=3, kinds=2)
    expect(sandbox.message).to_have_text("Rows must be a whole number from 1 to 40.")
    assert sandbox.board.position == before


def test_pasting_every_form(sandbox):
    for text in (
        "Tulips\n\t4\t2\n3\t3\t2\n4\t4\t2\n",
        ".🌷🏠\n🍊🍊🏠 # middle\n🌷🌷🏠",
        '"";"t";"k"/o;o;k/t;t;k',
        "3x3c4s2:0,4,2,3,3,2,4,4,2",
        "# padding\n" * 19_000 + ".42/332/442",
    ):
        sandbox.paste("11")
        sandbox.paste(text)
        assert sandbox.board.position == TULIPS


def test_a_bad_paste_names_its_fault_and_loses_nothing(sandbox):
    before = sandbox.board.position
    for text, words in (
        ("12\n1<b>", "Line 2, column 2: '<' is not a tile"),
        ("11\n1.", "floating"),
        ("1" * 41, "columns is over the limit of 40"),
        ("...", "no tiles"),
        ("1" * 1_100_000, "limit of 200 KB"),
    ):
        sandbox.paste(text)
        expect(sandbox.message).to_contain_text(words)
        assert sandbox.page.locator("textarea").input_value() == text
        assert sandbox.board.position == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_opening_a_file(sandbox, encoding):
    sandbox.paste("11")
    text = "Café\r\n,4,2\r\n3,3,2\r\n4,4,2\r\n"
    sandbox.choose(text.encode("cp1252"), "text/csv")
    expect(sandbox.message).to_contain_text("UTF-8")
    sandbox.choose(text.encode(encoding), "text/csv")
    expect(sandbox.board.root).to_have_attribute("data-rows", ".42/332/442")


def test_painting_by_click_drag_and_key(fresh):
    page = fresh.page
    fresh.press("Paint")
    fresh.press("Erase all")
    fresh.press("tulip")
    page.locator('[data-square="0,2"]').drag_to(page.locator('[data-square="1,2"]'))
    fresh.press("chick")
    page.locator('[data-square="3,0"]').click()
    for key in ("ArrowUp", "Enter", "ArrowRight", "2"):
        page.keyboard.press(key)
    fresh.press("Play this board")
    assert fresh.board.position == parse_board("..C./TTCK")


def test_a_paste_is_told_what_was_read_and_skipped(sandbox):
    sandbox.paste("My <b>board\n0 1 0\n1 0 0")
    expect(sandbox.message).to_have_text(
        "Loaded: 2 rows, 3 columns. Skipped line 1 as a title: 'My <b>board'."
        " 0 cannot be an empty cell here, so the kinds were counted from 0."
    )
    assert sandbox.board.position == parse_board("121/211")


def test_emoji_and_the_sites_own_links_can_be_pasted(sandbox):
    sandbox.paste("🟥🟥🟦\n🟩🟩🟦")
    expect(sandbox.board.root).to_have_attribute("data-rows", "112/332")
    sandbox.paste("https://example.org/play/#d2=small3-7")
    expect(sandbox.message).to_contain_text("9 rows, 16 columns")
    assert sandbox.board.position == deal(7, columns=16, kinds=3)


def test_a_pasted_board_keeps_its_colours_and_their_names_until_the_next(sandbox):
    sandbox.paste("🟥🟥🟦\n🟩🟩🟦")
    red, green, blue = sandbox.colour_at(0, 1)
    assert red > 2 * max(green, blue)
    sandbox.board.play((0, 1))
    expect(sandbox.board.spoken).to_contain_text("red tiles")
    sandbox.paste("1199")
    sandbox.board.play((0, 0))
    expect(sandbox.board.spoken).to_contain_text("frogs")
    assert sandbox.board.position == parse_board("99")


def test_an_unfinished_painting_survives_a_reload(fresh):
    page = fresh.page
    fresh.paste("11/22/33")
    fresh.press("Paint")
    fresh.press("tulip")
    page.locator('[data-square="0,2"]').click()
    fresh.press("eraser")
    page.locator('[data-square="0,1"]').click()
    page.reload()
    expect(page.locator('[data-square="0,2"]')).to_have_attribute("aria-label", re.compile("tulip"))
    expect(page.locator('[data-square="0,1"]')).to_have_attribute("aria-label", re.compile("empty"))
    fresh.press("Play this board")
    assert fresh.board.position == parse_board(".1/42/33")
    page.reload()
    expect(fresh.board.root).to_have_attribute("data-rows", ".1/42/33")
    expect(fresh.board.root).to_be_visible()


def test_a_link_carries_the_board_and_a_reload_keeps_it(sandbox):
    sandbox.paste(str(TULIPS))
    sandbox.press("Share")
    link = sandbox.page.get_by_label("A link to this board").input_value()
    assert link.endswith("/some-repo/sandbox/#b1=r3c3-042-332-442")
    sandbox.press("Copy link")
    expect(sandbox.message).to_have_text(re.compile("Copied|The link is selected"))
    sandbox.page.reload()
    expect(sandbox.board.root).to_have_attribute("data-rows", ".42/332/442")
    sandbox.page.evaluate("location.hash = 'b1=11-22'")
    expect(sandbox.board.root).to_have_attribute("data-rows", "11/22")
    expect(sandbox.message).to_have_text("Opened from the link: 2 rows, 2 columns.")


def test_a_broken_link_gets_a_message(sandbox):
    before = sandbox.board.position
    for fragment, words in (
        ("'b1=12-1'", "ragged"),
        ("'b1=<img src=x>'", "other than tiles"),
        ("'b1%3Dr3c2-11-22'", "cut short"),
        ("'b3=11'", "newer version"),
        ("'b1=' + '1'.repeat(1_100_000)", "too long"),
    ):
        sandbox.page.evaluate(f"() => {{ location.hash = {fragment} }}")
        expect(sandbox.message).to_contain_text(words)
        assert sandbox.board.position == before


def test_an_exported_lesson_is_proved(fresh):
    board, start = fresh.board, fresh.board.position
    board.press("Label")
    while not board.cells('[data-mark~="loses"]'):
        board.play(board.cells('[data-mark~="keeps"]')[-1])
    played = board.position
    board.play(board.cells('[data-mark~="loses"]')[0])
    board.button("Undo").click()
    fresh.press("Share")
    with fresh.page.expect_download() as download:
        fresh.press("Export as a lesson")
    expect(fresh.message).to_contain_text("It has 1 mistake")
    lesson = load_lesson(download.value.path())
    assert (lesson.board, lesson.goal.name, len(lesson.mistakes)) == (start, "clear", 1)
    assert played in accumulate(lesson.solution, lambda at, move: at.take(*move), initial=start)
