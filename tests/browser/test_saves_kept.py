"""Saves outlast the clock's wraps, a change of profile, other tabs and other versions."""

import json
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from lasttile.core.entries import Entry
from lasttile.core.saves_file import read_file
from lasttile.site.lessons import load_lesson
from lasttile.swap.rules.guide import Guide
from lasttile.swap.rules.variants import QUESTS, SIX_MOVES
from tests.support.course import puzzle
from tests.support.player import PlayPage
from tests.support.reader import Reader
from tests.support.site import ROOT, build, served
from tests.support.swap_bot import next_actions, play_out
from tests.support.swap_reader import SwapBoardOnPage, plant, plant_game
from tests.support.wrapped import WRAPPED_ENTRIES, WRAPPED_FILE

PREFIX = "lasttile:/some-repo/:"
FILL = """const { setItem } = Storage.prototype;
window.isFull = true;
Storage.prototype.setItem = function (key, text) {
    if (isFull && key.startsWith('lasttile')) throw new DOMException('full', 'QuotaExceededError');
    setItem.call(this, key, text);
};"""


def new_tab(reader):
    return Reader(reader.page.context, reader.site_url)


def store_in(reader, entries, prefix=PREFIX):
    reader.page.goto(reader.site_url + "404.html")
    texts = {prefix + name: packed for name, packed in entries.items()}
    reader.page.evaluate(
        "json => { Object.assign(localStorage, JSON.parse(json)) }", json.dumps(texts)
    )


def move(game, count=1):
    for _ in range(count):
        before = game.position
        game.play(before.groups()[0][0])
        assert game.position != before
    return game.position


def open_swap(reader, name):
    return SwapBoardOnPage(reader.open(f"swap/{name}/"), name)


def exported(board):
    board.control("Scores").click()
    with board.page.expect_download() as download:
        board.button("Export").click()
    board.page.keyboard.press("Escape")
    return download.value.path().read_text("utf-8")


def import_into(board, text, words="Imported"):
    board.control("Scores").click()
    file = {"name": "saves.txt", "mimeType": "text/plain", "buffer": text.encode()}
    board.root.locator('[type="file"]').set_input_files(file)
    expect(board.root.locator(".lt-saves .lt-outcome")).to_contain_text(words)
    board.page.keyboard.press("Escape")


@pytest.mark.thorough
def test_across_four_wraps_the_latest_game_opens_and_an_old_export_replaces_nothing(reader):
    clock, day = reader.page.context.clock, datetime(2027, 2, 8, tzinfo=UTC)
    store_in(reader, WRAPPED_ENTRIES)
    clock.set_system_time(day)
    game = PlayPage(reader)
    expect(game.remark).to_contain_text("Small deal 5")
    move(game)
    swap = open_swap(reader, "six-moves")
    swap.act("L")
    rows, files, game = swap["rows"], [WRAPPED_FILE], PlayPage(reader)
    for seed in range(11, 16):
        move(game)
        files.append(exported(game))
        day += timedelta(days=41)
        clock.set_system_time(day)
        move(game)
        game.new_game()
        game.panel.get_by_label("Or a deal by its number").fill(str(seed))
        game.page.keyboard.press("Enter")
        position = move(game)
        # A swap save has no moves to show that it came before ours, so the first is kept beside it.
        is_first = files[-2] == WRAPPED_FILE
        import_into(game, files[-2], "Imported 1 item" if is_first else "all of that already")
        game.page.close()
        game = PlayPage(new_tab(reader))
        assert game.position == position
    latest = max(entry.rank for entry in read_file(exported(game)))
    assert 0 <= latest - day.timestamp() * 1000 < 3_600_000
    assert open_swap(game.reader, "six-moves")["rows"] == rows


@pytest.mark.thorough
def test_every_kind_of_save_moves_to_a_fresh_profile(reading):
    swaps = ("clear-out", "quests", "two-at-once", "six-moves")
    with reading() as reader:
        reader.open("practice/counters-02/").board("counters-02").play(
            *puzzle("counters-02").solution
        )
        game = PlayPage(reader, "#d1=small-2")
        score = game.finish()
        game.new_game()
        game.panel.get_by_role("button", name="Large").click()
        game.press("New deal")
        plant(reader, "hinted:1:small-9", "")  # a real hint would wait for the solver
        position, rows = move(game), {}
        world = SIX_MOVES.deal(1)
        plant_game(reader, SIX_MOVES, world)
        for name in swaps:
            board = open_swap(reader, name)
            if name == "clear-out":
                board.act(load_lesson(ROOT / "lessons/swap/clear-out/01.yml").solution)
                board.press("Levels", "Level 3")
            elif name == "quests":
                board.press("Quests", "Quest 2")
            elif name == "six-moves":
                board.act(Guide(world, 0).finish())
                board.wait_until_still()
                board.press("New game")
                board.button("Give up").click()
            dealt = board["rows"]
            board.act("R" if name == "clear-out" else "L")
            expect(board.root).not_to_have_attribute("data-rows", dealt)
            board.wait_until_still()
            rows[name] = board["rows"]
        text = exported(board)
    assert {entry.name.split(":")[0] for entry in read_file(text)} == {
        *("games", "scores", "played", "hinted", "choices", "stars", "course"),
        *("swap-game", "swap-score", "swap-level", "swap-place"),
    }
    with reading() as reader:
        PlayPage(reader)
        boards = [open_swap(reader, name) for name in swaps]
        import_into(boards[-1], text)
        assert boards[-1]["rows"] == rows["six-moves"]
        assert set(text.splitlines()[1:-1]) - set(exported(boards[-1]).splitlines()) <= {
            line
            for line in text.splitlines()
            if line.split(" ")[1:2] == ["0"]  # untouched deals
        }
        assert {name: open_swap(reader, name)["rows"] for name in swaps} == rows
        game = PlayPage(new_tab(reader))
        assert (game.position, game.table("Small", "Without hints")[0][0]) == (position, score)
        expect(reader.open("practice/").page.locator('a[data-stars="3"]')).to_have_count(1)


