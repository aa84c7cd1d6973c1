"""Plays each swap game to its end, beside the engine. The test holds the page's clock."""

import pytest
from playwright.sync_api import expect

from lasttile.authoring.cache import lesson_files
from lasttile.site.lessons import load_lesson
from lasttile.swap.play.game import SwapGame
from lasttile.swap.rules.actions import act
from lasttile.swap.rules.board import parse_board
from lasttile.swap.rules.guide import Guide
from lasttile.swap.rules.variants import QUESTS, SIX_MOVES, TWO_AT_ONCE
from lasttile.swap.rules.world import World
from lasttile.swap.words import COMPLICATIONS
from tests.support.site import ROOT
from tests.support.swap_bot import next_actions, play_out
from tests.support.swap_reader import ARROWS, WASD, SwapBoardOnPage, pieces_of, plant, plant_game

TICK_MS = 40
HIDE = "value => { Object.defineProperty(document, 'hidden', {value, configurable: true}) }"
COUNT_NOTES = """
window.notes = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };
"""
LONG_ENOUGH = 30_000  # ms, for any cascade


@pytest.fixture
def phone(reading):
    with reading(width=320, has_touch=True) as reader:
        reader.page.clock.install(time=0)
        yield reader


def open_game(reader, name):
    clock = reader.page.clock
    clock.resume()
    reader.open(f"swap/{name}/")
    clock.pause_at(reader.page.evaluate("Date.now()") / 1000 + 3600)
    return SwapBoardOnPage(reader, name)


def done_in(board, picker):
    board.press(picker)
    done = board.button("done").count()
    board.press("Close")
    return done


def assert_same(board, world):
    assert board["rows"] == world.board.text()
    assert board["score"] == str(max(player.score for player in world.players))


def play_turn(board, world, who=0, keys=ARROWS, goal=SIX_MOVES.goal):
    """Up to the next match, as the bot would."""
    for action in next_actions(world, who):
        if goal.is_met_by(world):
            break
        if action in keys:
            board.page.keyboard.press(keys[action])
        else:
            board.act(action, who)
        act(world, who, action)
        if world.locks or len(world.players) > 1 or action not in keys:
            board.page.clock.run_for(LONG_ENOUGH)
        world.settle()
    assert_same(board, world)


def test_clear_out_every_level(phone):
    board = open_game(phone, "clear-out")
    levels = [load_lesson(path) for path in lesson_files(ROOT / "lessons/swap/clear-out")]
    height = board.root.bounding_box()["height"]
    assert len(levels) >= 12
    for level in levels:
        assert (board["verdict"], board.drawn()) == ("clearable", pieces_of(level.start().board))
        board.act(level.solution)
        assert (board["verdict"], board.notice_fits()) == ("cleared", True)
        assert board.root.bounding_box()["height"] == height
        if level is not levels[-1]:
            board.press("Continue")
    board.press("Levels")
    expect(board.button("with a star")).to_have_count(len(levels))


def test_clear_out_warns_resumes_and_gives_no_star_for_a_shown_level(phone):
    board = open_game(phone, "clear-out")
    board.press("Levels", "Level 3")
    board.act("LRLRLR")
    rows = board["rows"]
    board = open_game(phone, "clear-out")
    assert (board["rows"], board["verdict"], board["tone"]) == (rows, "impossible", "warning")
    board.show_the_way()
    phone.page.clock.run_for(LONG_ENOUGH)
    assert (board["verdict"], done_in(board, "Levels")) == ("cleared", 0)
    board.button("Try it yourself").click()
    board.act("RL" + load_lesson(ROOT / "lessons/swap/clear-out/03.yml").solution)
    expect(board.notice).to_contain_text("You took 8 steps. 6 would earn a star.")
    board.control("Progress").click()
    board.button("Reset progress").click()
    board.button("Erase").click()
    board.press("Close")
    assert done_in(board, "Levels") == 0


