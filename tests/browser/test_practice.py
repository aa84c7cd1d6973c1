"""Slips, the daily puzzle, the rating and the reader's own puzzles, followed over weeks."""

import datetime
import json
import re

import pytest
from playwright.sync_api import expect

from lasttile.same.course.build.feature import daily_stock
from lasttile.same.course.rating import puzzle_for
from lasttile.same.lesson.lesson import Lesson
from tests.support import naive_ideas
from tests.support.course import puzzle, stage_title
from tests.support.days import visit_on
from tests.support.lines import play_from_start, press
from tests.support.reader import BoardOnPage
from tests.support.site import ROOT

PATIENT = {"timeout": 90_000}
FRIDAY = datetime.date(2027, 1, 1)


def puzzle_on(reader):
    board = BoardOnPage(reader.page.locator('[data-lt="puzzle"][data-state="live"]'))
    return board, Lesson.from_json(board["lesson"])


def slip(board, lesson):
    """Follows the solution until there is a trap, and takes it. Gives the position before."""
    for move in lesson.solution:
        before = board.position
        if traps := naive_ideas.traps(naive_ideas.position_of(before)):
            assert press(board, traps[0][0])[0]["tone"] == "warning"
            return before
        press(board, move)
    raise AssertionError("no trap")


def test_a_slip_costs_the_third_star_until_the_puzzle_comes_back_tomorrow(reading):
    stage = stage_title("mixed-b")
    with reading(width=320) as reader:
        board, lesson = puzzle_on(visit_on(reader, FRIDAY, 0, "practice/mixed-b-08/"))
        slip(board, lesson)
        reader.page.reload()
        end = play_from_start(puzzle_on(reader)[0], lesson.board, lesson.solution)
        assert (end["stars"], "A wrong move cost the third star" in end["notice"]) == (2, True)
        resume = reader.open("practice/").page.locator("[data-action=resume]")
        expect(resume).to_have_text(f"Next: {stage} 9")

        for day in (1, 4, 11, 41):
            visit_on(reader, FRIDAY, day, "practice/")
            reader.page.get_by_role("button", name=f"Try again: {stage} 8").click()
            assert (
                play_from_start(puzzle_on(reader)[0], lesson.board, lesson.solution)["stars"] == 3
            )
            board.press("Continue")
            expect(resume).to_have_text(f"Next: {stage} 9")
        visit_on(reader, FRIDAY, 400, "practice/")
        expect(resume).to_have_text(f"Next: {stage} 9")


def test_a_solved_puzzle_shows_its_idea_until_an_undo(reader):
    lesson, board = puzzle("falling-01"), reader.open("practice/falling-01/").board("falling-01")
    board.play(*lesson.solution)
    expect(board.notice).to_contain_text("The idea: Join by falling.")
    expect(board.root.locator(".lt-idea i")).to_have_count(lesson.board.tiles_left)
    taken = board.root.locator('.lt-idea [data-role="taken"]')
    expect(taken).to_have_count(len(lesson.board.group_at(*lesson.solution[0])))
    expect(taken.first).to_be_visible()
    board.press("Undo")
    expect(taken).to_have_count(0)


@pytest.mark.thorough
def test_a_daily_streak_is_shared_and_moves_to_another_device_with_its_miss(reading, tmp_path):
    stock = daily_stock(ROOT / "lessons")
    with reading(width=320, permissions=["clipboard-read", "clipboard-write"]) as reader:
        page = reader.page
        for day, streak in enumerate(["1 day", "2 days"]):
            board, lesson = puzzle_on(visit_on(reader, FRIDAY, day, "practice/daily/"))
            assert lesson.board == stock[11 + day].board
            expect(page.get_by_role("button", name="Copy result")).to_be_hidden()
            missed = slip(board, lesson) if day else None
            play_from_start(board, lesson.board, lesson.solution)
            expect(page.locator(".lt-report")).to_contain_text(f"Streak: {streak}")
        page.get_by_role("button", name="Copy result").click()
        expect(page.locator(".lt-report")).to_have_text("Copied.")
        assert page.evaluate("navigator.clipboard.readText()") == (
            f"Last Tile daily puzzle, 2027-01-02: ★★☆ · Streak: 2 days · {page.url}"
        )
        assert [url for url in reader.requests if "pyodide" in url] == []
        reader.open("practice/").page.get_by_text("Export, import or reset").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="Export").click()
        download.value.save_as(tmp_path / "saves.txt")

    with reading(width=320) as reader:
        page = visit_on(reader, FRIDAY, 2, "practice/").page
        page.locator(".lt-saves input").set_input_files(tmp_path / "saves.txt")
        expect(page.locator("a[data-daily]")).to_have_attribute("data-daily", "Streak: 2 days")
        page.get_by_role("button", name="Try again: a position you missed").click()
        board, lesson = puzzle_on(reader)
        assert lesson.board == missed
        board.play(naive_ideas.safe_groups(naive_ideas.position_of(missed))[-1][0])
        board.press("Continue")
        expect(page.locator("[data-action=resume]")).to_have_text("Start the course")
        reader.open("practice/own/")
        expect(page.locator(".lt-report")).to_contain_text("comes back in 3 days")
        visit_on(reader, FRIDAY, 33, "practice/daily/")
        expect(page.locator(".lt-report")).to_have_text("2027-02-03")


def test_the_rating_follows_endless_results_and_is_there_next_time(reader):
    page = reader.open("practice/endless/").page
    report = page.locator(".lt-report")
    expect(report).to_contain_text("Rating 1,000.")
    page.get_by_text("Choose a puzzle").click()
    page.get_by_label("Idea").select_option("falling")
    page.get_by_role("button", name="New puzzle").click()
    expect(report).to_contain_text("Join by falling, level 4.", **PATIENT)
    board, lesson = puzzle_on(reader)
    slip(board, lesson)
    expect(report).to_contain_text("down")
    play_from_start(board, lesson.board, lesson.solution)
    board.press("Continue")
    expect(report).to_contain_text(re.compile(r"level \d\. Rating 9\d\d\.$"), **PATIENT)
    level, rating = map(int, re.findall(r"\d+", report.text_content()))
    spans = json.loads(page.locator("[data-spans]").get_attribute("data-spans"))
    assert level == puzzle_for(rating, {"falling": spans["falling"]}, 0)[1]
    board, lesson = puzzle_on(reader)
    play_from_start(board, lesson.board, lesson.solution)
    rating = re.search(r"Rating \d+(?=, up)", report.text_content())[0]
    reader.open("practice/endless/")
    expect(report).to_contain_text(rating)
