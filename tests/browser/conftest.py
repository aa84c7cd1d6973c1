import functools
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.reader import Reader
from tests.support.shared_site import HOSTILE
from tests.support.site import SUB_PATH, copy_site, served

expect.set_options(timeout=15_000)

RESTART_ALL = """() => document.querySelectorAll('.lt-board').forEach(board => {
    if (board.dataset.tone || board.querySelector('[data-action=restart][aria-disabled=false]')) {
        board.querySelector('[data-action=restart]').click();
    }
})"""


@pytest.fixture(scope="session")
def hostile_text():
    return HOSTILE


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
