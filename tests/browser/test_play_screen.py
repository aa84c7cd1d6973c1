"""Play's card: few controls in every mode, the rest under More, and all of it on one screen."""

import pytest
from playwright.sync_api import expect

from lasttile.same.deals.stock import proved_lines
from lasttile.same.rules.moves import read_spelt_moves
from tests.support.axe import violations
from tests.support.player import PlayPage
from tests.support.thorough import sampled

MOST_CONTROLS = 7
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}

# Those of a modal dialog, or else of the whole game.
CONTROLS = """root => [...(root.querySelector(':modal') ?? root)
    .querySelectorAll('button, a, input, select, summary')]
    .filter(each => each.checkVisibility({ visibilityProperty: true }))
    .map(each => [each.dataset.action ?? each.localName, each.matches('.lt-offer')])"""

FAULTS = """root => {
    const box = part => part.getBoundingClientRect(), faults = [];
    const shown = selector => [...root.querySelectorAll(selector)]
        .filter(part => part.checkVisibility({ visibilityProperty: true }));
    const card = box(root.querySelector('.lt-card')), view = box(root.querySelector('.lt-view'));
    if (card.top < -1 || card.bottom > innerHeight + 1) faults.push('the card is off the screen');
    if (card.left < 0 || card.right > innerWidth) faults.push('the card is too wide');
    for (const part of shown('.lt-notice, .lt-words, .lt-result')) {
        const isSaid = part.innerText.trim();
        if (isSaid && part.scrollHeight > part.clientHeight + 1) faults.push(`cut off: ${isSaid}`);
    }
    for (const part of shown('.lt-notice, .lt-readout, .lt-card button:not(dialog *)')) {
        const { left, right, top, bottom } = box(part);
        const name = part.dataset.action ?? part.className;
        const isOutside = left < card.left || right > card.right || bottom > card.bottom;
        if (isOutside) faults.push(`${name} is outside`);
        if (left < view.right - 1 && top < view.bottom - 1) faults.push(`${name} covers the board`);
    }
    return faults;
}"""

# Presses Hint until the board is clear, and gives the marked tiles that were ever out of view.
MARKS_OUT_OF_VIEW = """async root => {
    const missed = [];
    while (root.dataset.verdict !== 'cleared') {
        root.querySelector('.lt-controls [data-action="hint"]').click();
        const view = root.querySelector('.lt-view').getBoundingClientRect();
        for (const tile of root.querySelectorAll('[data-mark]')) {
            const { left, right, top, bottom } = tile.getBoundingClientRect();
            const beyond = [view.left - left, right - view.right, view.top - top];
            if (Math.max(...beyond, bottom - view.bottom) > 2) missed.push(tile.ariaLabel);
        }
        await new Promise(setTimeout);
    }
    return missed;
}"""


def proved(reader, variant):
    seed, line = min(proved_lines(variant).items())
    return PlayPage(reader, f"#d2={variant}-{seed}"), read_spelt_moves(line)


def plain_slip(board, line):
    """Moves of the line, and then one that leaves a kind with one tile. It needs no search."""
    for index, move in enumerate(line):
        for group in board.groups():
            after = board.take(*group[0])
            if 1 in after.counts().values() and not after.over:
                return [*line[:index], group[0]]
        board = board.take(*move)
    raise AssertionError("this line has no such slip")


def states(reader, variant):
    """Takes a game through each of its states, and yields it in each with the state's name."""
    game, line = proved(reader, variant)
    start = game.position
    yield game, "fresh"
    for _ in range(3):
        game.hint()
    yield game, "hint"
    game.press("Potion")
    yield game, "potion"
    game.press("Potion")
    game.press("Coach")
    game.rush(plain_slip(start, line))
    expect(game.button("Go back")).to_be_visible()
    yield game, "warning"
    game.finish()
    yield game, "result"
    game.press("Close")
    yield game, "over"
    game.press("Review")
    yield game, "review"
    game.press("Step")
    yield game, "review of a loss"
    for _ in range(3):
        game.hint()
    yield game, "review's hint"
    game.press("Close")
    game.press("Watch it play")
    game.press("Pause")
    yield game, "watch"
    game.press("Close")
    game.press("Scores")
    game.press("Watch game 1")
    game.press("Pause")
    yield game, "replay"
    game.press("Try it")
    game.rush(line)
    expect(game.result).to_be_visible()
    yield game, "cleared"


