"""A calm card: few controls in every state, the rest under More, and a way on from a success."""

import pytest
from playwright.sync_api import expect

from lasttile.same.ladder.build import stock_of
from lasttile.same.ladder.rungs import RUNGS
from tests.support.axe import violations
from tests.support.course import puzzle
from tests.support.lines import press
from tests.support.reader import BoardOnPage

MOST_CONTROLS = 4
FIRST_RUNG = stock_of(RUNGS[0], "upright")[0]
# A swap board has unseen buttons, with which a screen reader steps.
LOOK = """root => {
    const seen = selector => [...root.querySelectorAll(selector)].filter(p => p.checkVisibility());
    const actions = selector => seen(selector).map(part => part.dataset.action);
    return {all: actions('button:not(.lt-unseen *), a, select'), main: actions('.lt-offer'),
        more: actions('.lt-more button')};
}"""
# The buttons of More that a finger could not press, and whether it lies over the board.
IN_MORE = """root => {
    const menu = root.querySelector('.lt-more'), box = part => part.getBoundingClientRect();
    const faults = [...menu.querySelectorAll('button')].filter(button => {
        const {left, top, width, height} = box(button);
        const found = document.elementFromPoint(left + width / 2, top + height / 2);
        return width && (found !== button || Math.min(width, height) < 43.5);
    }).map(button => button.dataset.action);
    const [over, board] = [box(menu), box(root.querySelector('.lt-view'))];
    return over.top < board.bottom && over.left < board.right ? [...faults, 'covers'] : faults;
}"""

# For each board, what leads to its next state, and the button to press next there.
LESSONS = {
    "gravity": [
        ([], "hint"),
        (["hint"], "hint"),
        ([(0, 0)], "back"),
        (["why"], "stop"),
        (["stop", "back", "hint", "hint", "hint", "hint"], "hint"),
        (["restart", (0, 1), (0, 0), (0, 0)], "continue"),
    ],
    "first-board": [([], "hint"), (["label"], "hint"), (["label"], "hint")],
    "deal": [([], "deal")],
    "warning-label": [([], "hint"), ([(0, 0)], "back")],
    "falling-bridge": [([], "hint"), ([(0, 2)], "hint")],
    "lone-tulip": [([(3, 0)], "steps"), ([(0, 2)], "back")],
    "carry-line": [([], "hint"), (["hint"], "hint")],
}
PAGES = {
    "practice/falling-01/": [
        ([], "hint"),
        (["hint"], "hint"),
        (puzzle("falling-01").solution, "continue"),
    ],
    "practice/search-01/": [([], None), (["yes", "no"], "continue")],  # the answers are equals
    "practice/daily/": [([], "hint")],
    "practice/endless/": [([], "hint")],
    "practice/finish/": [([], "hint"), (["hint"], "hint"), (FIRST_RUNG.line, "onward")],
    "sandbox/#b1=1221": [(["warnings"], "hint"), ([(1, 0), (0, 0)], "restart")],
    "swap/clear-out/": [([], "hint"), (["hint"], "hint")],
    "swap/six-moves/": [([], None)],
    "strategy/whole-game/": [([], "step"), (["skip"] * 40, "continue")],
}
ACT = """(root, actions) => actions.forEach(action => root.querySelector(Array.isArray(action)
    ? `[data-col="${action[0]}"][data-row="${action[1]}"]` : `[data-action=${action}]`)?.click())"""


def check_state(board, main):
    """Count the controls, then reach each of the others by touch and by keyboard."""
    page, more = board.root.page, board.root.locator('[data-action="more"]')
    seen = board.root.evaluate(LOOK)
    assert len(seen["all"]) <= MOST_CONTROLS
    assert seen["main"] == ([main] if main else [])
    more.tap()
    opened = board.root.evaluate(LOOK)
    assert len(set(opened["all"])) == len(opened["all"])
    assert opened["more"]
    assert board.root.evaluate(IN_MORE) == []
    page.keyboard.press("Escape")
    expect(more).to_have_attribute("aria-expanded", "false")
    more.press("Enter")
    for action in opened["more"]:
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.dataset.action") == action
    page.keyboard.press("Escape")
    expect(more).to_be_focused()