def test_six_moves_through_every_complication_to_cashing_out(phone):
    ends = {seed: play_out(SIX_MOVES, seed) for seed in range(12)}
    long_games = [
        seed for seed, (end, _) in ends.items() if SwapGame(SIX_MOVES, end).news() == "irons"
    ]
    cashed = [seed for seed in long_games if ends[seed][0].players[0].fate == "cashed"]
    world = SIX_MOVES.deal(min(cashed, key=lambda seed: ends[seed][1]))
    plant_game(phone, SIX_MOVES, world)
    board, seen = open_game(phone, "six-moves"), set()
    height = board.root.bounding_box()["height"]
    while not world.over:
        play_turn(board, world)
        if (news := SwapGame(SIX_MOVES, world).news()) and news not in seen:
            seen.add(news)
            expect(board.root.locator(".lt-caption")).to_have_text(COMPLICATIONS[news])
            assert board.drawn() == pieces_of(world.board)
            assert board.root.bounding_box()["height"] == height
    assert seen == set(COMPLICATIONS)
    score = f"{world.players[0].score:,}"
    for _ in range(2):  # a reload shows the same ending, and does not list the score again
        expect(board.notice).to_contain_text(f"Cashed out. You scored {score}.")
        assert board.notice_fits()
        board.control("Scores").click()
        expect(board.root.locator(".lt-table b")).to_have_text([score])
        board = open_game(phone, "six-moves")
    board.button("Play again").click()
    assert (board["score"], board["over"]) == ("0", None)
    assert [len(row) for row in board["rows"].split("/")] == [6] * 8  # the screen is tall


def test_a_step_in_mid_cascade_and_a_reload_in_mid_cascade(phone):
    world = SIX_MOVES.deal(1)
    plant_game(phone, SIX_MOVES, world)
    board = open_game(phone, "six-moves")
    for step in Guide(world, 0).finish():
        board.act(step)
        world.step(0, step)
    phone.page.clock.run_for(10 * TICK_MS)
    for _ in range(10):
        world.advance()
    step = next(way for way in "UDLR" if world.copy().step(0, way))
    assert board.cells('[data-lock="fall"]') == sorted(map(world.board.place_of, world.locks)) != []
    board.act(step)
    world.step(0, step)
    assert_same(board, world)
    assert_same(open_game(phone, "six-moves"), world.settle())


def test_a_hidden_tab_holds_the_locks(phone):
    world = SIX_MOVES.deal(1)
    plant_game(phone, SIX_MOVES, world)
    board = open_game(phone, "six-moves")
    board.act(Guide(world, 0).finish())
    for hidden, busy in ((True, ""), (False, None)):
        phone.page.evaluate(HIDE, hidden)
        phone.page.clock.run_for(3000)
        assert board["busy"] == busy


def test_a_game_is_not_thrown_away_by_one_tap(phone):
    world = SIX_MOVES.deal(1)
    plant_game(phone, SIX_MOVES, world)
    board = open_game(phone, "six-moves")
    play_turn(board, world)
    board.control("New game").click()
    assert_same(board, world)
    board.button("Give up").click()
    assert board["score"] == "0"


def test_a_double_tap_or_a_held_key_spends_one_help(phone):
    rows = "KXOIF/XOKPX/PK@FO/ICCPX/KXPXC"
    plant_game(phone, SIX_MOVES, World(SIX_MOVES.rules, parse_board(rows)))
    board = open_game(phone, "six-moves")
    button = board.root.locator('[data-action="help-0"]')
    for press in (button.tap, button.tap, lambda: phone.page.keyboard.down("h")):
        phone.page.clock.run_for(1000)
        press()
    phone.page.clock.run_for(1000)
    expect(button).to_have_text("Hint 3 free")
    assert (board["rows"].count("B"), board.root.locator(".lt-trail").count()) == (1, 1)
    board.act("R")
    phone.page.clock.run_for(LONG_ENOUGH)
    phone.page.keyboard.down("h")  # still held, so this is a repeat
    phone.page.clock.run_for(1000)
    assert (board["rows"].count("B"), board.root.locator(".lt-trail").count()) == (0, 0)


def test_the_panel_closes_on_its_backdrop_and_a_double_tap_takes_no_step(phone):
    board = open_game(phone, "six-moves")
    rows, panel = board["rows"], board.root.locator("dialog")
    board.control("Scores").tap()
    phone.page.touchscreen.tap(2, 2)
    expect(panel).to_be_hidden()
    board.control("Scores").tap()
    box = board.button("Close").bounding_box()
    x, y = box["x"] + 4, box["y"] + box["height"] / 2
    phone.page.evaluate(  # until a corner of the board is under the button
        "y => scrollBy(0, document.querySelector('.lt-grid').getBoundingClientRect().top + 20 - y)",
        y,
    )
    phone.double_click(x, y)
    expect(panel).to_be_hidden()
    assert phone.page.evaluate(f"!!document.elementFromPoint({x}, {y}).closest('.lt-grid')")
    assert board["rows"] == rows


