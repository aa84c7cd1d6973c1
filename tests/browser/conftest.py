import functools
import json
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
# Too many tiles for a table.
LARGE_LESSON = "format: 1\ngame: same\ngoal: {goal}\ncaption: Go.\nboard: " + "/".join(
    ["11221122112211221122"] * 11
)


@pytest.fixture(scope="session")
def hostile_text():
    return HOSTILE


def build_test_site(folder):
    """The real site, plus one page of lessons that the guide has no use for."""
    project = copy_project(folder, {"extra.md": EXTRA_PAGE})
    (project / "lessons/hostile.yml").write_text(
        f"format: 1\ngame: same\nboard: 11221\ngoal: clear\ncaption: '{HOSTILE}'\n"
        f"success: '{HOSTILE}'\nmistakes: [{{moves: '0,0', message: '{HOSTILE}'}}]\n"
    )
    (project / "lessons/large.yml").write_text(LARGE_LESSON.format(goal="clear"))
    (project / "lessons/large-score.yml").write_text(LARGE_LESSON.format(goal="{score: 300}"))
    build(project, folder / "site", BUILT_URL)
    # Material indexes the whole site anew in every tab, which no test here needs.
    for index in folder.glob("site/search/search_index.json"):
        index.write_text(json.dumps(json.loads(index.read_bytes()) | {"docs": []}))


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
