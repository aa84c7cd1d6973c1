"""Whole games on the Play page, with no solver."""

import random
import re

import pytest
from playwright.sync_api import expect

from lasttile import solve
from tests.support.player import Account, PlayPage, dealt
from tests.support.reader import Sandbox, tiles_of
from tests.support.thorough import sampled

PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}


class Mouse:
    def __init__(self, game):
        self.game, self.page = game, game.page

    def at(self, box):
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, locator):
        self.page.mouse.click(*self.at(locator.bounding_box()))

    def tap(self, cell):
        self.touch(self.game.tile(*cell))

    def undo(self):
        self.touch(self.game.button("Undo, for"))

    def arm_potion(self):
        self.touch(self.game.tool("Potion"))


class Finger(Mouse):
    def touch(self, locator):
        self.page.touchscreen.tap(*self.at(locator.bounding_box()))


class Keys:
    def __init__(self, game):
        self.game, self.keys = game, game.page.keyboard
        self.tab_to(".lt-grid", "Tab")

    def tab_to(self, selector, key):
        for _ in range(40):
            self.keys.press(key)
            if self.game.root.locator(selector + ":focus").count():
                return
        pytest.fail(f"the keyboard cannot reach {selector}")

    def cursor(self):
        style = self.game.root.locator(".lt-cursor.lt-shown").get_attribute("style")
        return [int(percent) // 100 for percent in re.findall(r"(\d+)%", style)]

    def tap(self, cell):
        for axis, keys in enumerate([("ArrowLeft", "ArrowRight"), ("ArrowDown", "ArrowUp")]):
            distance = cell[axis] - self.cursor()[axis]
            for _ in range(abs(distance)):
                self.keys.press(keys[distance > 0])
        self.keys.press("Enter")

    def undo(self):
        self.keys.press("u")

    def arm_potion(self):
        self.tab_to('[data-action="potion"]', "Tab")
        self.keys.press("Space")


@pytest.mark.parametrize(
    ("hands", "screen", "shape"),
    sampled([(Finger, PHONE, "upright"), (Mouse, {}, "large"), (Keys, {}, "small")], 3),
)
def test_a_whole_game_with_undos_and_potions(reading, hands, screen, shape):
    with reading(**screen) as reader:
        game = PlayPage(reader, f"#d1={shape}-7")
        account, hands, draw = Account(dealt(shape, 7)), hands(game), random.Random(7)
        for turn in range(200):
            game.check(account)
            if not account.groups:
                break
            group = draw.choice(account.groups[:3])
            if turn in (9, 20, 21):
                hands.arm_potion()
                hands.tap(group[0])
                account.potion(group[0], game.position.kind_at(*group[0]))
            elif turn in (0, 5, 6, 10, 24, 25, 26, 27):
                hands.undo()
                account.undo()
            else:
                hands.tap(draw.choice(group))
                account.take(group)
        assert (account.undos, account.potions) == (4, 3)
        assert game.drawn() == tiles_of(game.position)
        expect(game.result).to_contain_text(f"{game.position.tiles_left} tiles of")
        assert game.table() == [(account.score, "", 4, 3)]
        assert [url for url in reader.requests if "pyodide" in url] == []


def test_rapid_taps_in_mid_animation_clear_the_board(reading):
    line = solve(dealt("wide", 3), 120)
    account, scores = Account(dealt("wide", 3)), []
    for move in line.moves:
        account.take(next(group for group in account.groups if move in group))
        scores.append(account.score)
    with reading(reduced_motion="no-preference") as reader:
        game = PlayPage(reader, "#d1=wide-3")
        assert game.rush(line.moves) == scores
        expect(game.root.locator(".lt-bonus")).to_have_text("+1,600")
        expect(game.root.locator('[data-slot="score"]')).to_have_text(f"{account.score:,}")
        expect(game.result).to_contain_text("Cleared!")
        assert (game["verdict"], game.drawn()) == ("cleared", [])
        assert game.table() == [(account.score, "cleared", 0, 0)]


def test_the_plank_and_a_press_that_is_held(reader):
    game = PlayPage(reader, "#d1=wide-3")
    counter = game.root.get_by_role("img", name="48 oranges left")
    assert counter.get_attribute("data-colour") == "yellow"
    group = max(game.position.groups(), key=len)
    game.tile(*group[0]).click(delay=700)
    expect(game.label).to_have_text("5 tiles, +14")
    assert (game.cells(".lt-lit"), game["score"]) == (group, "-171")
    assert game.root.locator(".lt-plank .lt-dog").get_attribute("data-mood") == "perky"
    game.play(group[0])
    expect(game.spoken).to_contain_text("Took 5 ")


def test_the_result_panel(reader):
    game = PlayPage(reader, "#d1=small-1")
    first = game.finish()
    expect(game.result).to_contain_text("Your first score on Small.")
    expect(game.root.locator(".lt-plank .lt-dog")).to_have_attribute("data-mood", "lying")
    game.page.keyboard.press("Escape")
    expect(game.result).to_be_hidden()
    game.press("Result")
    game.press("Undo last move (−10)")
    assert game.finish() == first - 10
    assert game.table() == [(first, "", 0, 0)]
    game.press("Potion (3 left)")
    game.play((0, 0))
    assert game.button("Undo, for").get_attribute("aria-disabled") == "true"
    game.tool("New").click()
    game.press("Same deal again")
    expect(game.remark).to_have_text("Small deal 1 · a repeat")
    second = game.finish(pick=-1)
    assert set(game.table()) == {(first, "", 0, 0), (second, "repeat", 0, 0)}
    game.press("Play again")
    assert game["score"] == "-171"
    game.finish()
    game.result.get_by_role("link", name="Back to the site").click()
    expect(reader.board("welcome").root).to_have_attribute("data-state", "live")


@pytest.mark.thorough
def test_a_table_entry_can_be_watched_and_played_again(reader):
    game = PlayPage(reader, "#d1=small-1")
    score, start = game.finish(), dealt("small", 1)
    game.tool("Scores").click()
    game.press("Watch game 1")
    expect(game.root.locator(".lt-grid")).to_be_focused()
    expect(game.remark).to_contain_text("Move 2: took")
    game.press("Pause")
    slider = game.root.get_by_role("slider")
    slider.fill("0")
    game.press("Step")
    assert game.position == start.take(*start.groups()[0][0])
    slider.press("End")
    assert game["score"] == str(score)
    game.tool("Close").click()
    game.tool("Scores").click()
    game.press("Play the deal of game 1")
    assert (game.position, game["mode"]) == (start, "playing")


def test_the_shape_follows_the_screen_and_turning_it_loses_nothing(reading):
    with reading(**PHONE) as reader:
        game = PlayPage(reader)
        assert (game.position.height, game.position.width) == (16, 9)
        game.rush([game.position.groups()[0][0]])
        position = game.position
        reader.page.set_viewport_size({"width": 700, "height": 375})
        expect(game.root.locator(".lt-view[data-pans]")).to_be_visible()
        assert (game.position, game.tile(0, 0).bounding_box()["width"]) == (position, 24)
        game.tool("New").click()
        game.press("New deal")
        assert (game.position.height, game.position.width) == (9, 19)
        expect(game.root.locator(".lt-view[data-pans]")).to_have_count(0)
        grid, view = (game.root.locator(part).bounding_box() for part in (".lt-grid", ".lt-view"))
        assert grid["width"] == pytest.approx(view["width"] - 16, abs=1)
        game.new_game()
        game.panel.get_by_role("button", name="Large").click()
        game.press("New deal")
        game.finish()
        game.press("Play again")
        assert (game.position.height, game.position.width) == (11, 17)


@pytest.mark.parametrize("place", ["play", "sandbox"])
def test_small_tiles_zoom_and_pan_and_no_tap_is_a_gamble(reading, place):
    with reading(**PHONE) as reader:
        if place == "play":
            board = PlayPage(reader, "#d1=wide-3")
        else:
            sandbox = Sandbox(reader.open("sandbox/"))
            board = sandbox.board
            board.press("Warnings")
            sandbox.deal(3)
        start, view = board.position, board.root.locator(".lt-view")
        cell = start.groups()[-1][-1]
        assert board.tile(*cell).bounding_box()["width"] == (34 if place == "play" else 24)
        assert view.evaluate("view => view.scrollWidth > view.clientWidth")
        for _ in range(2 if place == "play" else 1):
            board.control("Zoom out").tap()
        assert view.evaluate("view => view.scrollWidth - view.clientWidth") < 9
        board.tile(*cell).tap()
        box = board.tile(*cell).bounding_box()
        assert (board.position, box["width"], 0 < box["x"] < 350) == (start, 34, True)
        board.tile(*cell).tap()
        assert board.position == start.take(*cell)
        assert reader.page.evaluate("document.documentElement.scrollWidth") == 375


def test_the_deal_of_the_day_goes_by_utc_and_is_carried_on(reading):
    with reading(timezone_id="Pacific/Auckland") as reader:
        reader.page.clock.set_fixed_time("2027-03-04T23:30:00Z")
        game = PlayPage(reader)
        for _ in range(2):
            game.tool("New").click()
            game.press("3 kinds")  # whatever is chosen, everyone gets the same board
            game.press("Deal of the day")
            expect(game.remark).to_have_text("Deal of the day")
            game.rush([game.position.groups()[0][0]])
        expected = dealt("wide", 20270304)
        for _ in range(2):
            expected = expected.take(*expected.groups()[0][0])
        assert game.position == expected


def test_sound_starts_off_is_synthesised_and_is_remembered(reader):
    reader.page.add_init_script("""window.tones = 0;
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };""")
    game = PlayPage(reader)

    def tones_of_a_move():
        game.page.evaluate("tones = 0")
        game.play(game.position.groups()[0][0])
        return game.page.evaluate("tones")

    assert tones_of_a_move() == 0
    game.tool("Sound").click()
    assert tones_of_a_move() > 0
    game.tool("Sound").click()
    game.tool("Music").click()
    game.reload()
    switches = [game.root.locator(f'[data-action="{name}"]') for name in ("music", "effects")]
    pressed = [switch.get_attribute("aria-pressed") for switch in switches]
    assert (pressed, tones_of_a_move() > 4) == (["true", "false"], True)


def test_lessons_open_from_the_info_panel_and_the_game_waits(reader):
    game = PlayPage(reader)
    game.play(game.position.groups()[0][0])
    position = game.position
    game.tool("Info").click()
    game.page.keyboard.press("u")
    game.panel.get_by_role("link", name="How to play").click()
    expect(reader.board("aim").root).to_have_attribute("data-state", "live")
    reader.page.go_back()
    expect(game.root).to_have_attribute("data-state", "live")
    assert game.position == position


@pytest.mark.thorough
def test_a_double_tap_on_a_panel_or_a_held_key_costs_nothing(reader):
    game = PlayPage(reader)
    for _ in range(4):
        game.finish()
        box = game.button("Play again").bounding_box()
        reader.double_click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert game["score"] == "-171"
    for _ in range(3):
        game.rush([game.position.groups()[0][0]])
    account = int(game["score"])
    for _ in range(3):
        reader.page.keyboard.down("u")
    assert game.button("Undo, for").get_attribute("aria-disabled") == "false"
    assert int(game["score"]) < account


@pytest.mark.parametrize("size", [(320, 568), (375, 553), (667, 331)])
@pytest.mark.thorough
def test_the_tools_the_plank_and_the_last_tiles_stay_in_view(reading, size):
    with reading(viewport={"width": size[0], "height": size[1]}) as reader:
        game = PlayPage(reader, "#d1=upright-3")
        for part in (game.tool("New"), game.button("Undo, for"), game.tile(0, 0)):
            expect(part).to_be_in_viewport(ratio=0.9)
        reader.page.set_viewport_size({"width": size[1], "height": size[0]})
        game.button("Undo, for").scroll_into_view_if_needed()
        expect(game.tile(0, 0)).to_be_in_viewport(ratio=0.9)
