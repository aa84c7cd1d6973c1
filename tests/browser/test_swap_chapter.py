"""Plays every board of the swap chapter, on the narrowest phone."""

import re

import pytest
import yaml
from playwright.sync_api import expect

from lasttile.authoring.faults import Faults
from lasttile.authoring.fields import read_yaml
from lasttile.site.lessons import load_lesson
from lasttile.swap.lesson.attempt import SwapAttempt
from lasttile.swap.lesson.build.budgets import measured
from lasttile.swap.lesson.build.draft import SwapDraft
from tests.support.site import ROOT
from tests.support.swap_reader import SwapBoardOnPage, pieces_of
from tests.support.thorough import sampled

LESSONS = sorted((ROOT / "lessons/swap").glob("*.yml"))


@pytest.fixture(scope="module")
def phone(reading):
    with reading(width=320, has_touch=True) as reader:
        yield reader.open("swap/")


@pytest.fixture
def board_named(phone):
    """A board of the shared page, at its start."""

    def board_named(name):
        board = SwapBoardOnPage(phone, f"swap/{name}")
        board.control("Restart").click(force=True)
        return board

    return board_named


def play_and_compare(board, lesson, actions):
    attempt, height = SwapAttempt(lesson), board.root.bounding_box()["height"]
    for action in actions:
        if lesson.real_time:
            board.wait_until_still()
        board.act(action)
        attempt.play(action)
        attempt.run.wait()
        assert board["rows"] == attempt.run.world.board.text()
        assert board["score"] == str(attempt.run.world.players[0].score)
    board.wait_until_still()
    assert board.drawn() == pieces_of(attempt.run.shown.board)
    assert board.root.bounding_box()["height"] == height


@pytest.mark.parametrize("path", sampled(LESSONS, 4), ids=lambda path: path.stem)
def test_the_solution_and_the_traps(phone, board_named, path):
    lesson, board = load_lesson(path), board_named(path.stem)
    for mistake in SwapDraft(read_yaml(path.read_text("utf-8")), Faults()).mistakes:
        play_and_compare(board, lesson, mistake.moves.words.split())
        expect(board.notice).to_contain_text(mistake.message.words)
        assert (board["tone"], board["goal"], board.notice_fits()) == ("warning", "lost", True)
        assert board["verdict"] == ("impossible" if lesson.goal.name == "clear" else None)
        board.press("Undo")
        assert (board["tone"], board["goal"]) == (None, "open")
        board_named(path.stem)

    # Slow motion makes the whole of a locking board's line too long to wait for twice.
    play_and_compare(board, lesson, "UUR" if lesson.real_time else lesson.solution)
    if lesson.goal.name != "free":
        expect(board.notice).to_contain_text(lesson.success)
        assert (board["goal"], board.notice_fits()) == ("met", True)
    board_named(path.stem)
    assert board.drawn() == pieces_of(lesson.start().board)
    assert phone.faults == []


def test_there_are_enough_boards_and_no_pyodide(phone):
    assert phone.page.locator('[data-game="swap"][data-state="live"]').count() == len(LESSONS) >= 14
    assert [url for url in phone.requests if "pyodide" in url] == []


def test_undo_in_mid_cascade_restores_the_board_and_the_stream(board_named):
    board = board_named("cascade")
    board.act("L")
    before = board["rows"]
    board.act("D")
    after = board["rows"]
    board.grid.press("u")
    assert (board["rows"], board["score"], board["busy"]) == (before, "0", None)
    board.act("D")
    assert board["rows"] == after != before


