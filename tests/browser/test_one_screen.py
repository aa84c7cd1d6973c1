"""The one-screen rule: on a phone, a game's board, status, warnings and buttons are all in view."""

import pytest
from playwright.sync_api import expect

from tests.support.player import PlayPage

UPRIGHT = {"width": 375, "height": 667}
SIDEWAYS = {"width": 667, "height": 375}
# Phones with their bars showing.
CRAMPED = [(320, 568), (375, 553), (568, 320), (802, 293)]

# Each page, and what must be whole on its first screen.
GAMES = {
    "": ".lt-card",
    "play/": ".lt-play",
    "practice/whole-board-10/": ".lt-card",
    "practice/daily/": ".lt-card",
    "practice/endless/": ".lt-card",
    "practice/finish/#r1=171": ".lt-card",
    "sandbox/#b1=r3c3-042-332-442": ".lt-tools, .lt-card",
    "strategy/whole-game/": ".lt-card, [data-mark~=hint]",
    "swap/clear-out/": "[data-action=pick], .lt-card",
    "swap/quests/": "[data-action=pick], .lt-card",
    "swap/six-moves/": ".lt-card",
    "swap/two-at-once/": ".lt-card",
}

# A card holds room for its longest warning, so one that fits at the start fits in every state.
OUT_OF_VIEW = """([selector, mayScroll]) => {
    const header = document.querySelector('.md-header').getBoundingClientRect().bottom;
    const parts = [...document.querySelectorAll(selector)];
    if (!parts.length) return ['nothing matches ' + selector];
    return parts.flatMap(part => {
        const { top, bottom, left, right, height } = part.getBoundingClientRect();
        const view = part.querySelector('.lt-view'), tile = part.querySelector('.lt-tile');
        const faults = {
            'off screen': mayScroll
                ? height > innerHeight - header
                : top < header - 1 || bottom > innerHeight + 1 || left < 0 || right > innerWidth,
            'cut short': view && part.scrollHeight > part.clientHeight + 1,
            'rows hidden': view && view.scrollHeight > view.clientHeight + 1,
            'tiles too small': tile && tile.getBoundingClientRect().width < 23.9,
        };
        const name = part.closest('[data-lt]').dataset.name || part.className;
        return Object.keys(faults).filter(fault => faults[fault]).map(fault => `${name}: ${fault}`);
    });
}"""
WORDS_CUT_OFF = """() => [...document.querySelectorAll('.lt-words, .lt-spacer')]
    .filter(part => part.scrollHeight > part.clientHeight + 1)
    .map(part => part.closest('[data-lt]').dataset.name + ': words cut off')"""
COVERED = """() => [...document.querySelectorAll('.lt-board')].flatMap(board => {
    const card = board.querySelector('.lt-card');
    const view = card.querySelector('.lt-view').getBoundingClientRect();
    const others = card.querySelectorAll(':scope > :not(.lt-stage, .lt-spoken, .lt-unseen)');
    return [...others].filter(part => {
        const { top, bottom, left, right } = part.getBoundingClientRect();
        return top < view.bottom - 1 && bottom > view.top + 1
            && left < view.right - 1 && right > view.left + 1;
    }).map(part => `${board.dataset.name}: ${part.className} covers the board`);
})"""
DEFAULT_FONT = """() => {
    const probe = document.body.appendChild(document.createElement('i'));
    probe.style.font = 'medium serif';
    const { fontSize } = getComputedStyle(probe);
    probe.remove();
    return fontSize;
}"""
SETTLED = "new Promise(done => setTimeout(() => requestAnimationFrame(done), 120))"


@pytest.fixture(scope="module")
def phone(reading):
    with reading(viewport=UPRIGHT, has_touch=True, is_mobile=True) as reader:
        yield reader


def out_of_view(page, selector, may_scroll=False):
    page.evaluate(SETTLED)
    return page.evaluate(OUT_OF_VIEW, [selector, may_scroll])


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path or "home")
def test_a_game_is_on_one_screen_either_way_up(phone, path):
    # Play deals a board of the screen's shape, and only a Wide one is whole both ways up.
    phone.page.set_viewport_size(SIDEWAYS)
    page = phone.open(path).page
    assert out_of_view(page, GAMES[path]) == []
    page.set_viewport_size(UPRIGHT)
    assert out_of_view(page, GAMES[path].partition(", [data-mark")[0]) == []


@pytest.mark.parametrize(
    "path",
    [
        *("cards/", "other-samegames/", "swap/", "practice/whole-board-10/"),
        *(path for path in GAMES if path.startswith("swap/")),
    ],
)
def test_a_cards_task_is_in_view_with_its_board(phone, path):
    page = phone.open(path).page
    set_font, faults = page.context.new_cdp_session(page).send, {}
    ordinary = [(375, 667), (667, 375), (1280, 800)]
    for font in (32, 24, 16):
        set_font("Page.setFontSizes", {"fontSizes": {"standard": font}})
        for width, height in ordinary + CRAMPED:
            page.set_viewport_size({"width": width, "height": height})
            found = out_of_view(page, ".lt-card", may_scroll=True)
            if font == 16 and (width, height) in ordinary:
                found += page.evaluate(WORDS_CUT_OFF)
            if page.evaluate("document.documentElement.scrollWidth") > width:
                found.append("the page scrolls sideways")
            faults[font, width, height] = found + page.evaluate(COVERED)
        assert page.evaluate(DEFAULT_FONT) == f"{font}px"
    assert {size: found for size, found in faults.items() if found} == {}


def test_a_wide_game_on_an_upright_phone_has_large_tiles_under_a_picture_of_them_all(phone):
    phone.page.set_viewport_size(UPRIGHT)
    game = PlayPage(phone, "#d1=wide-3")
    overview = game.root.locator(".lt-overview")
    expect(overview.locator("i")).to_have_count(171)
    assert game.tile(0, 0).bounding_box()["width"] == pytest.approx(34, abs=0.1)
    assert out_of_view(game.page, ".lt-play") == []
    expect(game.tile(18, 0)).not_to_be_in_viewport()
    overview.tap(position={"x": overview.bounding_box()["width"] - 5, "y": 5})
    expect(game.tile(18, 0)).to_be_in_viewport()
    game.play(game.position.groups()[-1][0])
    expect(overview.locator("i")).to_have_count(game.position.tiles_left)
    game.press("Zoom in")
    phone.page.set_viewport_size(SIDEWAYS)
    expect(overview).to_be_hidden()
    expect(game.tile(0, 8)).to_be_in_viewport(ratio=1)
    expect(game.tile(17, 0)).to_be_in_viewport(ratio=1)


def test_turning_a_small_phone_upright_brings_the_header_back(phone):
    phone.page.set_viewport_size({"width": 568, "height": 320})
    page = phone.open("").open("play/").page
    assert page.evaluate("scrollY") > 0
    page.set_viewport_size(UPRIGHT)
    page.wait_for_function("scrollY == 0")
