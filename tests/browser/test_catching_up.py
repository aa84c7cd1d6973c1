"""Whatever changes the store or the date, a tab that was kept shows what a fresh one would."""

import datetime
import time

import pytest
from playwright.sync_api import expect

from lasttile.core.days import day_number
from lasttile.core.finished import FinishedBoards
from lasttile.core.progress import Progress
from lasttile.core.saves_file import write_file
from lasttile.core.store import Store
from lasttile.same.course.rating import Rating
from lasttile.same.deals.stock import LADDER, proved_lines
from lasttile.same.ladder.climb import from_stock
from lasttile.same.ladder.progress import LadderProgress, Place
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.missed import OwnPosition, OwnPuzzles
from lasttile.same.play.game import Deal, FullGame
from lasttile.same.play.saved_games import SavedGames
from lasttile.site.lessons import load_lesson
from lasttile.swap.play import saved_games as swap
from lasttile.swap.play.game import SwapGame
from lasttile.swap.rules.variants import SIX_MOVES
from tests.support.medium import Medium
from tests.support.reader import BoardOnPage, Reader, Sandbox
from tests.support.site import ROOT
from tests.support.swap_bot import next_actions
from tests.support.swap_reader import SwapBoardOnPage

PREFIX = "lasttile:/some-repo/:"
NOON = datetime.datetime(2027, 1, 15, 12, tzinfo=datetime.UTC)
DAY = datetime.timedelta(days=1)
STOCK = list(proved_lines(LADDER).items())
SHOWN = """selector => [...document.querySelectorAll(selector)].map(part =>
    part.dataset.rows ?? part.dataset.stars ?? part.dataset.status ?? part.textContent)"""


# Each leaves the store as a reader would after so many steps, from 0 to 4.


def main_game(store, steps):
    saved = SavedGames(store, int)
    session = saved.resume(saved.games()[0][0]) if steps else None
    session = session or saved.begin(FullGame(Deal("small", 2)), set())
    session.game.take(session.game.state.board.groups()[0][0])
    saved.save(session)


def swap_game(store, steps, seed=1):
    saved = swap.SavedGames(store)
    game = saved.game(SIX_MOVES) or SwapGame(SIX_MOVES, SIX_MOVES.deal(seed))
    for action in next_actions(game.world):
        game.play([(0, action)])
    saved.keep_game(game)
    return game.world.settle().board.text()


def clear_out(store, steps):
    level, saved = "swap/clear-out/08", swap.SavedGames(store)
    saved.place("swap/clear-out")
    line = load_lesson(ROOT / f"lessons/{level}.yml").solution
    saved.keep_place("swap/clear-out", [level, line[:steps]])


def ladder(store, steps):
    progress = LadderProgress(store)
    place = progress.place(70) or Place(0, from_stock(STOCK, 70, 0))
    place.moves = place.position.line[: steps + 1]
    progress.save(place)


def stars(store, steps):
    Progress(store).award("practice/falling-01", steps)
    Progress(store).award(f"practice/falling-0{steps + 1}", steps)


def daily(store, steps):
    Progress(store).award(f"daily/{(NOON - steps * DAY).date()}", 3)


def missed(store, steps):
    row = "-".join("11221" + "33" + "3" * steps)
    position = OwnPosition.from_text(f"game|{row}|0,0|2,0 0,0 0,0")
    OwnPuzzles(store).missed_position(position, day_number("2027-01-01") + steps)


def rating(store, steps):
    Rating(store).record(4, True)


def ticks(store, steps):
    names = ["how-to-play/" + name for name in ("take", "undo", "gravity")]
    for name in names[:steps]:
        FinishedBoards(store).add(name)


WIDGETS = {
    "play/": (main_game, ".lt-play"),
    "swap/six-moves/": (swap_game, "[data-rows]"),
    "swap/clear-out/": (clear_out, "[data-rows]"),
    "practice/finish/": (ladder, "[data-rows]"),
    "practice/": (stars, "a[data-puzzle]"),
    "practice/falling-01/": (stars, ".lt-stars"),
    "practice/daily/": (daily, "[data-rows], .lt-report"),
    "practice/own/": (missed, "[data-rows], .lt-report"),
    "practice/endless/": (rating, ".lt-report"),
    "path/": (ticks, "a[data-task]"),
    "how-to-play/": (ticks, '.lt-checklist:has(button), .lt-checklist[data-state="static"]'),
}


def stored(tab):
    texts = tab.page.evaluate("({...localStorage})")
    return {key.removeprefix(PREFIX): text for key, text in texts.items() if key.startswith(PREFIX)}


def after_work(tab, work, *arguments):
    """A copy of the tab's store, with more work in it."""
    medium = Medium(stored(tab))
    medium.time = tab.page.evaluate("Date.now()")
    work(Store(medium), *arguments)
    return medium


def write(tab, medium):
    """Only the other tabs hear of it."""
    texts = {PREFIX + name: text for name, text in medium.texts.items()}
    tab.page.evaluate("texts => { Object.assign(localStorage, texts) }", texts)


