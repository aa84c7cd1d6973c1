"""Finish the game, and Play's variants, as a reader on a phone meets them."""

import json

import pytest
from playwright.sync_api import expect

from lasttile import deal
from lasttile.same.deals.stock import LADDER, LADDER_LISTS, proved_lines
from lasttile.same.ladder.climb import from_stock
from lasttile.same.ladder.progress import Place
from lasttile.same.ladder.rungs import RUNGS
from lasttile.same.rules.moves import read_spelt_moves
from lasttile.same.search.solver import search_for_clear
from tests.support.player import PlayPage

STOCK = list(proved_lines(LADDER).items())
UPRIGHT = list(proved_lines(LADDER_LISTS["upright"]).items())
PAGE = "practice/finish/"
rush = PlayPage.rush  # it works on any board


def rung_option(reader, rung):
    return reader.page.locator(f'.lt-ladder [value="{rung}"]')


@pytest.mark.thorough
def test_the_whole_ladder_is_climbed_with_no_solver_and_survives_export(reading, tmp_path):
    with reading(375) as reader:
        board = reader.open(PAGE).board("ladder")
        for rung in RUNGS:
            # With no link to the path, as on an author's site, Continue goes up a rung.
            reader.page.evaluate("document.querySelector('a[data-path]')?.remove()")
            position = from_stock(UPRIGHT, rung, 0, "upright")
            assert (board.position, board["verdict"]) == (position.board, "clearable")
            expect(board.button("Undo")).to_be_in_viewport(ratio=1)
            expect(board.root.locator(".lt-head")).to_be_in_viewport(ratio=1)
            board.play(position.line[0])
            if rung == 70:
                reader.page.reload()
                reader.wait_until_live()
                assert board.position == position.boards[1]
                reader.page.evaluate("document.querySelector('a[data-path]').remove()")
            rush(board, position.line[1:])
            expect(rung_option(reader, rung)).to_contain_text("✓")
            assert reader.page.evaluate("document.documentElement.scrollWidth") == 375
            board.press("Continue")
        assert board.position == from_stock(UPRIGHT, 171, 1, "upright").board
        assert not [url for url in reader.requests if "pyodide" in url]
        game = PlayPage(reader)
        game.tool("Scores").click()
        with reader.page.expect_download() as download:
            game.press("Export")
        download.value.save_as(tmp_path / "saves.txt")
    with reading() as reader:
        game = PlayPage(reader)
        game.tool("Scores").click()
        game.panel.locator('[type="file"]').set_input_files(tmp_path / "saves.txt")
        expect(game.panel).to_contain_text("Imported")
        assert reader.open(PAGE).board("ladder").position == from_stock(STOCK, 171, 1).board
        expect(rung_option(reader, 35)).to_contain_text("✓")


def test_a_slip_is_warned_of_and_a_shown_clear_does_not_count(reader):
    board, start = reader.open(PAGE + "#r1=50").board("ladder"), from_stock(STOCK, 50, 0)
    played, slip = next(
        (index, group[0])
        for index, before in enumerate(start.boards)
        for group in before.groups()
        if search_for_clear(before.take(*group[0])).status == "impossible"
    )
    board.play(*start.line[:played], slip)
    board.root.locator('[data-action="back"]').click(timeout=90_000)
    assert board.position == start.boards[played]
    rows = board["rows"]
    board.show_the_way()
    expect(board.root).not_to_have_attribute("data-rows", rows)
    board.press("Restart")
    rush(board, start.line)
    expect(board.notice).to_contain_text("doesn’t count")
    expect(rung_option(reader, 50)).not_to_contain_text("✓")
    board.press("Continue")
    assert board.position == from_stock(STOCK, 50, 1).board
    reader.page.evaluate("location.hash = 'r1=36'")
    expect(reader.page.locator(".lt-ladder")).to_contain_text("It names no size")
    reader.page.get_by_label("Start from").select_option("70")
    assert board.position == from_stock(STOCK, 70, 0).board


@pytest.mark.thorough
def test_past_the_stock_the_worker_finds_another_deal(reader):
    board = reader.open(PAGE + "#r1=171").board("ladder")
    for _ in STOCK:
        board.root.locator('[data-action="deal"]').dispatch_event("click")
    stocked = {deal(seed) for seed, _ in STOCK}
    for _ in range(120):
        if board.position not in stocked:
            break
        reader.page.wait_for_timeout(1000)
        board.press("New board")
    stored = json.loads(reader.page.evaluate("JSON.stringify(localStorage)"))
    [text] = [text for key, text in stored.items() if key.endswith("ladder-place:1:171")]
    position = Place.read(171, text.split(" ", 2)[2]).position
    assert board.position == position.board not in stocked
    rush(board, position.line)
    expect(rung_option(reader, 171)).to_contain_text("✓")


def test_play_deals_four_kinds_that_can_be_cleared_with_their_own_table_and_link(reader):
    game = PlayPage(reader)
    game.tool("New").click()
    game.press("4 kinds")
    game.press("A deal that can be cleared")
    lines = proved_lines("wide4c")
    [seed] = [seed for seed in lines if deal(seed, kinds=4) == game.position]
    expect(game.remark).to_have_text(f"Wide deal {seed} · 4 kinds, clearable")
    score = game.rush(read_spelt_moves(lines[seed]))[-1]
    expect(game.result).to_contain_text("A new best on Wide (4 kinds, clearable)!")
    game.press("Share")
    link = game.panel.locator('[data-field="deal"]').input_value()
    assert link.endswith(f"#d2=wide4c-{seed}")
    game.page.keyboard.press("Escape")
    assert game.table("Without hints") == [(score, "cleared", 0, 0)]
    game.tool("Scores").click()
    game.panel.get_by_label("Deals").select_option("4 kinds")
    expect(game.panel).to_contain_text("No game here yet.")
    assert [key for key in game.stored() if key.endswith(":first-clear:1:4")]
    assert not [url for url in reader.requests if "pyodide" in url]

    game.page.evaluate("location.hash = 'n1=upright3c'")
    expect(game.remark).to_contain_text("3 kinds, clearable")
    assert (game.position.height, len(game.position.counts())) == (16, 3)
    game.page.evaluate("location.hash = 'd2=wide4c-7'")
    expect(game.banner).to_contain_text("not one that this site has proved clearable")
    game.page.goto(link)
    expect(game.remark).to_contain_text(f"deal {seed} · 4 kinds, clearable · a repeat")
