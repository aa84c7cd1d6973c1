"""A tap restyles what it changes. One careless selector makes that the whole page."""

import json

from tests.support.player import PlayPage

TAP_AND_UNDO = """async (root, [column, row]) => {
    const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    for (const part of [`[data-col="${column}"][data-row="${row}"]`, '[data-action="undo"]']) {
        root.querySelector(part).click();
        await frame();
    }
}"""


def restyled(browser, board):
    """The most elements that one restyle takes in, as a group at the top is taken and put back."""
    move = max((group[0] for group in board.position.groups()), key=lambda cell: cell[1])
    board.root.scroll_into_view_if_needed()
    board.root.evaluate(TAP_AND_UNDO, move)  # the first may wake the board
    browser.start_tracing(page=board.root.page, categories=["devtools.timeline"])
    board.root.evaluate(TAP_AND_UNDO, move)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return max(each["args"].get("elementCount", 0) for each in events if "args" in each)


def test_a_tap_restyles_few_elements(browser, reader):
    board = reader.open("cards/").board("first-board")
    assert restyled(browser, board) < 50
    reader.page.add_style_tag(content="article:has(.lt-none) * { color: red; }")
    assert restyled(browser, board) > 500


def test_a_tap_on_a_large_board_restyles_only_the_tiles_that_it_changes(browser, reader):
    game = PlayPage(reader, "#d1=large-0")
    assert restyled(browser, game) < game.position.tiles_left
