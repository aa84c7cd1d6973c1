"""Nothing is lost: reloads, tabs, export, damage, blocked storage and links."""

import pytest
from playwright.sync_api import expect

from tests.support.player import PlayPage, dealt
from tests.support.reader import tiles_of

PREFIX = "lasttile:/some-repo/:"
NO_STORAGE = {
    "blocked": """for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, { get() { throw new Error('blocked'); } });
    }""",
    "full": """const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
        if (key.startsWith('lasttile')) throw new DOMException('full', 'QuotaExceededError');
        setItem.call(this, key, text);
    };""",
}


def test_a_reload_in_mid_animation_keeps_the_game(reading):
    with reading(reduced_motion="no-preference") as reader:
        game = PlayPage(reader, "#d1=wide-5")
        game.tool("Potion").click()
        game.play((3, 3))
        game.rush([game.position.groups()[0][0]])
        game.button("Undo, for").click()
        move = game.position.groups()[-1][0]
        expected, [score] = game.position.take(*move), game.rush([move])
        game.reload()
        assert (game.position, game["score"]) == (expected, str(score))
        game.page.wait_for_function("!document.getAnimations().length")
        assert game.drawn() == tiles_of(expected)
        game.tool("Potion").click()
        expect(game.remark).to_contain_text("2 potions")


def test_a_new_game_keeps_the_old_one(reader):
    game = PlayPage(reader, "#d1=small-2")
    game.play(game.position.groups()[0][0])
    position = game.position
    game.new_game()
    game.panel.get_by_label("Or a deal by its number").fill("12x")
    game.page.keyboard.press("Enter")
    expect(game.panel).to_contain_text("is a whole number")
    game.panel.get_by_label("Or a deal by its number").fill(" 1995 ")
    game.page.keyboard.press("Enter")
    assert game.position == dealt("wide", 1995)
    game.tool("New").click()
    game.press("Resume")
    assert game.position == position


def test_export_reset_and_import(reader, tmp_path):
    game = PlayPage(reader, "#d1=small-2")
    lines = [(game.finish(), "", 0, 0)]
    game.tool("Scores").click()
    with game.page.expect_download() as download:
        game.press("Export")
    text = download.value.path().read_text("utf-8")
    game.press("Reset scores")
    game.press("Erase")
    expect(game.panel).to_contain_text("No game here yet.")
    for content, words in (
        (text[:-20].encode(), "cut short"),
        (text.replace("small-2", "small-3").encode(), "is damaged"),
        (text.replace("saves 1", "saves 2").encode(), "newer version"),
        (b"<img src=x>\xff\x00", "not a file of Last Tile saves"),
        (b"x" * 2_000_000, "over 600 KB"),
        (text.replace("\n", "\r\n").encode("utf-16"), "Imported 1 item."),
    ):
        (tmp_path / "saves.txt").write_bytes(content)
        game.panel.locator('[type="file"]').set_input_files(tmp_path / "saves.txt")
        expect(game.panel.get_by_role("status")).to_contain_text(words)
    game.page.keyboard.press("Escape")
    assert game.table() == lines


@pytest.mark.thorough
def test_damaged_and_newer_data_is_set_aside_with_a_message(reader):
    game = PlayPage(reader, "#d1=small-2")
    game.finish()
    strays = {PREFIX + "scores:2:new": "from the future", PREFIX + "games:1:huge": "x" * 1_500_000}
    damaged = {key: "<img src=x> " + key for key in game.stored() if key.startswith(PREFIX)}
    game.page.evaluate("texts => Object.assign(localStorage, texts)", strays | damaged)
    game.reload()
    expect(game.banner).to_contain_text("damaged")
    expect(game.banner).to_contain_text("newer version")
    game.finish()
    assert len(game.table()) == 1
    stored = game.stored()
    assert stored.items() >= strays.items()
    assert all(any(text in kept for kept in stored.values()) for text in damaged.values())
    game.press("OK")
    expect(game.root.locator(".lt-banner")).to_be_empty()


@pytest.mark.parametrize("trouble", NO_STORAGE)
def test_without_storage_the_game_plays_on_and_says_so(reader, trouble):
    reader.page.add_init_script(NO_STORAGE[trouble])
    game = PlayPage(reader)
    expect(game.banner).to_contain_text("cannot save")
    score = game.finish()
    assert game.table() == [(score, "", 0, 0)]
    reader.faults[:] = [fault for fault in reader.faults if fault != "blocked"]  # Material's own


def test_a_link_carries_a_game_to_another_browser(reader, reading):
    game = PlayPage(reader, "#d1=large-9")
    game.play(game.position.groups()[0][0])
    game.button("Undo, for").click()
    game.tool("Potion").click()
    game.play((1, 1))
    score = game.finish()
    game.press("Share")
    deal_url, game_url = (field.input_value() for field in game.panel.get_by_role("textbox").all())
    assert deal_url == reader.site_url + "play/#d1=large-9"
    with reading() as friend:
        shared = PlayPage(friend, "#" + game_url.partition("#")[2])
        assert (shared.position, shared["score"]) == (game.position, str(score))
        expect(shared.remark).to_contain_text("1 undo · 1 potion")
        shared.press("Try it")
        assert (shared.position, shared.table()) == (dealt("large", 9), [])


def test_a_broken_link_gets_a_message_and_stays_text(reader):
    game = PlayPage(reader)
    game.play(game.position.groups()[0][0])
    position = game.position
    for fragment, words in (
        ("'d1=<img src=x>-1'", "no shape"),
        ("'g1=wide-3-0-0-aaab'", "cut short"),
        ("'g1=wide-3-0-0-zz-1'", "move 1 cannot be played"),
        ("'g3=wide-3'", "newer version"),
        ("'g1=' + 'a'.repeat(1_100_000)", "too long"),
    ):
        game.page.evaluate(f"() => {{ location.hash = {fragment} }}")
        expect(game.banner).to_contain_text(words)
        assert (game.position, game.root.locator("img").count()) == (position, 0)


@pytest.mark.parametrize("leaving", ["pagehide", "visibilitychange"])
def test_a_tap_is_saved_if_the_tab_goes_before_any_timer_can_ring(reader, leaving):
    game = PlayPage(reader, "#d1=small-1")
    after = game.position.take(*(move := game.position.groups()[0][0]))
    kept = game.root.evaluate(
        """(root, [[column, row], leaving]) => {
            root.querySelector(`[data-col="${column}"][data-row="${row}"]`).click();
            document.dispatchEvent(new Event(leaving, {bubbles: true}));
            return {...localStorage};
        }""",
        [move, leaving],
    )
    game.page.evaluate("kept => { localStorage.clear(); Object.assign(localStorage, kept) }", kept)
    game.reload()
    assert game.position == after
