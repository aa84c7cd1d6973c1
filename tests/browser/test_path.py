"""The path, followed by Continue alone from an empty profile to a five-kind clear."""

import re

import pytest
from playwright.sync_api import expect

from lasttile.same.deals.stock import LISTS, proved_lines
from lasttile.same.ladder.build import stock_of
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.path.build import stops_in
from lasttile.same.rules.moves import read_spelt_moves
from tests.support import chromium
from tests.support.reader import BoardOnPage, Reader
from tests.support.site import ROOT

STEPS = [link for stop in stops_in(ROOT / "lessons") for link in stop.links]
TAP = """(root, moves) => moves.forEach(([column, row]) => root.dataset.goal === 'met'
    || root.querySelector(`[data-col="${column}"][data-row="${row}"]`).click())"""
PROGRESS = """links => links.map(link =>
    [link.getAttribute('aria-label'), link.getAttribute('aria-current')])"""
# All that the page shows down to the end of this element.
WORDS = """last => {
    const range = document.createRange(), article = document.querySelector('article');
    range.setStartBefore(article);
    range.setEndAfter(last);
    const walker = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
    let words = 0;
    while (walker.nextNode()) {
        const text = walker.currentNode;
        if (range.intersectsNode(text) && text.parentElement.checkVisibility()) {
            words += text.data.match(/\\S*\\w\\S*/g)?.length ?? 0;
        }
    }
    return words;
}"""


class Learner:
    """Solves the board that is in front of it, and presses Continue."""

    def __init__(self, reader, shape):
        self.reader, self.page, self.shape = reader, reader.page, shape
        self.page.set_default_timeout(45_000)
        self.words = 0  # read so far
        self.words_before_a_real_position = None

    def solve(self, board, line):
        expect(board.root).to_be_in_viewport()
        board.root.evaluate(TAP, line)
        expect(board.button("Continue")).to_be_visible()

    def solve_boards(self, names, are_ticked=True):
        for name in names:
            board = self.reader.board(name)
            lesson = Lesson.from_json(board["lesson"])
            if lesson.puzzle and self.words_before_a_real_position is None:
                self.words_before_a_real_position = self.words + board.root.evaluate(WORDS)
            if name == names[0]:
                board.root.scroll_into_view_if_needed()  # past the page's opening words
            self.words += len(" ".join(step["say"] for step in lesson.steps or []).split())
            self.words += len(lesson.caption.split())  # which the ending covers
            self.solve(board, lesson.solution)
            expect(board.root.locator(".lt-tick")).to_have_count(1 if are_ticked else 0)
            if name == names[-1]:
                self.words += board.root.evaluate(WORDS)
            board.press("Continue")

    def do(self, step):
        self.page.wait_for_url(re.compile("/" + step.address.removesuffix(".md") + "/"))
        sort, names = step.task.sort, step.task.names
        if sort == "boards":
            expect(self.reader.board(names[0]).root).to_have_attribute("data-state", "live")
            self.solve_boards(names)
            return
        board = self.reader.board("ladder")
        if sort == "rung":
            expect(self.page.get_by_label("Start from")).to_have_value(names[0])
            expect(self.page.locator(".lt-ladder")).to_have_attribute("data-state", "live")
            lines = {each.board: each.line for each in stock_of(int(names[0]), self.shape)}
        else:
            board, name = BoardOnPage(self.page.locator(".lt-play")), f"{self.shape}{names[0]}c"
            expect(board.root).to_have_attribute("data-state", "live")
            # No reader clears a board before the page has worked out which step they are on.
            expect(self.page.locator("a[data-path]")).to_have_attribute(
                "data-step", re.compile(".")
            )
            stock = proved_lines(name).items()
            lines = {LISTS[name].board(seed): read_spelt_moves(line) for seed, line in stock}
        self.solve(board, lines[board.position])
        board.press("Continue")

    def progress(self):
        return self.reader.open("path/").page.locator(".lt-stops a").evaluate_all(PROGRESS)


def test_continue_alone_leads_a_phone_from_the_home_page_to_five_kinds(reading):
    with reading(viewport={"width": 375, "height": 667}) as reader:
        learner = Learner(reader.open(""), "upright")
        expect(reader.page.locator(".resume a")).to_be_hidden()
        learner.solve_boards(["home/welcome"], are_ticked=False)
        for step in STEPS:
            learner.do(step)
        reader.page.wait_for_url(re.compile("/path/$"))
        expect(reader.page.locator(".lt-stops [data-done]")).to_have_count(len(STEPS))
        assert 300 < learner.words_before_a_real_position <= 1000
        assert [url for url in reader.requests if "pyodide" in url or "/manual/" in url] == []


@pytest.mark.thorough
def test_a_place_on_the_path_outlasts_a_restart_and_moves_to_another_device(
    playwright, site_url, reading, tmp_path
):
    with chromium.launch_with_profile(playwright, tmp_path / "profile") as context:
        context.add_init_script("navigator.serviceWorker.register = () => new Promise(() => {})")
        learner = Learner(Reader(context, site_url).open("path/"), "wide")
        learner.page.get_by_role("link", name=STEPS[5].title).click()
        learner.do(STEPS[5])
        learner.do(STEPS[6])
        learner.page.wait_for_url(re.compile(STEPS[7].address.removesuffix(".md")))
        progress = learner.progress()
        assert learner.reader.faults == []
    assert [at for at, (label, _) in enumerate(progress) if label.endswith(", done")] == [5, 6]
    assert [at for at, (_, current) in enumerate(progress) if current] == [7]

    with chromium.launch_with_profile(playwright, tmp_path / "profile") as context:
        learner = Learner(Reader(context, site_url), "wide")
        assert learner.progress() == progress
        learner.reader.open("practice/").page.get_by_text("Export, import or reset").click()
        with learner.page.expect_download() as download:
            learner.page.get_by_role("button", name="Export").click()
        download.value.save_as(tmp_path / "saves.txt")

    with reading(width=375) as reader:
        page = reader.open("practice/").page
        page.locator(".lt-saves input").set_input_files(tmp_path / "saves.txt")
        expect(page.locator(".lt-outcome")).to_contain_text("Imported")
        assert Learner(reader, "upright").progress() == progress


def test_the_home_page_offers_a_returning_reader_their_next_step_on_a_short_phone(reading):
    with reading(viewport={"width": 375, "height": 553}) as reader:
        learner = Learner(reader.open("practice/finish/"), "upright")
        learner.do(STEPS[3])
        page = reader.open("").page
        resume = page.get_by_role("link", name=f"Continue: {STEPS[4].title}")
        expect(resume).to_be_in_viewport(ratio=1)
        expect(page.locator(".lt-card")).to_be_in_viewport(ratio=1)
        resume.click()
        learner.do(STEPS[4])


def test_the_map_fits_the_narrowest_phone(reading):
    with reading(width=320) as reader:
        page = reader.open("path/").page
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert page.locator(".lt-stops .lt-picture").count() == len(STEPS)
        page.get_by_role("button", name="Start").click()
        page.wait_for_url(re.compile("/start/$"))