def test_a_tap_and_a_swipe_each_take_one_step(phone, board_named):
    board = board_named("walk")
    board.tile(3, 1).tap()
    assert board["rows"] == "KOTC/F@CK/TKOF"
    x, y = board.centre(1, 1)
    touch = phone.page.context.new_cdp_session(phone.page)
    for kind, rise in (("Start", 0), ("Move", 25), ("Move", 70), ("End", None)):
        points = [] if rise is None else [{"x": x, "y": y - rise}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(board.root).to_have_attribute("data-rows", "K@TC/FOCK/TKOF")
    expect(board.spoken).to_contain_text("Dog, column 2, row 3. Up, wall. Down, orange.")
    board.button("Dog right").dispatch_event("click")  # as a screen reader would
    assert board["rows"] == "KT@C/FOCK/TKOF"
    board.grid.press("b")
    expect(board.spoken).to_contain_text("Row 3: kennel, tulip, dog, chick.")


def test_the_warning_can_be_switched_off(board_named):
    board = board_named("four")
    board.act("DR")
    board.press("Warnings")
    assert (board["tone"], board["verdict"]) == (None, "impossible")
    board.press("Warnings")
    expect(board.notice).to_contain_text("Only 1 frog is left")


def test_the_hint_goes_back_past_a_slip_and_finishes(board_named):
    board = board_named("four")
    board.act("DR")
    board.press("Hint")
    expect(board.notice).to_contain_text("the way to take the marked items")
    assert len(board.cells('[data-mark~="target"]')) == 4
    board.show_the_way()
    expect(board.root).to_have_attribute("data-verdict", "cleared")


def test_the_guide_waits_to_be_asked_and_then_leads_to_a_match(board_named):
    board = board_named("guide")
    trail = board.root.locator(".lt-trail")
    assert trail.count() == 0
    board.button("Hint 3 free").click()
    expect(trail).to_have_count(5)
    expect(board.spoken).to_contain_text("Hint: up, right, right, up, left.")
    expect(board.button("Hint 2 free")).to_be_visible()
    board.act(trail.evaluate_all("arrows => arrows.map(arrow => arrow.dataset.way)"))
    assert (board["goal"], trail.count()) == ("met", 0)


def test_only_the_board_with_locked_cells_takes_a_step_in_mid_cascade(reader):
    reader.page.clock.install(time=0)
    reader.open("swap/").page.clock.pause_at(3600)
    for name, column in (("lock-board", 1), ("lock-cells", 3)):
        board = SwapBoardOnPage(reader, name)
        board.act("RRR")
        assert (board["busy"], board.cells(".lt-player")) == ("", [(column, 1)])
        reader.page.clock.run_for(20_000)
        board.press("Restart")
        board.show_the_way()
        reader.page.clock.run_for(20_000)
        assert (board["busy"], board.cells(".lt-player")) == (None, [(3, 4)])


def test_the_window_makes_one_match_of_five_and_follows_an_edit(phone):
    line = phone.page.locator(".lt-sweep")
    marks, step = line.locator(".lt-marks b"), line.get_by_role("button", name="Step")
    assert "AAWBB" in line.get_attribute("data-line")
    for expected in (["3 marked"], ["3 marked"], ["5 marked"], ["5 marked"], ["5 marked"]):
        step.click()
        expect(marks).to_have_text(expected)
    expect(line.locator(".lt-caption")).to_contain_text("AAWBB, a match of 5")
    line.get_by_role("button", name="cell 4").click()
    assert (line.get_attribute("data-line"), marks.count()) == ("CAAXBBC", 0)


def test_a_guided_board_points_the_way_and_refuses_a_foreseen_step(board_named):
    board = board_named("carry-corner")
    assert board.cells('[data-mark="target"]') == [(3, 0)]
    board.act("RL")
    prompts = yaml.safe_load((ROOT / "lessons/swap/carry-corner.yml").read_bytes())["prompts"]
    expect(board.notice).to_contain_text(prompts[1]["wrong"]["L"])
    assert (board["rows"], board["step"], board.notice_fits()) == ("..../FF../..F@", "2", True)
    assert board.root.locator(".lt-trail").count() == 2
    board.act("UU")
    board.press("Go back")
    assert (board["step"], board["tone"]) == ("3", None)


def test_the_slider_shows_each_budgets_figures(phone):
    slider = phone.page.locator('[data-lt="slider"]')
    slider.get_by_role("slider").fill("6")
    six = measured()[5]
    figures = [str(six["matches"]), f"{six['early']} of 100", f"{six['walks']:,}"]
    expect(slider.locator(".lt-bar b")).to_have_text(figures)


def test_the_main_games_pages_get_none_of_it(reader):
    for path in ("", "how-to-play/", "sandbox/", "play/"):
        reader.requests.clear()
        reader.open(path)
        urls = [url for url in reader.requests if re.search(r"/$|lasttile/[^/]+$", url)]
        # Fetched again, because the answer to a cached request has no body.
        ours = [reader.page.request.get(url).text() for url in urls]
        assert len(ours) >= 3
        assert not [text for text in ours if re.search(r"lasttile/(\w+/)?swap/|\.lt-swap", text)]
