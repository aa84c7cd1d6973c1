"""Text is escaped wherever it goes into markup, and only markup reaches a page."""

import re

import pytest
from bs4 import BeautifulSoup

from lasttile.ui.markup import join, tag
from tests.support.site import ROOT

TEXT = "\"'><img src=x> &amp; </div>"


def test_text_stays_text_as_content_and_as_an_attribute():
    markup = tag("p.one.two", TEXT, [tag("b", TEXT), join(TEXT)], aria_label=TEXT)
    page = BeautifulSoup(str(markup), "html.parser")
    assert [element.name for element in page.find_all()] == ["p", "b"]
    assert (page.p.text, page.p.attrs) == (TEXT * 3, {"class": ["one", "two"], "aria-label": TEXT})


def test_an_attribute_is_bare_left_out_or_has_a_value():
    markup = tag("input", hidden=True, readonly=False, title=None, min=0, value="")
    assert str(markup) == '<input hidden min="0" value="">'


@pytest.mark.parametrize(
    ("pattern", "allowed"),
    [
        (r"(inner|outer|Adjacent)HTML", {"ui/widget/browser.py"}),
        (r"\bMarkup\(", {"ui/markup.py", "ui/widget/browser.py", "same/tools/build.py"}),
    ],
)
def test_nothing_goes_round_the_type(pattern, allowed):
    package = ROOT / "engine/lasttile"
    files = [*package.rglob("*.py"), *package.rglob("*.js")]
    users = [path for path in files if re.search(pattern, path.read_text("utf-8"))]
    assert {path.relative_to(package).as_posix() for path in users} == allowed
