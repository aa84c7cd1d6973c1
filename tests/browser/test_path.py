"""The path, followed from an empty profile to a five-kind clear."""

import re

from playwright.sync_api import expect

from lasttile.same.deals.stock import LISTS, proved_lines
from lasttile.same.ladder.build import stock_of
from lasttile.same.path.build import stops_in
from lasttile.same.rules.moves import read_spelt_moves
from lasttile.site.lessons import load_lesson
from tests.support import chromium
from tests.support.lines import press
from tests.support.reader import BoardOnPage, Reader
from tests.support.site import ROOT

TAP = """(root, moves) => moves.forEach(([column, row]) =>
    root.querySelector(`[data-col="${column}"][data-row="${row}"]`).click())"""
PROGRESS = """links => links.map(link =>
    [link.getAttribute('aria-label'), link.getAttribute('aria-current')])"""


class PathPage:
    def __init__(self, reader):
        self.reader, self.page = reader, reader.page
        self.page.set_default_timeout(45_000)

    def offers(self, title, instruction=""):
        self.reader.open("path/")
        expect(self.page.locator(".lt-next b")).to_have_text(title)
        expect(self.page.locator(".lt-next")).to_contain_text(instruction)
        here = self.page.locator(".lt-stops [aria-current]")
        expect(here).to_have_text([] if "last tile" in title else [title])

    def follow(self, role, name, address):
        self.page.locator(".md-content").get_by_role(role, name=name).first.click()
        self.page.wait_for_url(re.compile(address))
        expect(self.page.locator(".lt-path")).to_have_count(1 if address == "/path/$" else 0)
        self.reader.wait_until_live()

    def finish(self, name):
        board = self.reader.board(name)
        board.root.evaluate(TAP, load_lesson(ROOT / f"lessons/{name}.yml").solution)
        expect(board.root).to_have_attribute("data-tone", "success")
        return board

    def finish_boards_of(self, title):
        links = [stop.links[0] for stop in stops_in(ROOT / "lessons")]
        for name in next(link for link in links if link.title == title).task.names:
            expect(self.finish(name).root.locator(".lt-tick")).to_have_count(1)

    def clear_game(self, variant):
        game = BoardOnPage(self.page.locator(".lt-play"))
        lines = {LISTS[variant].board(seed): line for seed, line in proved_lines(variant).items()}
        game.root.evaluate(TAP, read_spelt_moves(lines[game.position]))
        expect(game.root.locator(".lt-result")).to_be_visible()

    def progress(self):
        return self.reader.open("path/").page.locator(".lt-stops a").evaluate_all(PROGRESS)


def follow_each_sort_of_step(path):
    reader = path.reader.open("")
    path.follow("link", "Follow your path", "/path/$")
    path.offers("Take a group")
    path.follow("button", "Start", "/how-to-play/$")
    path.finish_boards_of("Take a group")
    path.offers("Fall and slide")

    path.follow("link", "Join by falling: 0 of 2 boards", "/strategy/falling/$")
    path.finish_boards_of("Join by falling")
    path.offers("Join by falling", "Solve 3 puzzles")
    path.follow("button", "Go on", "/practice/#join-by-falling$")
    for number in (1, 2, 4):
        reader.open(f"practice/falling-0{number}/")
        path.finish(f"practice/falling-0{number}")
    path.offers("Join by sliding")

    path.follow("link", "The routine:", "/strategy/method/$")
    path.finish_boards_of("The routine")
    path.offers("A game for the clear")
    path.follow("button", "Go on", "/strategy/clear-game/$")
    game = reader.board("clear-game")
    press(game, *["skip"] * len(load_lesson(ROOT / "lessons/strategy/clear-game.yml").notes))
    expect(game.root.locator(".lt-tick")).to_have_count(1)
    path.offers("20 tiles")

    path.follow("link", "35 tiles", "/practice/finish/")
    board, lines = reader.board("ladder"), {each.board: each.line for each in stock_of(35)}
    board.root.evaluate(TAP, lines[board.position])
    path.offers("50 tiles")

    path.follow("link", "Three kinds", "/play/")
    path.clear_game("wide3c")
    path.offers("50 tiles")


def test_the_whole_way_and_a_restart_and_another_device(playwright, site_url, reading, tmp_path):
    with chromium.launch_with_profile(playwright, tmp_path / "profile") as context:
        context.add_init_script("navigator.serviceWorker.register = () => new Promise(() => {})")
        path = PathPage(Reader(context, site_url))
        follow_each_sort_of_step(path)
        progress = path.progress()
        assert path.reader.faults == []
    assert [label.split(":")[0] for label, _ in progress if label.endswith(", done")] == [
        *("Take a group", "Join by falling", "Join by falling", "The routine"),
        *("A game for the clear", "35 tiles", "Three kinds"),
    ]

    with chromium.launch_with_profile(playwright, tmp_path / "profile") as context:
        path = PathPage(Reader(context, site_url))
        assert path.progress() == progress
        path.reader.open("practice/").page.get_by_text("Export, import or reset").click()
        with path.page.expect_download() as download:
            path.page.get_by_role("button", name="Export").click()
        download.value.save_as(tmp_path / "saves.txt")

    with reading(width=375) as reader:
        path = PathPage(reader)
        path.offers("Take a group")
        reader.open("practice/").page.locator(".lt-saves input").set_input_files(
            tmp_path / "saves.txt"
        )
        expect(reader.page.locator(".lt-outcome")).to_contain_text("Imported")
        assert path.progress() == progress
        path.follow("link", "Five kinds", "/play/")
        path.clear_game("wide5c")
        path.offers("You took the last tile!")


def test_the_map_fits_the_narrowest_phone_and_finds_the_reader(reading):
    with reading(width=320) as reader:
        page = reader.open("path/").page
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert page.locator(".lt-stops .lt-picture").count() == len(stops_in(ROOT / "lessons"))
        page.get_by_role("button", name="Where am I?").click()
        expect(page.locator(".lt-stops [aria-current]")).to_be_focused()
        expect(page.locator(".lt-stops [aria-current]")).to_be_in_viewport()
        assert [url for url in reader.requests if "pyodide" in url] == []
