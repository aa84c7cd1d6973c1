"""WCAG 2.2 A and AA by axe-core, no sideways scrolling, and no shift as the boards wake."""

import re

import pytest
from playwright.sync_api import expect

from lasttile.site.features import generated_pages
from tests.support.axe import violations
from tests.support.player import PlayPage
from tests.support.site import ROOT
from tests.support.thorough import sampled

SOURCES = [path.relative_to(ROOT / "docs").as_posix() for path in (ROOT / "docs").rglob("*.md")]
PAGES = sorted(
    re.sub(r"(index)?\.md$", "", source).removesuffix("/")
    for source in [*SOURCES, *generated_pages(ROOT / "lessons")]
)
# The pages of each sort share a template, so `make test` takes one in so many.
PUZZLE = r"practice/.*-\d"
SAMPLES = {PUZZLE: 8, "practice/[a-z]+$": 2, "manual/": 8, "strategy/": 6, "swap/": 2, "es/|ja/": 2}
SORTS = {sort: [page for page in PAGES if re.match(sort, page)] for sort in SAMPLES}
SORTS[PUZZLE] = SORTS[PUZZLE][::25]
CASES = [page for page in PAGES if not any(re.match(sort, page) for sort in SAMPLES)]
CASES += [case for sort, every in SAMPLES.items() for case in sampled(SORTS[sort], every)]

WATCH_SHIFTS = """() => {
    window.shifted = [];
    new PerformanceObserver(list => shifted.push(...list.getEntries().flatMap(
        entry => entry.sources.map(source => source.node?.outerHTML?.slice(0, 80) ?? 'text')
    ))).observe({ type: 'layout-shift' });
}"""
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
SCHEME = "scheme => document.body.setAttribute('data-md-color-scheme', scheme)"


@pytest.mark.parametrize("path", CASES, ids=lambda path: path or "home")
def test_a_page(reading, path):
    with reading(width=320, color_scheme="dark") as reader:
        page, held = reader.page, []
        page.route("**/*.wasm", lambda route: held.append(route))
        reader.open(path and path + "/", wait=False)
        if page.locator("[data-lt]").count():
            page.wait_for_function("!document.querySelector('.lt-starting, .lt-undrawn')")
            page.evaluate(TWO_FRAMES)
            page.evaluate(WATCH_SHIFTS)
            held[0].continue_()
            reader.wait_until_live()
            page.evaluate(TWO_FRAMES)
            assert page.evaluate("shifted") == []
        expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert violations(page) == []
        page.set_viewport_size({"width": 1280, "height": 800})
        page.evaluate(SCHEME, "default")
        assert violations(page) == []


@pytest.mark.parametrize("scheme", sampled(["light", "dark"], 2))
def test_the_games_panels(reading, scheme):
    with reading(width=375, color_scheme=scheme) as reader:
        game = PlayPage(reader, "#d1=upright-3")
        game.finish()
        assert violations(game.page) == []
        for name in ("New", "Scores", "Info"):
            game.tool(name).click()
            assert violations(game.page) == []
            game.page.keyboard.press("Escape")
        game.tool("Scores").click()
        game.press("Watch game 1")
        game.press("Pause")
        assert violations(game.page) == []


def test_axe_can_fail(reader):
    reader.open("manual/", wait=False).page.evaluate("document.body.append(new Image(9, 9))")
    assert [found for found in violations(reader.page) if found.startswith("image-alt")]
