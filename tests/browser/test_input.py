"""Mouse, touch, keyboard, buttons and motion."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.lines import press
from tests.support.reader import tiles_of

HOLD_MS = 700
# As Chrome does it.
TRANSLATE = """root => root.querySelectorAll('button:not(:has(font))').forEach(button => {
    button.innerHTML = `<font><font>${button.textContent}</font></font>`;
})"""
FREEZE_AT = """(root, time) => root.getAnimations({subtree: true}).forEach(animation => {
    animation.pause();
    animation.currentTime = time;
})"""


@pytest.fixture
def moving(cards):
    cards.page.emulate_media(reduced_motion="no-preference")
    # The last test's restart may not be drawn yet, and its tiles would now glide back.
    cards.page.evaluate("document.getAnimations().forEach(animation => animation.cancel())")
    yield cards
    cards.page.emulate_media(reduced_motion="reduce")
    cards.page.evaluate("document.getAnimations().forEach(animation => animation.cancel())")


@pytest.fixture
def phone(reading):
    with reading(width=375, has_touch=True, is_mobile=True) as reader:
        yield reader.open("cards/")


def finger(reader):
    session = reader.page.context.new_cdp_session(reader.page)

    def touch(kind, *point):
        points = [{"x": point[0], "y": point[1]}] if point else []
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    return touch


def test_pointing_lights_a_group_and_prices_it(cards):
    board = cards.board("take")
    board.tile(0, 0).hover()
    expect(board.label).to_have_text("8 tiles, +44")
    assert board.cells(".lt-lit") == board.position.group_at(0, 0)
    board.button("Hint").hover()
    assert (board.cells(".lt-lit"), board.label.inner_text()) == ([], "")


def test_the_plank_follows_the_pointer_and_the_move(cards):
    board = cards.board("plank")
    dog = board.root.locator(".lt-dog")
    for cell, mood in {
        (3, 0): "sad",
        (0, 0): "perky",
        (6, 0): "happy",
        (0, 4): "delighted",
    }.items():
        board.tile(*cell).hover()
        expect(dog).to_have_attribute("data-mood", mood)
    board.play((6, 4))
    board.button("Undo").hover()
    expect(dog).to_have_attribute("data-mood", "happy")
    assert board.root.locator(".lt-counter b").all_inner_texts() == ["3", "0", "11", "10", "2"]
    assert board.root.locator(".lt-readout").inner_text().split() == ["Score", "123"]


def test_a_lone_tile_shakes_each_time_and_costs_nothing(moving):
    board = moving.board("lone-tile")
    shakes = board.tile(1, 1).evaluate("""tile => [1, 2].map(() => {
        tile.click();
        return tile.getAnimations({subtree: true}).map(animation => animation.animationName);
    })""")
    assert shakes == [["lt-shake-a"], ["lt-shake-b"]]
    assert board["score"] == "-9"


def test_a_move_plays_burst_then_fall_then_slide(moving):
    timings = (
        moving.board("fall-and-slide")
        .tile(1, 0)
        .evaluate("""tile => {
        tile.click();
        return Object.fromEntries(tile.parentNode.getAnimations({subtree: true}).map(animation => {
            const {delay, endTime} = animation.effect.getComputedTiming();
            return [animation.transitionProperty, [delay, endTime]];
        }));
    }""")
    )
    phases = timings["opacity"] + timings["transform"] + timings["translate"]
    assert phases == sorted(phases)


def test_reduced_motion_animates_nothing(cards):
    running = (
        cards.board("bonuses")
        .tile(1, 0)
        .evaluate("tile => { tile.click(); return tile.parentNode.getAnimations({subtree: true}) }")
    )
    assert running == []


@pytest.mark.parametrize("frozen_at", [50, 200])
def test_a_tap_in_mid_animation_hits_the_tile_that_was_seen(moving, frozen_at):
    board = moving.board("bonuses")
    start, tulip = board.position, board.centre(2, 2)
    board.tile(1, 0).evaluate(
        f"tile => {{ tile.click(); ({FREEZE_AT})(tile.parentNode, {frozen_at}) }}"
    )
    # The tulip is still drawn in the top row, though the engine has it on the floor.
    moving.page.mouse.click(*tulip)
    assert board.position == start.take(1, 0).take(2, 0)


def test_a_tile_that_moves_between_press_and_release_is_still_taken(moving):
    board = moving.board("bonuses")
    start = board.position
    (x, y), kennel = board.centre(2, 2), board.tile(1, 0).element_handle()
    # Both events say when they happened, so a busy machine cannot make the tap a hold.
    event = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": time.time()}
    devtools = moving.page.context.new_cdp_session(moving.page)
    devtools.send("Input.dispatchMouseEvent", event | {"type": "mousePressed"})
    kennel.evaluate(f"tile => {{ tile.click(); ({FREEZE_AT})(tile.parentNode, 900) }}")
    devtools.send("Input.dispatchMouseEvent", event | {"type": "mouseReleased"})
    assert board.position == start.take(1, 0).take(2, 0)


def test_a_double_click_takes_one_group(moving):
    board = moving.board("aim")
    start = board.position
    board.tile(0, 0).evaluate("tile => { tile.click(); tile.click() }")
    assert board.position == start.take(0, 0)


def test_a_held_or_dragged_mouse_takes_nothing(cards):
    board, mouse = cards.board("take"), cards.page.mouse
    mouse.click(*board.centre(0, 0), delay=HOLD_MS)
    mouse.down()
    mouse.move(*board.centre(3, 2))
    mouse.up()
    assert board["score"] == "-15"


def test_a_finger_taps_holds_and_scrolls(phone):
    board, touch = phone.board("take"), finger(phone)
    start = board.position
    touch("Start", *board.centre(1, 1))
    expect(board.label).to_have_text("8 tiles, +44")
    phone.page.wait_for_timeout(HOLD_MS)
    touch("End")
    expect(board.label).to_have_text("")

    x, y = board.centre(1, 1)
    scrolled = phone.page.evaluate("scrollY")
    touch("Start", x, y)
    for step in range(1, 6):
        touch("Move", x, y - 15 * step)
    phone.page.wait_for_timeout(200)  # or the page flies on
    touch("End")
    phone.page.wait_for_function(f"scrollY > {scrolled}")
    assert (board.position, board.cells(".lt-lit")) == (start, [])

    board.tile(1, 1).tap()
    expect(board.root).to_have_attribute("data-goal", "met")


def test_holding_opens_no_menu(cards):
    menu = "tile => tile.dispatchEvent(new MouseEvent('contextmenu', {bubbles: 1, cancelable: 1}))"
    assert cards.board("take").tile(0, 0).evaluate(menu) is False


def test_a_whole_lesson_by_keyboard(reader):
    page = reader.open("cards/").page
    board, keys = reader.board("gravity"), page.keyboard
    cursor = board.root.locator(".lt-cursor")
    board.button("Undo").focus()
    keys.press("Shift+Tab")
    expect(cursor).to_be_visible()
    scrolled = page.evaluate("scrollY")
    keys.press("Enter")
    assert board["verdict"] == "impossible"
    keys.press("u")
    for _ in range(3):
        keys.press("ArrowUp")
    assert cursor.bounding_box() == board.tile(0, 1).bounding_box()
    expect(board.spoken).to_contain_text("Orange, column 1, row 2. 2 tiles, +2.")
    for key in ("Space", "Enter", "Space"):
        keys.press(key)
    assert (board["verdict"], page.evaluate("scrollY")) == ("cleared", scrolled)
    keys.press("Tab")
    expect(cursor).to_be_hidden()


def test_materials_hotkeys_stay_quiet_on_a_board(guide):
    grid = guide.page.locator(".lt-grid").first
    grid.focus()
    for key in "sf/np,.":
        guide.page.keyboard.press(key)
    expect(grid).to_be_focused()
    assert guide.page.url.endswith("how-to-play/")
    guide.page.locator("h1").click()
    guide.page.keyboard.press("s")
    expect(guide.page.locator(".md-search__input")).to_be_focused()


def test_undo_redo_and_restart_are_free(cards):
    board = cards.board("aim")
    start = board.position
    board.play((0, 0), (0, 0))
    reached = board.position, board["score"]
    board.press("Undo", "Redo")
    assert (board.position, board["score"]) == reached
    board.press("Restart")
    assert (board.drawn(), board["score"]) == (tiles_of(start), "-12")
    expect(board.button("Undo")).to_be_disabled()


@pytest.mark.parametrize(
    ("key", "undoes"),
    [
        ({"key": "ц", "code": "KeyU"}, True),
        ({"key": "z", "code": "KeyZ", "ctrlKey": True}, True),
        ({"key": "я", "code": "KeyZ", "metaKey": True}, True),
        ({"key": "z", "code": "KeyY", "ctrlKey": True}, True),  # on a German keyboard
        ({"key": "g", "code": "KeyU"}, False),  # on a Dvorak one
        ({"key": "Z", "code": "KeyZ", "ctrlKey": True, "shiftKey": True}, False),
        ({"key": "u", "code": "KeyU", "ctrlKey": True}, False),
    ],
)
def test_the_keys_that_undo_one_move_on_any_keyboard(cards, key, undoes):
    board = cards.board("aim")
    first, second = press(board, (0, 0), (0, 0))
    board.root.locator(".lt-grid").dispatch_event("keydown", key)
    assert board["rows"] == (first if undoes else second)["rows"]


def test_buttons_work_after_the_browser_has_translated_the_page(cards):
    board = cards.board("gravity")
    start = board.position
    for name, moves in (("Undo", 0), ("More", 0), ("Redo", 1), ("Restart", 0)):
        if name == "Undo":
            board.play((2, 0))
        board.root.evaluate(TRANSLATE)
        board.button(name).locator("font font").click()
        assert board.position == (start.take(2, 0) if moves else start)
