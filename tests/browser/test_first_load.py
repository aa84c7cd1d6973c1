"""What a page leaves until it is wanted: the search, and the code for hints."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.site import build, served, small_project

PATIENT = {"timeout": 60_000}


@pytest.fixture(scope="module")
def later(built_site):
    """The name of the bundle that a lesson starts without."""
    [boot] = built_site.glob("assets/lasttile/boot.*.js")
    script = boot.read_text("utf-8")
    files = json.JSONDecoder().raw_decode(script, script.index('{"site":'))[0]
    [name] = files["widgets"]["board"]["later"]
    return name


def searching(reader):
    return [url for url in reader.requests if "search_index" in url or "workers/search" in url]


def results(page, words):
    page.locator(".md-search__input").fill("")
    page.locator(".md-search__input").press("End")
    expect(page.locator(".md-search-result__item")).to_have_count(0)
    page.locator(".md-search__input").fill(words)
    page.locator(".md-search__input").press("End")
    expect(page.locator(".md-search-result__item").first).to_be_visible(**PATIENT)
    return page.locator(".md-search-result__item > a")


def test_search_loads_when_opened_and_puts_the_manual_last_with_a_label(guide):
    page = guide.page
    assert searching(guide) == []
    assert page.evaluate("/native code/.test(XMLHttpRequest.prototype.send)")
    page.keyboard.press("/")
    for words in ("rules", "ma"):  # the second begins the label, which counts for much
        links = results(page, words).evaluate_all(
            "links => links.map(a => [a.href.includes('/manual/'), !!a.querySelector('.md-tag')])"
        )
        assert links == sorted(links)
        assert links[0] == [False, False]
    manual = results(page, "Zensical").first
    expect(manual.locator(".md-tag")).to_have_text("Manual")
    assert len(searching(guide)) == 2


def test_an_authors_search_outlives_a_lost_connection_and_follows_links(visiting, tmp_path):
    config = (
        "site_name: Mine\nplugins: [search, lasttile]\n"
        "theme: {name: material, font: false, features: [search.highlight]}\n"
    )
    project = small_project(tmp_path, {"mkdocs.yml": config, "docs/index.md": "# A\n\nQuinces.\n"})
    with served(tmp_path / "site") as url, visiting(url) as reader:
        build(project, tmp_path / "site", url)
        page = reader.open("", wait=False).page
        assert searching(reader) == []
        page.route("**/search_index.json", lambda route: route.abort(), times=1)
        with page.expect_console_message(lambda message: message.type == "warning"):
            page.locator(".md-search__input").click()
        expect(results(page, "quince")).to_have_count(1)
        reader.faults.clear()
        expect(reader.open("?q=quince", wait=False).page.locator("li mark")).to_be_visible()
        expect(reader.open("?h=quince", wait=False).page.locator("article mark")).to_be_visible()


def test_hints_are_fetched_at_the_first_sign_of_a_reader(reader, later):
    with reader.page.expect_request_finished(lambda request: later in request.url):
        board = reader.open("cards/").board("first-board")
        board.root.hover()
    reader.page.context.set_offline(True)
    board.press("Hint")
    expect(board.root).to_have_attribute("data-tone", "hint")


def test_a_press_that_outruns_the_hints_waits_for_them(reader, later):
    waited = []

    def stall_unless_waited_for(route):
        if route.request.resource_type == "xhr":
            waited.append(route.continue_())

    reader.page.route(f"**/{later}", stall_unless_waited_for)
    for path in ("how-to-play/", "practice/falling-01/", "cards/"):
        reader.open(path)
    assert waited == []
    board = reader.board("first-board")
    board.press("Hint")
    assert (board["tone"], len(waited)) == ("hint", 1)
