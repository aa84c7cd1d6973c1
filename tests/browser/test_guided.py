"""Guided boards, diagrams and ticks, on a phone."""

import pytest
from playwright.sync_api import expect

from lasttile.same.rules.moves import parse_moves
from lasttile.site.lessons import load_lesson
from tests.support.lines import press
from tests.support.site import ROOT

FOCUS = "[data-mark~=focus]"
WRONG, RIGHT = (0, 2), (0, 1)  # at the first step of falling-bridge


@pytest.fixture(scope="module")
def steps():
    return load_lesson(ROOT / "lessons/strategy/falling-bridge.yml").steps


@pytest.fixture(scope="module")
def answer(steps):
    """The lesson's reply to WRONG."""
    group = load_lesson(ROOT / "lessons/strategy/falling-bridge.yml").board.group_at(*WRONG)
    return next(reply for move, reply in steps[0]["wrong"] if parse_moves(move)[0] in group)


@pytest.fixture
def phone(reading):
    with reading(width=375) as reader:
        yield reader


@pytest.fixture
def board(cards):
    return cards.board("falling-bridge")


def test_the_steps_from_first_to_last(board, steps):
    prompt, arrows = board.root.locator(".lt-caption"), board.root.locator(".lt-arrows polygon")
    assert (board.cells(FOCUS), arrows.count()) == ([(1, 0), (2, 1)], 2)
    board.play(RIGHT)
    expect(prompt).to_contain_text("Step 2 of 3.")
    expect(board.spoken).to_contain_text(steps[1]["say"] + " Circled: kennel")
    assert (board.cells(FOCUS), arrows.count()) == (board.position.group_at(0, 1), 0)
    press(board, "undo")
    assert (board["step"], board.cells(FOCUS)) == ("1", [(1, 0), (2, 1)])
    assert arrows.first.bounding_box()["height"] > 30
    assert press(board, "redo", (0, 1), (0, 0))[-1]["tone"] == "success"


def test_a_wrong_move_is_answered_and_takes_itself_back(phone, answer):
    board = phone.open("cards/").board("falling-bridge")
    start = board["rows"]
    [shown] = press(board, WRONG)
    assert (shown["rows"] != start, answer in shown["notice"]) == (True, True)
    expect(board.root).to_have_attribute("data-rows", start)
    expect(board.notice).to_contain_text(answer)
    expect(board.spoken).to_contain_text("Taken back.")
    expect(board.control("Redo")).to_be_disabled()
    assert (board["goal"], board.cells(FOCUS)) == ("open", [(1, 0), (2, 1)])
    assert press(board, RIGHT)[0]["notice"] == ""


def test_quick_input_neither_skips_the_reply_nor_plays_on_from_a_wrong_move(board, answer):
    start = board["rows"]
    for second in ((1, 0), "undo"):
        end = press(board, WRONG, second)[-1]
        assert (end["rows"], answer in end["notice"]) == (start, True)
    assert press(board, WRONG, RIGHT)[-1]["notice"] == ""
    assert board["step"] == "2"
    press(board, "undo")
    press(board, WRONG, "hint", "hint")
    expect(board.root).to_have_attribute("data-goal", "met")


@pytest.mark.parametrize("name", ["how-to-play/fall-and-slide", "strategy/lone-tulip"])
def test_every_prompt_and_reply_fits_the_narrowest_phone(reading, name):
    lesson = load_lesson(ROOT / f"lessons/{name}.yml")
    with reading(width=320) as reader:
        board = reader.open("cards/").board(name)
        for step, move in zip(lesson.steps, lesson.solution, strict=False):
            for wrong, reply in step["wrong"]:
                assert reply in press(board, *parse_moves(wrong), "undo")[-1]["notice"]
            press(board, move)
        assert board["goal"] == "met"


def test_a_move_of_the_readers_own_stands(cards):
    board = cards.board("lone-tulip")
    assert "left the steps" in press(board, (3, 0))[0]["notice"]
    assert press(board, (0, 2))[0]["tone"] == "warning"
    press(board, "back", "steps")
    assert (board["step"], board.cells(FOCUS)) == ("1", [(2, 2)])


def test_a_notes_marks_are_brought_into_view(phone):
    board = phone.open("strategy/whole-game/").board("whole-game")
    board.root.locator(".lt-view").scroll_into_view_if_needed()
    press(board, *["step"] * 23)
    assert len(board.cells(FOCUS)) == 11
    for tile in board.root.locator(FOCUS).all():
        expect(tile).to_be_in_viewport(ratio=0.9)


def test_finished_boards_are_ticked_and_nothing_moves(phone):
    board = phone.open("strategy/falling/").board("falling-bridge")
    count, ticks = phone.page.locator(".lt-checklist"), phone.page.locator(".lt-tick")
    height = phone.page.evaluate("document.body.scrollHeight")
    press(board, RIGHT, (0, 1), (0, 0))
    expect(count).to_contain_text("1 of 2 boards finished")
    assert phone.page.evaluate("document.body.scrollHeight") == height

    phone.open("strategy/falling/")
    expect(board.root.get_by_role("img", name="Finished")).to_be_visible()
    count.get_by_role("button", name="Next board").click()
    other = phone.board("falling-twice")
    expect(other.root.locator(".lt-grid")).to_be_focused()
    press(other, (0, 2), (2, 0), (0, 0), (0, 0))
    count.get_by_role("button", name="Clear ticks").click()
    expect(ticks).to_have_count(0)
    assert [
        key for key in phone.page.evaluate("Object.keys(localStorage)") if "finished" in key
    ] == []
    count.get_by_role("button", name="Undo").click()
    expect(ticks).to_have_count(2)


def test_a_diagram_is_drawn_without_scripts(reading):
    with reading(width=375, java_script_enabled=False) as reader:
        figure = reader.open("strategy/falling/", wait=False).page.locator(".lt-diagram").last
        top, floor = (figure.locator(f'[data-col="0"][data-row="{row}"]') for row in (3, 0))
        high, low = top.bounding_box(), floor.bounding_box()
        assert low["y"] - high["y"] == pytest.approx(3 * low["height"], abs=1)
        expect(figure.get_by_role("img", name="Row 4: tulip, empty, empty.")).to_be_visible()