def import_in(tab, medium):
    page, text = tab.page, write_file(Store(medium).entries())
    if not page.locator(".lt-saves").count():
        page.locator('[data-action="scores"]').first.dispatch_event("click")
    file = {"name": "saves.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator(".lt-saves input").set_input_files(file)
    expect(page.locator(".lt-saves .lt-outcome")).to_contain_text("Imported")


def wake(tab, when):
    tab.page.context.clock.set_system_time(when)
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def go_away(tab):
    tab.page.locator(".md-tabs").get_by_text("Manual").dispatch_event("click")
    expect(tab.page.locator("h1")).to_contain_text("Manual")


@pytest.fixture
def tab(reading):
    with reading(timezone_id="UTC") as reader:
        reader.page.context.clock.set_system_time(NOON)
        yield reader


@pytest.mark.parametrize("path", WIDGETS)
def test_a_second_tab_back_an_import_and_a_night_asleep(tab, path):
    work, selector = WIDGETS[path]
    other, seen = Reader(tab.page.context, tab.site_url), []

    def agrees_with_a_fresh_tab(is_news=True):
        other.open(path)
        deadline = time.monotonic() + 15
        while True:
            kept, fresh = (each.page.evaluate(SHOWN, selector) for each in (tab, other))
            if kept == fresh and not (is_news and fresh in seen):
                return seen.append(fresh)
            assert time.monotonic() < deadline, (kept, fresh, seen)
            tab.page.wait_for_timeout(50)

    other.page.goto(other.site_url + "404.html")
    write(other, after_work(other, work, 0))
    seen.append(tab.open(path).page.evaluate(SHOWN, selector))

    write(other, after_work(other, work, 1))
    agrees_with_a_fresh_tab()

    go_away(tab)
    write(tab, after_work(tab, work, 2))
    tab.page.go_back()
    tab.wait_until_live()
    agrees_with_a_fresh_tab()

    can_import = tab.page.locator('.lt-saves, [data-action="scores"]').count()
    import_in(tab if can_import else other.open("practice/"), after_work(tab, work, 3))
    agrees_with_a_fresh_tab()

    write(tab, after_work(tab, work, 4))  # with no event, as for a tab that is frozen
    wake(tab, NOON + DAY)
    agrees_with_a_fresh_tab(is_news=work not in (stars, ticks))
    assert other.faults == []


def test_an_import_leaves_the_swap_game_on_the_board_and_the_other_can_be_resumed(tab):
    board = SwapBoardOnPage(tab.open("swap/six-moves/"), "six-moves")
    dealt, phone = board["rows"], Medium()
    board.act("L")
    expect(board.root).not_to_have_attribute("data-rows", dealt)
    board.wait_until_still()
    phone.time += 86_400_000
    rows = [swap_game(Store(phone), 1), board["rows"]]
    import_in(tab, phone)
    assert board["rows"] == rows[1]
    for expected in rows:
        board.button("Resume").click()
        expect(board.root).to_have_attribute("data-rows", expected)
        board.press("Scores")


def test_another_leaves_a_way_back_to_the_ladders_position(tab):
    board, position = tab.open("practice/finish/").board("ladder"), from_stock(STOCK, 20, 0)
    board.play(position.line[0])
    expect(board.button("Resume")).to_have_count(0)
    board.root.locator('[data-action="deal"]').dispatch_event("click")
    assert board.position == from_stock(STOCK, 20, 1).board
    board.button("Resume").click()
    assert board.position == position.boards[1]
    expect(board.button("Resume")).to_have_count(0)


def test_midnight_leaves_the_daily_puzzle_with_its_solver_and_the_streak_stands(tab):
    midnight = NOON + DAY / 2
    tab.page.context.clock.set_system_time(midnight - datetime.timedelta(minutes=5))
    board = BoardOnPage(tab.open("practice/daily/").page.locator('[data-lt="puzzle"]'))
    lesson, today = Lesson.from_json(board["lesson"]), tab.page.locator('[data-action="today"]')
    board.play(lesson.solution[0])
    expect(today).to_be_hidden()
    tab.page.context.clock.fast_forward("10:00")
    expect(today).to_be_visible()
    assert board.position == lesson.board.take(*lesson.solution[0])
    tab.open("practice/daily/")
    board.play(*lesson.solution)
    expect(tab.page.locator(".lt-report")).to_have_text("2027-01-15 · Streak: 1 day")
    board.press("Continue")
    expect(tab.page.locator(".lt-report")).to_have_text("2027-01-16 · Streak: 1 day")
    assert board.position != lesson.board


def test_a_position_that_was_missed_here_comes_back_unanswered(tab):
    write(tab, after_work(tab.open("practice/own/"), missed, 0))
    board = BoardOnPage(tab.open("practice/own/").page.locator('[data-lt="puzzle"]'))
    start = board["rows"]
    board.play((0, 0))
    wake(tab, NOON)
    assert board["tone"] == "warning"
    wake(tab, NOON + DAY)
    assert (board["rows"], board["tone"]) == (start, None)


def test_the_sandbox_keeps_its_recording_through_back_and_a_reload(tab):
    def lesson_file():
        with tab.page.expect_download() as download:
            tab.page.locator('[data-action="export"]').dispatch_event("click")
        return download.value.path().read_text("utf-8")

    board = Sandbox(tab.open("sandbox/#b1=11221")).board
    expect(board.root).to_have_attribute("data-verdict", "clearable", timeout=90_000)
    board.play((2, 0), (0, 0))
    board.root.locator('[data-action="restart"]').first.dispatch_event("click")
    board.play((0, 0))
    rows, recorded = board["rows"], lesson_file()
    assert "solution: 2,0 0,0" in recorded
    assert "moves: 0,0" in recorded
    go_away(tab)
    for come_back in (tab.page.go_back, tab.page.reload):
        come_back()
        tab.wait_until_live()
        assert (board["rows"], lesson_file()) == (rows, recorded)
