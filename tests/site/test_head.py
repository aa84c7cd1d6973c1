"""What the built pages tell search engines and link previews, and where they lead a reader."""

import re
from urllib.parse import urljoin

import pytest
from bs4 import BeautifulSoup
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from PIL import Image

from tests.support.site import BUILT_URL as URL
from tests.support.site import small_project

CONFIG = f"site_name: Mine\nsite_url: {URL}\ntheme: material\nplugins: [lasttile]\n"


def pages_of(site, left_out=None):
    """Each page by its address in the site."""
    files = {
        path.relative_to(site).as_posix().removesuffix("index.html"): path
        for path in site.rglob("index.html")
    }
    return {
        address: BeautifulSoup(path.read_text("utf-8"), "html.parser")
        for address, path in files.items()
        if not (left_out and re.fullmatch(left_out, address))
    }


def built(project):
    build(load_config(str(project / "mkdocs.yml"), strict=True))
    return pages_of(project / "site")


def meta(page, name):
    [tag] = page.select(f'meta[name="{name}"], meta[property="{name}"]')
    return tag["content"]


def translations(page):
    return {link["hreflang"]: link["href"] for link in page.select("link[rel~=alternate]")}


@pytest.fixture(scope="module")
def pages(built_site):
    """The readers' pages, with one puzzle from each stage, since those share a template."""
    pages = pages_of(built_site, left_out=r"(manual|extra|cards)/.*|practice/.*-(?!01)\d+/")
    assert {"", "practice/falling-01/", "swap/quests/"} <= pages.keys()
    return pages


@pytest.mark.slow
def test_titles_and_descriptions_name_the_game(pages):
    for path, page in pages.items():
        game = "match-3" if path.startswith("swap/") else "samegame"
        assert game in page.title.text.lower(), path
        assert game in meta(page, "description").lower(), path
    assert len({page.title.text for page in pages.values()}) == len(pages)


@pytest.mark.slow
def test_only_the_last_of_five_tabs_leads_to_the_manual(pages):
    for path, page in pages.items():
        assert len(page.select(".md-tabs a")) == 5
        assert len(page.select(".md-nav--primary > ul > li")) == 5
        ways = [link.text.strip() for link in page.select('[href*="manual/"]')]
        assert ways == ["Manual", "Manual"], path  # the tab, and its twin in the drawer


@pytest.mark.slow
def test_a_link_has_a_preview_that_no_reader_downloads(built_site, pages):
    for path, page in pages.items():
        assert meta(page, "og:url") == URL + path
        assert meta(page, "og:title") == page.title.text
        assert meta(page, "og:description") == meta(page, "description")
        assert meta(page, "twitter:card") == "summary_large_image"
        assert str(page).count("preview.png") == 1
    picture = meta(pages["practice/falling-01/"], "og:image").removeprefix(URL)
    with Image.open(built_site / picture) as image:
        assert image.size == (1200, 630)
    offline = (built_site / "lasttile-offline.js").read_text("utf-8")
    assert ("assets/logo.svg" in offline, picture in offline) == (True, False)


@pytest.mark.slow
def test_translations_declare_their_language_and_name_each_other(pages):
    paths = {"en": "how-to-play/", "es": "es/how-to-play/", "ja": "ja/how-to-play/"}
    for code, path in paths.items():
        assert pages[path].html["lang"] == code
        assert translations(pages[path]) == {code: URL + to for code, to in paths.items()}
        assert {link["hreflang"] for link in pages[path].select("a[hreflang]")} == set(paths)
    assert translations(pages["play/"]) == {}


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("how-to-play/", "path/"),
        ("swap/clear-out/", "swap/six-moves/"),
        ("swap/six-moves/", "swap/quests/"),
        ("swap/quests/", "swap/two-at-once/"),
        ("swap/two-at-once/", "swap/#the-four-games"),
    ],
)
@pytest.mark.slow
def test_a_page_ends_with_a_way_on(pages, start, end):
    button = pages[start].select("article a.md-button")[-1]
    assert urljoin(URL + start, button["href"]) == URL + end


def test_an_authors_page_changes_only_when_it_has_a_topic(tmp_path):
    text = '# Fish & "chips"\n\nSay "1 < 2" &amp; *go*.\n'
    files = {
        "mkdocs.yml": CONFIG,
        "docs/plain.md": text,
        "docs/topical.md": f"---\ntopic: Gems <b>\n---\n{text}",
        "docs/own.md": f'---\ntopic: fish\ndescription: A "b" \\1 <c>\n---\n{text}',
    }
    pages = built(small_project(tmp_path, files))
    assert pages["plain/"].title.text == pages["own/"].title.text == 'Fish & "chips" - Mine'
    assert not pages["plain/"].select("meta[property], meta[name=description]")
    assert pages["topical/"].title.text == 'Fish & "chips" - Gems <b> - Mine'
    assert meta(pages["topical/"], "description") == 'Gems <b>: Say "1 < 2" & go.'
    assert meta(pages["own/"], "description") == 'A "b" \\1 <c>'


def test_a_missing_preview_stops_the_build(tmp_path, caplog):
    config = CONFIG.replace("[lasttile]", "[lasttile: {preview: card.png}]")
    with pytest.raises(Abort):
        built(small_project(tmp_path, {"mkdocs.yml": config, "docs/index.md": "Hello."}))
    assert "preview: there is no card.png" in caplog.text