@pytest.fixture
def still(reading):
    """A phone whose timers wait, so that a passing state can be looked at."""
    with reading(width=320, has_touch=True) as reader:
        reader.page.add_init_script(
            "const set = setTimeout; window.setTimeout = (...all) => window.still ? 0 : set(...all)"
        )
        yield reader


def check_states(board, states):
    board.root.page.evaluate("window.still = true")
    for actions, main in states:
        board.root.evaluate(ACT, actions)
        check_state(board, main)


def test_the_controls_of_each_kind_of_lesson_in_each_state(still):
    still.open("cards/")
    for name, states in LESSONS.items():
        check_states(still.board(name), states)
    over = still.board("game-over")
    while not over.position.over:
        over.play(over.position.groups()[0][0])
    check_state(over, "continue")
    unwarned = still.board("undo")
    check_states(unwarned, [(["warnings", (0, 1), (3, 1), (1, 0)], "restart")])


@pytest.mark.parametrize("path", PAGES)
def test_the_controls_of_a_card_that_has_a_page_to_itself(still, path):
    board = BoardOnPage(still.open(path).page.locator(".lt-board"))
    check_states(board, PAGES[path])
    for width, height in ((1280, 800), (568, 320)):
        still.page.set_viewport_size({"width": width, "height": height})
        check_state(board, PAGES[path][-1][1])


def test_a_lesson_that_teaches_a_control_shows_it(cards):
    expect(cards.board("warning-label").button("Label moves")).to_be_visible()
    expect(cards.board("gravity").button("Label moves")).to_have_count(0)


def test_more_is_clean_and_gives_way_to_the_board(cards):
    board = cards.board("first-board")
    more, menu = board.button("More"), board.root.locator(".lt-more")
    more.tap()
    assert violations(cards.page) == []
    board.root.locator(".lt-grid").focus()
    expect(menu).to_be_hidden()
    more.tap()
    board.tile(*board.position.groups()[0][0]).tap()
    expect(menu).to_be_hidden()


def test_forced_colours_show_what_is_chosen(cards):
    board, outline = cards.board("warning-label"), "part => getComputedStyle(part).outlineStyle"
    label = board.button("Label moves")
    cards.page.emulate_media(forced_colors="active")
    for shown in ("solid", "none"):
        label.tap()
        assert label.evaluate(outline) == shown
    board.tile(0, 0).hover()
    lit = board.root.locator(".lt-lit").first
    assert lit.evaluate("tile => getComputedStyle(tile).forcedColorAdjust") == "none"
    cards.page.emulate_media(forced_colors="none")


def test_continue_goes_to_the_next_board(cards):
    board, following = cards.board("gravity"), cards.board("fall-and-slide")
    press(board, (0, 1), (0, 0), (0, 0))
    board.press("Continue")
    expect(following.root.locator(".lt-grid")).to_be_focused()
    expect(following.root).to_be_in_viewport(ratio=1)


def test_continue_passes_over_a_folded_board_and_then_goes_to_the_next_page(reader):
    page = reader.open("strategy/falling/").page
    following = page.locator('link[rel="next"]').evaluate("link => link.href")
    page.evaluate("""() => {
        const fold = document.createElement('details');
        const last = document.querySelectorAll('.lt-board')[1];
        last.replaceWith(fold);
        fold.append(last);
        document.querySelectorAll('a[data-continue]').forEach(link => link.remove());
    }""")
    board = reader.board("falling-bridge")
    press(board, (0, 1), (0, 1), (0, 0))
    board.press("Continue")
    expect(page).to_have_url(following)
