"""The site as an app: offline after a visit, and across a deploy with every cache warm."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support import chromium
from tests.support.course import puzzle
from tests.support.player import PlayPage
from tests.support.reader import Reader, Sandbox
from tests.support.site import ROOT, SUB_PATH, QuietHandler, build, copy_site, lean_project, served

PATIENT = {"timeout": 120_000}
CACHED = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
    async name => [name, (await (await caches.open(name)).keys()).map(request => request.url)])))"""


class Pages(QuietHandler):
    """Lets browsers cache everything for ten minutes, as GitHub does. It can be unplugged."""

    reachable = True

    def handle(self):
        if self.reachable:
            super().handle()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()


def wait_for_copy(reader, suits):
    for _ in range(600):
        caches = reader.page.evaluate(CACHED)
        if reader.page.evaluate("!!navigator.serviceWorker.controller") and suits(caches):
            return caches
        reader.page.wait_for_timeout(200)
    pytest.fail(f"no such offline copy among {list(caches)}")


def has_solver(caches):
    return sum("/pyodide-" in url for urls in caches.values() for url in urls) == 5


def unplug(reader):
    Pages.reachable = False
    reader.page.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")


def ask_the_solver(reader):
    sandbox = Sandbox(reader.open("sandbox/"))
    sandbox.paste("11212")
    expect(sandbox.board.root).to_have_attribute("data-verdict", "impossible", **PATIENT)


@pytest.fixture
def visitor(playwright, built_site, tmp_path):
    """With a profile on disk, since a private window has little cache and cannot install an app."""
    Pages.reachable = True
    with served(tmp_path / "www", Pages) as root:
        copy_site(built_site, tmp_path / "www" / SUB_PATH, f"{root}{SUB_PATH}/")
        with chromium.launch_with_profile(playwright, tmp_path / "profile") as context:
            reader = Reader(context, f"{root}{SUB_PATH}/").open("")
            wait_for_copy(reader, bool)
            yield reader
            assert reader.faults == []


def test_it_installs_and_works_offline_after_one_visit(visitor):
    devtools = visitor.page.context.new_cdp_session(visitor.page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert [url for url in visitor.requests if "pyodide" in url] == []
    unplug(visitor)
    for path in ("how-to-play/", "strategy/falling/", "practice/", "swap/six-moves/", "play"):
        visitor.open(path)
    visitor.page.locator(".md-tabs").get_by_text("Puzzles").click()
    visitor.page.locator("[data-puzzle]").last.click()
    expect(visitor.page.locator('[data-lt="puzzle"]')).to_have_attribute("data-state", "live")
    game = PlayPage(visitor, "#d1=small-1")
    game.finish()
    assert len(game.table()) == 1


@pytest.mark.thorough
def test_a_deploy_replaces_the_copy_and_keeps_scores_progress_and_the_solver(visitor, tmp_path):
    ask_the_solver(visitor)
    [old_name] = wait_for_copy(visitor, has_solver)
    game = PlayPage(visitor, "#d1=small-1")
    score = game.finish()
    visitor.open("practice/").page.locator("[data-puzzle]").first.click()
    visitor.board("falling-01").play(*puzzle("falling-01").solution)
    visitor.page.evaluate("caches.open('another site')")

    project = lean_project(tmp_path / "project", "index.md", "play.md", "sandbox.md")
    shutil.copytree(ROOT / "engine", project / "engine")
    for file in project.glob("engine/lasttile/same/**/*.py"):
        file.write_bytes(file.read_bytes().replace(b"No moves are left.", b"Second deploy."))
    with (project / "docs/index.md").open("a") as home:
        home.write("\nHave another go.\n")
    engine = {"PYTHONPATH": str(project / "engine")}
    build(project, tmp_path / "www" / SUB_PATH, visitor.site_url, env=engine)

    # The open tab still runs the old Python, and instant navigation brings it a new page.
    visitor.page.locator(".md-tabs").get_by_text("Play", exact=True).click()
    expect(game.remark).to_contain_text("Second deploy.", **PATIENT)
    caches = wait_for_copy(visitor, lambda caches: old_name not in caches)
    assert (len(caches), "another site" in caches, has_solver(caches)) == (2, True, True)

    unplug(visitor)
    expect(visitor.open("").page.locator("article")).to_contain_text("Have another go.")
    assert PlayPage(visitor).table() == [(score, "", 0, 0)]
    link = visitor.open("practice/").page.locator('[data-puzzle="practice/falling-01"]')
    assert link.get_attribute("data-stars") != "0"
    ask_the_solver(visitor)


@pytest.mark.thorough
def test_offline_search_and_hints_work_and_a_kept_solver_starts_unasked(visitor):
    ask_the_solver(visitor)
    wait_for_copy(visitor, has_solver)
    unplug(visitor)
    page = visitor.open("").page
    visitor.board("welcome").press("Hint")
    assert visitor.board("welcome")["tone"] == "hint"
    assert [worker for worker in page.workers if "/worker." in worker.url] == []
    page.locator(".md-search__input").press_sequentially("undo")
    expect(page.locator(".md-search-result__item").first).to_be_visible(**PATIENT)
    with page.expect_worker(lambda worker: "/worker." in worker.url):
        sandbox = Sandbox(visitor.open("sandbox/"))
    sandbox.paste("11212")
    expect(sandbox.board.root).to_have_attribute("data-verdict", "impossible", **PATIENT)
