import functools
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.reader import Reader
from tests.support.site import BUILT_URL, SUB_PATH, build, copy_project, copy_site, served

expect.set_options(timeout=15_000)

HOSTILE = '<img src=x onerror="document.title=1"> & </div> **not bold** {0}'
EXTRA_PAGE = "# Extra\n\n@board hostile\n\n@board large\n\n@board large-score\n"
# A board of each kind, for tests of the card, whichever pages the lessons are on.
CARDS = [
    *(f"how-to-play/{name}" for name in ("aim", "take", "lone-tile", "gravity", "fall-and-slide")),
    *(f"how-to-play/{name}" for name in ("bonuses", "game-over", "undo", "walled-in", "plank")),
    *(f"how-to-play/{name}" for name in ("deal", "first-board", "patient")),
    *(f"strategy/{name}" for name in ("falling-bridge", "lone-tulip", "warning-label")),
    "swap/carry-line",
]
CARDS_PAGE = "# Cards\n\n" + "".join(f"@board {name}\n\n" for name in CARDS)
RESTART_ALL = """() => document.querySelectorAll('.lt-board').forEach(board => {
    if (board.dataset.tone || board.querySelector('[data-action=restart][aria-disabled=false]')) {
        board.querySelector('[data-action=restart]').click();
    }
})"""
# Too many tiles for a table.
LARGE_LESSON = "format: 1\ngame: same\ngoal: {goal}\ncaption: Go.\nboard: " + "/".join(
    ["11221122112211221122"] * 11
)


@pytest.fixture(scope="session")
def hostile_text():
    return HOSTILE


def build_test_site(folder):
    """The real site, plus two pages of boards for the tests alone."""
    project = copy_project(folder, {"extra.md": EXTRA_PAGE, "cards.md": CARDS_PAGE})
    (project / "lessons/hostile.yml").write_text(
        f"format: 1\ngame: same\nboard: 11221\ngoal: clear\ncaption: '{HOSTILE}'\n"
        f"success: '{HOSTILE}'\nmistakes: [{{moves: '0,0', message: '{HOSTILE}'}}]\n"
    )
    (project / "lessons/large.yml").write_text(LARGE_LESSON.format(goal="clear"))
    (project / "lessons/large-score.yml").write_text(LARGE_LESSON.format(goal="{score: 300}"))
    build(project, folder / "site", BUILT_URL)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, worker_id):
    """The test site's folder. The first xdist worker to need it builds it for all of them.

    LASTTILE_TEST_SITE names a folder that keeps it from run to run, for work on the tests alone.
    Delete that folder after any other change.
    """
    shared = tmp_path_factory.getbasetemp()
    shared = shared if worker_id == "master" else shared.parent
    shared = Path(os.environ.get("LASTTILE_TEST_SITE") or shared)
    shared.mkdir(parents=True, exist_ok=True)
    with FileLock(shared / "site.lock"):
        if not (shared / "site").is_dir():
            folder = tmp_path_factory.mktemp("project")
            build_test_site(folder)
            shutil.move(folder / "site", shared / "site")
    return shared / "site"


@pytest.fixture(scope="session")
def site_url(built_site, tmp_path_factory):
    www = tmp_path_factory.mktemp("www")
    with served(www) as root:
        copy_site(built_site, www / SUB_PATH, f"{root}{SUB_PATH}/")
        yield f"{root}{SUB_PATH}/"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright)


@pytest.fixture(scope="session")
def visiting(browser):
    """Opens a tab on a site, and fails if anything went wrong in it."""

    @contextmanager
    def open_tab(site_url, width=1280, **options):
        options = {
            "viewport": {"width": width, "height": 800},
            "reduced_motion": "reduce",
            "service_workers": "block",  # or each tab would fetch the whole site
        } | options
        with browser.new_context(**options) as context:
            reader = Reader(context, site_url)
            yield reader
            assert reader.faults == []

    return open_tab


@pytest.fixture(scope="session")
def reading(visiting, site_url):
    return functools.partial(visiting, site_url)


@pytest.fixture
def reader(reading):
    with reading() as reader:
        yield reader


@pytest.fixture
def guide(reader):
    return reader.open("how-to-play/")


@pytest.fixture(scope="module")
def cards_tab(reading):
    with reading(width=375, has_touch=True) as reader:
        yield reader.open("cards/")


@pytest.fixture
def cards(cards_tab):
    """One tab for a file's tests, which spares a load each. Its boards are restarted after each."""
    yield cards_tab
    cards_tab.page.mouse.move(0, 0)
    cards_tab.page.evaluate(RESTART_ALL)
    assert cards_tab.faults == []