@pytest.mark.parametrize("size", [(320, 568), (375, 667), (667, 375)], ids=str)
@pytest.mark.thorough
def test_a_small_screen_shows_the_board_with_its_buttons(reader, size):
    reader.page.set_viewport_size({"width": size[0], "height": size[1]})
    for name, part in (
        ("six-moves", '[data-action="help-0"]'),
        ("clear-out", '.lt-controls [data-action="undo"]'),
        ("quests", ".lt-notes"),
        ("two-at-once", '[data-action="help-1"]'),
    ):
        board = SwapBoardOnPage(reader.open(f"swap/{name}/"), name)
        for selector in (".lt-grid", ".lt-plank", part):
            expect(board.root.locator(selector)).to_be_in_viewport(ratio=0.99)
        if name == "quests":
            board.press("Quests", "Quest 5")
            expect(board.grid).to_be_in_viewport(ratio=0.99)


def test_sound_and_a_game_outlast_instant_navigation_in_mid_cascade(reader):
    world, page = SIX_MOVES.deal(1), reader.page
    plant_game(reader, SIX_MOVES, world)
    page.add_init_script(COUNT_NOTES)
    board = SwapBoardOnPage(reader.open("swap/six-moves/"), "six-moves")
    board.control("Sound").click()
    notes = page.evaluate("notes")
    for step in Guide(world, 0).finish():
        board.act(step)
        world.step(0, step)
    assert page.evaluate("notes") > notes
    page.get_by_role("link", name="chapter").click()
    expect(reader.board("walk").root).to_have_attribute("data-state", "live")
    page.go_back()
    expect(board.root).to_have_attribute("data-rows", world.settle().board.text())
    expect(board.control("Sound")).to_have_attribute("aria-pressed", "true")
    assert len([url for url in reader.requests if url.endswith(".wasm")]) == 1


def test_a_damaged_save_is_set_aside_and_the_game_goes_on(phone):
    plant(phone, "swap-game:1:six-moves", "1 0 FFF/@KO 111111 6,3,6,0,0,0,0,0,0,0,0")
    board = open_game(phone, "six-moves")
    expect(board.root).to_contain_text("Some saved data was damaged")
    assert (board["state"], len(board.drawn())) == ("live", 48)


@pytest.mark.thorough
def test_every_quest_is_won_from_its_deal(phone):
    worlds = []
    for quest in QUESTS:
        ends = {seed: play_out(quest, seed) for seed in range(30)}
        won = [seed for seed, (end, _) in ends.items() if quest.goal.is_met_by(end)]
        worlds.append(quest.deal(min(won, key=lambda seed: ends[seed][1])))
        plant_game(phone, quest, worlds[-1])
    board = open_game(phone, "quests")
    for number, (quest, world) in enumerate(zip(QUESTS, worlds, strict=True), 1):
        while not quest.goal.is_met_by(world):
            assert board["over"] is None
            play_turn(board, world, goal=quest.goal)
        assert (board["goal"], board.notice_fits()) == ("met", True)
        assert board.drawn() == pieces_of(world.board)
        assert done_in(board, "Quests") == number
        board.button("Play again" if quest is QUESTS[-1] else "Continue").click()


def pace(world):
    """Two steps that make no match, and can be made over and over."""
    for there, back in ("UD", "DU", "LR", "RL"):
        if (trial := world.copy()).step(0, there) and not trial.locks:
            return there + back
    raise AssertionError("every step makes a match")


def test_a_quest_is_lost_on_running_out_of_steps(phone):
    world = QUESTS[0].deal(1)
    plant_game(phone, QUESTS[0], world)
    board = open_game(phone, "quests")
    game = SwapGame(QUESTS[0], world)
    for step in pace(world) * 4:
        board.act(step)
        game.play([(0, step)])
    expect(board.notice).to_contain_text("Out of steps.")
    assert (board["goal"], done_in(board, "Quests")) == ("lost", 0)
    game.wait()
    phone.page.clock.run_for(LONG_ENOUGH)
    shown = game.flashback()
    expect(board.notice).to_contain_text("left, the dog could still reach this match.")
    assert board.drawn() == pieces_of(shown.world.board)
    assert board.cells('[data-mark="target"]') == sorted(map(world.board.place_of, shown.cells))
    assert board.root.locator(".lt-trail").count() == len(shown.path)
    assert_same(board, world)