def check_controls(game, name):
    controls = game.root.evaluate(CONTROLS)
    assert len(controls) <= MOST_CONTROLS, (name, controls)
    assert [is_main for _, is_main in controls].count(True) == 1, (name, controls)
    return {action for action, _ in controls}


def reach_all_under_more(game):
    """By touch and by keyboard. Gives their actions."""
    more, keys = game.root.locator('[data-action="more"]'), game.page.keyboard
    hidden = game.root.locator(".lt-more button:visible")
    more.tap()
    actions = hidden.evaluate_all("buttons => buttons.map(button => button.dataset.action)")
    for button in game.root.locator('.lt-more button:visible:not([aria-disabled="true"])').all():
        button.tap(trial=True)
    more.tap()
    more.press("Enter")
    for action in actions:
        keys.press("Tab")
        assert game.page.evaluate("document.activeElement.dataset.action") == action
    return set(actions)


def test_no_state_shows_over_seven_controls_and_more_holds_the_rest(reading):
    with reading(**PHONE) as reader:
        reached = set()
        for game, name in states(reader, "wide5c"):
            reached |= check_controls(game, name) | reach_all_under_more(game)
            if name in ("fresh", "warning", "result", "review"):
                assert violations(game.page) == [], name
            mode = game["mode"]
            game.page.keyboard.press("Escape")
            expect(game.root.locator(".lt-more")).to_be_hidden()
            assert game["mode"] == mode
        every = game.root.locator(".lt-more button").evaluate_all(
            "all => all.map(one => one.dataset.action)"
        )
        assert set(every) - reached == {"think"}  # only where a search has given up
        game.press("New")
        check_controls(game, "new game")
        assert not [url for url in reader.requests if "pyodide" in url]


SCREENS = [
    (375, 553, 16, "upright5c"),
    (568, 320, 16, "wide5c"),
    (375, 667, 32, "upright5c"),
    (320, 568, 16, "upright5c"),
    (320, 568, 16, "wide5c"),
    (802, 293, 16, "wide5c"),
    (667, 375, 24, "wide5c"),
    (375, 667, 24, "wide5c"),
    (1280, 800, 32, "wide5c"),
]


@pytest.mark.parametrize(("width", "height", "font", "variant"), sampled(SCREENS, 5))
def test_every_state_is_on_one_screen_with_no_word_cut_and_no_tile_covered(
    reading, width, height, font, variant
):
    with reading(viewport={"width": width, "height": height}) as reader:
        devtools = reader.page.context.new_cdp_session(reader.page)
        devtools.send("Page.enable")
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font, "fixed": font}})
        faults = {name: game.root.evaluate(FAULTS) for game, name in states(reader, variant)}
        assert {name: found for name, found in faults.items() if found} == {}


def test_a_board_that_pans_keeps_all_of_a_hints_marks_in_view(reading):
    with reading(**PHONE) as reader:
        game, _ = proved(reader, "wide5c")
        assert game.root.evaluate(MARKS_OUT_OF_VIEW) == []
        assert not [url for url in reader.requests if "pyodide" in url]
        expect(game.result).to_be_visible()
        assert (len(game.table("With hints")), game.table("Without hints")) == (1, [])


def test_a_lone_tile_shows_its_partner_once_the_coach_is_on(reader):
    game, _ = proved(reader, "wide5c")
    board = game.position
    tile = next((x, 0) for x in range(board.width) if not board.group_at(x, 0))
    game.play(tile)
    assert game.cells("[data-mark]") == []
    expect(game.root.locator('[data-slot="tip"]')).to_have_text("A lone tile can’t be taken.")
    game.press("Coach")
    expect(game.tool("Coach")).to_have_attribute("aria-pressed", "true")
    game.play(tile)
    [partner] = game.marked("partner")
    assert (game.marked("rescue"), board.kind_at(*partner)) == ([tile], board.kind_at(*tile))