@pytest.mark.thorough
def test_closing_a_link_in_a_second_tab_catches_up_with_the_first(reader):
    one = PlayPage(reader, "#d1=wide-2")
    move(one, 4)
    other = PlayPage(new_tab(reader), "#g1=small-1995-1-h-aaacbecccgdcecfbCbbc-10")
    position = move(one, 10)
    other.press("Close")
    assert other.position == position == PlayPage(new_tab(reader)).position
    assert (
        len([key for key in one.stored() if ":games:" in key and "wide-2-" in one.stored()[key]])
        == 1
    )


def test_a_score_has_the_local_date_and_is_written_once_there_is_room(reading):
    with reading(timezone_id="Pacific/Auckland") as reader:
        reader.page.clock.set_system_time(datetime(2027, 3, 4, 20, tzinfo=UTC))
        game = PlayPage(reader, "#d1=small-2")
        game.page.evaluate(f"() => {{ {FILL} }}")
        score = game.finish()
        expect(game.banner).to_contain_text("cannot save")
        game.page.evaluate("isFull = false")
        game.reload()
        assert game.table() == [(score, "", 0, 0)]
        game.tool("Scores").click()
        expect(game.panel.locator("tbody")).to_contain_text("2027-03-05")


@pytest.mark.thorough
def test_an_export_is_whole_among_very_many_keys(reading):
    entries = [Entry(f"stars:1:practice/a-long-name-{number}", 1, "") for number in range(7001)]
    with reading() as reader:
        store_in(reader, {entry.name: entry.packed() for entry in entries})
        store_in(reader, dict.fromkeys(map(str, range(6000)), ""), "another site " * 6)
        text = exported(open_swap(reader, "six-moves"))
    assert text.count("\nstars:") == 7001
    with reading() as reader:
        import_into(open_swap(reader, "six-moves"), text, "Imported 7")


def test_giving_up_keeps_the_score_and_a_quest_left_at_once_is_ticked(reader):
    quest, world = QUESTS[0], SIX_MOVES.deal(1)
    seed = next(seed for seed in range(30) if quest.goal.is_met_by(play_out(quest, seed)[0]))
    ahead = quest.deal(seed)
    while not quest.goal.is_met_by(ahead):
        before, step = ahead.copy(), next_actions(ahead)[0]
        ahead.step(0, step)
        ahead.settle()
    plant_game(reader, quest, before)
    plant_game(reader, SIX_MOVES, world)
    board = open_swap(reader, "six-moves")
    board.act(Guide(world, 0).finish())
    board.wait_until_still()
    best = int(board["score"])
    board.press("New game", "Give up", "Scores")
    expect(board.root.locator(".lt-table b")).to_have_text([f"{best:,}"])

    reader.page.clock.install()
    board = open_swap(reader, "quests")
    reader.page.clock.pause_at(reader.page.evaluate("Date.now()") / 1000 + 60)
    board.act(step)
    assert board["busy"] == ""
    board.press("Quests", "Quest 2")
    board.press("Quests")
    expect(board.button("Quest 1, done")).to_be_visible()


@pytest.mark.thorough
def test_mikes_versions_share_saves_and_other_sites_do_not(visiting, tmp_path):
    project, www = tmp_path / "project", tmp_path / "www"
    (project / "docs").mkdir(parents=True)
    (project / "docs/play.md").write_text("# Play\n\n@play\n")
    (project / "mkdocs.yml").write_text(
        "site_name: S\ntheme: {name: material, font: false}\nplugins: [lasttile]\n"
    )
    with served(www) as root:
        build(project, www / "2.0", root + "2.0/", env={"MIKE_DOCS_VERSION": "2.0"})
        shutil.copytree(www / "2.0", www / "3.0")
        (www / "versions.json").write_text('[{"version": "2.0", "aliases": ["latest"]}]')
        with visiting(root + "2.0/") as reader:
            for path, part in (("1.0", "small-2-"), ("latest", "small-1-"), ("other", "small-5-")):
                entries = {name: text for name, text in WRAPPED_ENTRIES.items() if part in text}
                store_in(reader, entries, f"lasttile:/{path}/:")
            game = PlayPage(reader)
            expect(game.remark).to_contain_text("Small deal 2")
            assert len(game.table()) == 2
            position = move(game)
            assert PlayPage(Reader(reader.page.context, root + "3.0/")).position == position