def test_a_deadly_step_is_marked_and_then_its_skulls_and_a_late_start_follows(phone):
    plant_game(phone, SIX_MOVES, World(SIX_MOVES.rules, parse_board("COKKF/FS@ST/KTSKK/FCCFO")))
    board = open_game(phone, "six-moves")
    phone.page.clock.run_for(LONG_ENOUGH)
    assert board.cells('[data-mark="deadly"]') == [(2, 1)]
    expect(board.spoken).to_contain_text("A step down would bring the skulls on the dog.")
    board.act("D")
    phone.page.clock.run_for(LONG_ENOUGH)
    assert board.cells('.lt-skull[data-mark="blamed"]') == [(1, 2), (2, 2), (3, 2)]
    board.button("Play again").click()
    board.control("Start later").click()
    expect(board.root.locator(".lt-arrivals")).to_contain_text("Plums")
    board.press("coming")
    expect(board.root.locator(".lt-complications small")).to_contain_text(
        ["In play"] * 4 + ["After 60 more items drop"]
    )


def test_with_reduced_motion_a_refused_step_still_shows(phone):
    board = open_game(phone, "clear-out")
    dog = board.root.locator(".lt-player")
    board.act("U")
    expect(dog).to_have_css("border-top-width", "7px")
    phone.page.clock.run_for(1000)
    expect(dog).to_have_css("border-top-width", "0px")


def test_two_at_once_takes_taps_under_a_held_finger_and_keys_from_outside(phone):
    world, page = TWO_AT_ONCE.deal(1), phone.page
    plant_game(phone, TWO_AT_ONCE, world)
    board = open_game(phone, "two-at-once")
    devtools = page.context.new_cdp_session(page)

    def finger(number, locator):
        box = locator.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": number}

    def touch(kind, *points):
        now = {"timestamp": 1e9}  # no time passes, so a busy machine cannot make a tap a hold
        event = {"type": f"touch{kind}", "touchPoints": points}
        devtools.send("Input.dispatchTouchEvent", event | now)
        page.evaluate("0")
        page.clock.run_for(3000)

    held = finger(0, board.button("Dog up"))
    touch("Start", held)
    world.step(0, "U")
    guide = board.root.locator('[data-action="help-1"]')
    for target in (board.tile(5, 2), guide):
        tap = finger(1, target)
        touch("Start", held, tap)
        touch("End", tap)
    touch("End")
    world.settle().step(1, "D")
    assert_same(board, world.settle())
    expect(guide).to_have_text("Hint 2 free")

    page.get_by_title("Switch to dark").click()
    page.keyboard.press("s")
    page.clock.run_for(3000)
    assert world.step(0, "D")
    assert_same(board, world.settle())
    expect(page.locator("#__search")).not_to_be_checked()


def test_two_at_once_to_its_end(phone):
    world = TWO_AT_ONCE.deal(1)
    plant_game(phone, TWO_AT_ONCE, world)
    board = open_game(phone, "two-at-once")

    height = board.root.bounding_box()["height"]

    # A finger on each pad, in one tick.
    board.root.locator(".lt-pads").scroll_into_view_if_needed()
    boxes = [board.button(name).bounding_box() for name in ("Dog up", "Cat down")]
    points = [{"x": box["x"] + 9, "y": box["y"] + 9, "id": n} for n, box in enumerate(boxes)]
    touch = phone.page.context.new_cdp_session(phone.page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.page.evaluate("document.activeElement.blur()")
    phone.page.clock.run_for(LONG_ENOUGH)
    assert world.step(0, "U")
    assert world.step(1, "D")
    assert_same(board, world.settle())

    board.grid.focus()
    for who in (0, 1, 0, 1, 1, 1):
        play_turn(board, world, who, (WASD, ARROWS)[who])
    board = open_game(phone, "two-at-once")
    assert_same(board, world)
    for who, keys in ((0, WASD), (1, ARROWS)):
        while who in world.playing():
            step = min("UDLR", key=lambda way: eagerness(world, who, way))
            board.act(step, keys=keys)
            phone.page.clock.run_for(LONG_ENOUGH)
            world.step(who, step)
            assert_same(board, world.settle())
        assert (len(board.cells(".lt-player")), board["over"]) == (1, "" if who else None)
    dog, cat = (player.score for player in world.players)
    assert dog != cat
    expect(board.notice).to_contain_text(f"The {'dog' if dog > cat else 'cat'} wins!")
    expect(board.notice).to_be_in_viewport(ratio=1)
    assert board.root.bounding_box()["height"] == height


def eagerness(world, who, way):
    """Least for a step that is allowed and makes no match."""
    trial = world.copy()
    return len(trial.events) if trial.step(who, way) else 99
