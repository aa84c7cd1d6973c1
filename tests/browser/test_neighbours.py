"""Beside other scripts, apps and hosts' habits, on a small site."""

import pytest
from playwright.sync_api import expect

from lasttile.site.plugin import pyscript_clash
from lasttile.site.runtime import MICROPYTHON, PYSCRIPT
from tests.support.player import PlayPage
from tests.support.reader import Sandbox
from tests.support.site import QuietHandler, build, run, served, small_project

BOARD = "```lasttile\n.TK\nOOK\nTTK\n```\n"
RUNTIMES = "/site/assets/lasttile"
OWN_PYSCRIPT = f"""
<mpy-config>{{"interpreter": "{RUNTIMES}/{MICROPYTHON.folder}/micropython.mjs"}}</mpy-config>
<div><mpy-script>import js; js.document.title = "Mine ran"</mpy-script></div>
<script type="module" src="{RUNTIMES}/{PYSCRIPT.folder}/core.js"></script>
"""
FILES = {
    "mkdocs.yml": "site_name: Mine\ntheme: {name: material, font: false,"
    " features: [navigation.instant]}\nplugins: [{lasttile: {app: app.webmanifest}}]\n",
    "docs/index.md": f"# Home\n\n[To mine](mine.md)\n\n{BOARD}",
    "docs/mine.md": f"# Mine\n\n[To the board](index.md)\n{OWN_PYSCRIPT}",
    "docs/sandbox.md": "@sandbox\n",
    "docs/play.md": "@play\n",
    "docs/app.webmanifest": '{"name": "Mine"}',
    "docs/old.htm": '<link rel="icon" href="data:,"><p>An old page</p>',
    "docs/_headers": "/*\n",
    "docs/withheld.toml": "",
    "docs/other.js": "addEventListener('activate', event => event.waitUntil(clients.claim()))",
}
WORKERS = """async () => (await navigator.serviceWorker.getRegistrations())
    .map(found => new URL((found.installing ?? found.active).scriptURL).pathname).sort()"""
KEPT = """async () => (await Promise.all((await caches.keys()).map(
    async name => (await caches.open(name)).keys()))).flat().length"""


class Host(QuietHandler):
    reachable = True

    def handle(self):
        if self.reachable:
            super().handle()

    def send_head(self):
        if self.path.endswith(("_headers", ".toml")):
            return self.send_error(404)
        return super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@pytest.fixture(scope="module")
def www(tmp_path_factory):
    return tmp_path_factory.mktemp("www")


@pytest.fixture(scope="module")
def url(tmp_path_factory, www):
    (www / "other.js").write_text(FILES["docs/other.js"])
    with served(www, Host) as root:
        build(
            small_project(tmp_path_factory.mktemp("project"), FILES), www / "site", root + "site/"
        )
        yield root + "site/"


@pytest.fixture
def reader(visiting, url):
    with visiting(url, service_workers="allow") as reader:
        yield reader
        reader.faults[:] = [fault for fault in reader.faults if "withheld.toml" not in fault]


def eventually(reader, script, wanted):
    for _ in range(150):
        if (found := reader.page.evaluate(script)) == wanted:
            break
        reader.page.wait_for_timeout(200)
    assert found == wanted


def wait_for_copy(reader):
    eventually(reader, "navigator.serviceWorker.controller?.scriptURL.includes('lasttile')", True)


@pytest.mark.thorough
def test_the_copy_installs_past_withheld_files_and_refills_when_emptied(reader, monkeypatch):
    wait_for_copy(reader.open(""))
    whole = reader.page.evaluate(KEPT)
    reader.page.evaluate(
        "async () => { for (const n of await caches.keys()) await caches.delete(n) }"
    )
    eventually(reader.open(""), KEPT, whole)
    monkeypatch.setattr(Host, "reachable", False)
    expect(reader.open("old.htm", wait=False).page.locator("p")).to_have_text("An old page")
    sandbox = Sandbox(reader.open("sandbox/"))
    sandbox.paste("11212")
    expect(sandbox.board.status).to_contain_text("needs one download")
    game = PlayPage(reader, "#d1=small-1")
    game.tool("Coach").click()
    expect(game.remark).to_contain_text("needs one download")
    reader.faults.clear()


