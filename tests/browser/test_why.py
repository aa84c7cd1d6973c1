"""The warning's reasons, Why? and the hint that follows it, with no solver."""

from playwright.sync_api import expect

from lasttile import solve
from tests.support.course import puzzle

PATIENT = {"timeout": 60_000}


def test_walled_in_tiles_and_their_blockers_come_with_the_warning(cards):
    board = cards.board("walled-in")
    words = board.tile(1, 0).evaluate("""tile => {
        tile.click();
        return tile.closest('[data-lt]').querySelector('.lt-notice').innerText;
    }""")
    assert "oranges are walled in by tiles that can never go. The frogs were holding" in words
    assert board.cells("[data-mark~=doomed]") == [(2, 0), (3, 1)]
    assert board.cells("[data-mark~=blocker]") == [(1, 0), (3, 0)]
    expect(board.spoken).to_contain_text("In the way: tulip, column 2, row 1.")
    assert not [url for url in cards.requests if "pyodide" in url]

    lost = board.position
    board.press("Why?")
    expect(board.notice).to_contain_text("No moves are left.", **PATIENT)
    assert board.position == lost.take(0, 0)
    assert board.cells("[data-mark~=doomed]") == [(1, 0), (2, 1)]
    expect(board.notice).to_contain_text("It ends that way every time.", **PATIENT)
    assert board.position == lost

    board.press("Hint", "Hint", "Hint")
    starred = board.cells("[data-mark~=hint]")
    assert starred == board.position.group_at(*starred[0])
    assert solve(board.position.take(*starred[0])).status == "clearable"
    board.play(starred[0])
    assert (board["verdict"], board.cells("[data-mark~=doomed]")) == ("clearable", [])


def test_a_plain_loss_is_played_again_and_a_tap_only_stops_that(cards):
    board = cards.board("gravity")
    start = board.position
    board.play((0, 0))
    seen = board.root.evaluate("""root => {
        root.querySelector('[data-action=why]').click();
        const marked = root.querySelector('[data-mark]').dataset;
        const seen = [root.dataset.rows, root.dataset.verdict, marked.col, marked.row];
        root.querySelector('[data-col="0"][data-row="1"]').click();
        return seen;
    }""")
    assert seen == [str(start).replace("\n", "/"), "clearable", "1", "2"]
    assert (board.position, board["verdict"]) == (start.take(0, 0), "impossible")


def test_with_many_lines_the_reader_tries_a_rescue_and_the_mark_follows_its_tile(cards):
    board = cards.board("first-board")
    board.play(max(board.position.groups(), key=len)[0])
    lost, doomed = board.position, board.root.locator("[data-mark~=doomed]").element_handle()
    board.press("Why?")
    expect(board.notice).to_contain_text("Try to rescue the marked tile.")
    while groups := board.position.groups():
        board.play(groups[0][0])
        assert (
            doomed.evaluate("tile => tile.dataset.mark + ('col' in tile.dataset)") == "doomedtrue"
        )
    expect(board.notice).to_contain_text("No rescue that way.")
    board.button("Try another way").click()
    assert board.position == lost


def test_in_a_puzzle_the_reason_and_the_better_move_cost_no_more_than_the_slip(reader):
    board = reader.open("practice/falling-03/").board("falling-03")
    stars, line = board.root.locator(".lt-stars"), puzzle("falling-03").solution
    board.play((0, 0))
    board.press("Why?")
    board.press("Hint")
    assert board.cells("[data-mark~=rescue]")
    board.play(*line)
    expect(board.notice).to_contain_text("Cleared!")
    assert stars.get_attribute("data-stars") == "2"
