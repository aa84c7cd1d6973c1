"""One Hint, which gives a little more at each press, and a lone tile that shows its partner."""

import pytest
from playwright.sync_api import expect

from lasttile import solve
from tests.support.lines import press

# Follows the hints of each board to its goal, and gives how many there were and any cut off.
FOLLOW = """() => {
    const told = [], cut = [];
    for (const board of document.querySelectorAll('[data-game=same][data-verdict=clearable]')) {
        const part = selector => board.querySelector(selector), notice = part('.lt-notice');
        for (let turn = 0; turn < 300 && board.dataset.goal === 'open'; turn++) {
            (part('[data-mark~=hint]') ?? part('[data-action=hint]')).click();
            if (board.dataset.tone !== 'hint') continue;
            told.push(notice.textContent);
            if (notice.scrollHeight > notice.clientHeight + 1) cut.push(notice.textContent);
        }
        if (board.dataset.goal !== 'met') cut.push(board.dataset.name + ' was not cleared');
    }
    return [told.length, cut];
}"""
TULIP, ORANGES = (1, 2), [(0, 1), (1, 1)]  # on the gravity board


def marks(board):
    return [board.cells(f"[data-mark~={mark}]") for mark in ("rescue", "partner", "hint")]


def test_the_tile_then_its_partner_then_the_move_then_the_whole_way(cards):
    board = cards.board("gravity")
    board.button("Hint").focus()
    for shown in ([[TULIP], [], []], [[TULIP], [(1, 0)], []], [[TULIP], [(1, 0)], ORANGES]):
        cards.page.keyboard.press("Enter")
        assert marks(board) == shown
        expect(board.spoken).to_contain_text("tulip, column 2, row 3")
    expect(board.root.locator('[data-slot="paths"] > *')).not_to_have_count(0)
    cards.page.keyboard.press("Enter")
    expect(board.root).to_have_attribute("data-verdict", "cleared")
    expect(board.button("Continue")).to_be_visible()


def test_it_stays_with_its_plan_and_follows_an_undo(cards):
    board = cards.board("gravity")
    press(board, "hint", (2, 0))  # a move that leaves the plan whole
    assert marks(board) == [[TULIP], [], []]
    press(board, ORANGES[0])
    assert marks(board)[0] == [(1, 1)]
    press(board, "undo")
    assert marks(board) == [[TULIP], [], []]
    press(board, "restart")
    assert (marks(board), board["tone"]) == ([[], [], []], None)


def test_after_a_warning_it_goes_back_first(cards):
    board = cards.board("gravity")
    start = board.position
    board.play((0, 0))
    board.press("Hint")
    assert (board.position, marks(board)) == (start, [[TULIP], [], []])


def test_every_hint_on_the_way_to_a_clear_is_safe_and_has_room(cards):
    board = cards.board("first-board")
    while board["verdict"] != "cleared":
        while not (starred := marks(board)[2]):
            press(board, "hint")  # which checks the room
        assert solve(board.position.take(*starred[0])).status == "clearable"
        press(board, starred[0])


@pytest.mark.parametrize("path", ["cards/", "practice/large-01/"])
def test_no_hint_is_cut_off_on_the_narrowest_phone(reading, path):
    with reading(viewport={"width": 320, "height": 568}) as reader:
        told, cut = reader.open(path).page.evaluate(FOLLOW)
        assert (told > 5, cut) == (True, [])


def test_a_tap_stops_the_moves_that_it_plays(cards):
    board = cards.board("first-board")
    board.show_the_way()
    board.tile(0, 0).dispatch_event("click")
    position = board.position
    cards.page.wait_for_timeout(2000)
    assert (board.position, board.button("Stop").count()) == (position, 0)


def test_a_goal_with_no_plans_gets_a_starred_move(cards):
    board = cards.board("patient")
    press(board, "hint")
    starred = marks(board)[2]
    assert (starred, marks(board)[0]) == (board.position.group_at(*starred[0]), [])
    assert press(board, starred[0])[0]["goal"] == "open"


def test_a_guided_step_keeps_its_prompt_as_the_reason(cards):
    board = cards.board("falling-bridge")
    press(board, (0, 1))
    prompt = board.root.locator(".lt-caption").text_content().removeprefix("Step 2 of 3. ")
    assert prompt in press(board, "hint")[0]["notice"]
    assert marks(board)[2] == board.position.group_at(0, 1)


def test_off_a_guided_lessons_steps_it_keeps_its_words(cards):
    board = cards.board("lone-tulip")
    press(board, (3, 0), (0, 2))
    assert board["tone"] == "warning"
    board.press("Hint")
    expect(board.notice).to_contain_text("Hint. That")
    assert len(marks(board)[0]) == 1


def test_a_tapped_lone_tile_shows_its_partner_unless_warnings_are_off(cards):
    board = cards.board("gravity")
    press(board, TULIP)
    assert marks(board) == [[TULIP], [(1, 0)], []]
    press(board, (2, 0))
    assert marks(board) == [[], [], []]
    press(board, "warnings", TULIP)
    assert marks(board) == [[], [], []]
    press(board, "warnings")
