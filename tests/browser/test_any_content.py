"""What must hold of the built site whatever its pages and lessons say. A deploy waits for it."""

import re

import pytest

from tests.support.reader import Reader
from tests.support.site import SUB_PATH, served_site


@pytest.mark.thorough
def test_each_kind_of_widget_goes_live(browser, tmp_path):
    """On a build of its own, since the shared one has pages that name our lessons."""
    built_site = tmp_path / SUB_PATH
    with served_site(tmp_path) as site_url, browser.new_context(service_workers="block") as context:
        pages = {
            kind: page.relative_to(built_site).as_posix()
            for page in sorted(built_site.rglob("*.html"))
            for kind in re.findall(r'<[^<>]* data-lt="([\w-]+)"', page.read_text("utf-8"))
        }
        assert pages, "the site has no boards"
        reader = Reader(context, site_url)
        for page in sorted(set(pages.values())):
            reader.open(page).wait_until_live()
