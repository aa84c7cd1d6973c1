import pytest
from playwright.sync_api import expect

from tests.support.reader import tiles_of


def test_it_appears_in_the_same_frame_and_moves_nothing(cards):
    board = cards.board("gravity")
    board.root.scroll_into_view_if_needed()
    before, after, words = board.tile(0, 0).evaluate("""tile => {
        const layout = () => [scrollY, document.body.scrollHeight,
                              tile.closest('.lt-grid').getBoundingClientRect().top];
        const before = layout();
        tile.click();
        return [before, layout(), tile.closest('[data-lt]').querySelector('.lt-notice').innerText];
    }""")
    assert after == before
    assert "One tulip is left, and it has no partner." in words
    assert board.cells("[data-mark~=doomed]") == [(1, 1)]
    expect(board.spoken).to_contain_text("Took 2 tulips, +2. Score −6. 6 tiles left. The board can")


def test_the_reader_may_play_on_and_then_go_back(cards):
    board = cards.board("undo")
    start = board.position
    board.play((0, 1))
    expect(board.notice).to_contain_text("the marked chick never meets a partner.")
    board.play((3, 1), (1, 0))
    expect(board.notice).to_contain_text("No moves are left.")
    board.press("Undo")
    assert (board.position, board["verdict"], board["score"]) == (start, "clearable", "-16")
    assert (board.drawn(), board.cells("[data-mark]")) == (tiles_of(start), [])
    expect(board.root.locator(".lt-grid")).to_be_focused()


def test_a_board_that_starts_impossible_only_says_when_it_is_over(cards):
    board = cards.board("game-over")
    board.play((0, 0))
    assert (board["verdict"], board["tone"]) == ("impossible", None)
    while not board.position.over:
        board.play(board.position.groups()[0][0])
    expect(board.notice).to_contain_text("Game over. No moves are left.")
    expect(board.root.locator(".lt-dog")).to_have_attribute("data-mood", "lying")


def test_the_switch_serves_every_board_and_is_remembered(reader):
    reader.open("cards/")
    board = reader.board("gravity")
    board.play((0, 0))
    reader.board("undo").press("Warnings")
    assert (board["verdict"], board["tone"], board.cells("[data-mark]")) == (
        "impossible",
        None,
        [],
    )
    stored = reader.page.evaluate("localStorage['lasttile:/some-repo/:warnings:1']")
    assert stored == "off"

    reader.page.reload()
    reader.wait_until_live()
    board.play((0, 0))
    assert board["tone"] is None
    expect(board.control("Warnings")).not_to_be_checked()
    board.press("Warnings")
    assert board["tone"] == "warning"


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
    ids=["blocked", "full"],
)
def test_the_switch_works_without_storage(reader, sabotage):
    reader.page.add_init_script(sabotage)
    board = reader.open("cards/").board("gravity")
    board.press("Warnings")
    board.play((0, 0))
    assert (board["state"], board["verdict"], board["tone"]) == ("live", "impossible", None)
    # Material's own use of storage is not ours to guard.
    reader.faults[:] = [fault for fault in reader.faults if fault not in ("blocked", "full")]