def test_another_apps_worker_on_the_same_scope_stays(reader):
    page = reader.open("old.htm", wait=False).page
    page.evaluate("navigator.serviceWorker.register('other.js').then(() => {})")
    with page.expect_console_message(lambda message: "another service worker" in message.text):
        reader.open("")
    assert page.evaluate(WORKERS) == ["/site/other.js"]


def test_workers_and_apps_above_and_below_are_left_alone(reader, www):
    (www / "site/app.html").write_text(FILES["docs/old.htm"])
    page = reader.open("old.htm", wait=False).page
    page.evaluate("navigator.serviceWorker.register('/other.js').then(() => {})")
    wait_for_copy(reader.open(""))
    assert page.evaluate(WORKERS) == ["/other.js", "/site/lasttile-offline.js"]
    assert page.goto(reader.site_url).from_service_worker
    assert not page.goto(reader.site_url + "app.html").from_service_worker


def test_the_manifest_is_fetched_with_cookies(visiting, url, monkeypatch):
    cookies, serve = {}, Host.send_head

    def note(self):
        cookies[self.path] = self.headers["Cookie"]
        return serve(self)

    monkeypatch.setattr(Host, "send_head", note)
    with visiting(url) as reader:  # with no service worker, whose own requests have cookies
        reader.page.context.add_cookies([{"name": "login", "value": "yes", "url": url}])
        reader.open("").page.wait_for_load_state("networkidle")
        reader.page.context.new_cdp_session(reader.page).send("Page.getAppManifest")
    assert cookies["/site/app.webmanifest"] == "login=yes"


def test_another_scripts_rejection_is_not_the_boards_failure(reader):
    held = []
    reader.page.route("**/*.wasm", lambda route: held.append(route))
    board = reader.open("", wait=False).board("typed-1")
    with reader.page.expect_event("pageerror"):
        reader.page.add_script_tag(content="Promise.reject(new Error('theirs'))")
    reader.page.wait_for_timeout(100)
    assert (board["state"], reader.faults) == ("static", ["theirs"])
    reader.faults.clear()


def test_without_the_loader_a_board_says_that_it_is_not_live(reader):
    note = "root => getComputedStyle(root, '::after').content"
    assert reader.open("").board("typed-1").root.evaluate(note) == "none"
    reader.page.route("**/boot.*.js", lambda route: route.fulfill(body=""))
    assert "has not loaded" in reader.open("", wait=False).board("typed-1").root.evaluate(note)


def test_from_disk_a_board_asks_for_a_server(reader, www):
    reader.page.goto((www / "site/index.html").as_uri())
    expect(reader.board("typed-1").notice).to_contain_text("from a web server")
    expect(reader.board("typed-1").button("Retry")).to_have_count(0)
    reader.faults.clear()


def test_music_resumes_at_the_next_tap(reader):
    reader.page.add_init_script("""window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this } }""")
    game = PlayPage(reader, "#d1=small-1")
    game.press("Music")
    eventually(reader, "audio.state", "running")
    reader.page.evaluate("audio.suspend()")
    game.play(game.position.groups()[0][0])
    eventually(reader, "audio.state", "running")


def test_a_page_with_its_own_pyscript_works_next_to_pages_with_boards(reader):
    page = reader.open("").page
    page.wait_for_load_state("networkidle")
    page.get_by_text("To mine").click()
    expect(page).to_have_title("Mine ran")
    page.get_by_text("To the board").click()
    reader.wait_until_live()
    reader.board("typed-1").play((0, 1), (0, 0), (0, 0))
    assert reader.board("typed-1")["verdict"] == "cleared"


@pytest.mark.thorough
def test_boards_and_own_pyscript_on_one_page_stop_the_build(tmp_path):
    small_project(tmp_path, FILES | {"docs/both.md": BOARD + OWN_PYSCRIPT})
    done = run("mkdocs", "build", cwd=tmp_path)
    assert done.returncode
    assert "both.md: this page has boards and its own PyScript (<mpy-config>)" in done.stderr


@pytest.mark.parametrize(
    ("html", "clashes"),
    [
        ('<script src="a.py" type="py">', True),
        ("<SCRIPT type=mpy>", True),
        ("<py-config>", True),
        ("<!-- <py-script> -->", False),
        ("<code>&lt;py-script&gt;</code>", False),
        ('<script type="python">', False),
    ],
)
def test_what_counts_as_own_pyscript(html, clashes):
    assert bool(pyscript_clash('<div data-lt="board">' + html)) == clashes
