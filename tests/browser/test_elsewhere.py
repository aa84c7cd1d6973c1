"""Boards in an author's own site, and this site at other addresses and from another builder."""

import re

import pytest
from playwright.sync_api import expect

from lasttile import parse_board
from tests.support.player import PlayPage
from tests.support.reader import Sandbox, tiles_of
from tests.support.site import build, home_link, run, served, short_project

CONFIG = """\
site_name: Mine
theme: {theme}
plugins: [search, lasttile]
markdown_extensions:
  - admonition
  - pymdownx.superfences
  - pymdownx.tabbed: {{alternate_style: {is_material}}}
"""
THEMES = {
    "material": "{name: material, font: false}",
    "mkdocs": "{name: mkdocs, highlightjs: false}",
}
PAGE = """\
# Mine

!!! note

    @board mine

=== "First"

    Nothing here.

=== "Second"

    ```lasttile
    . T K
    O O K
    T T K
    ```
"""


@pytest.mark.parametrize("theme", THEMES)
def test_an_authors_own_site(visiting, tmp_path, hostile_text, theme):
    for folder in ("docs/deep", "lessons"):
        (tmp_path / folder).mkdir(parents=True)
    config = CONFIG.format(theme=THEMES[theme], is_material=theme == "material")
    (tmp_path / "mkdocs.yml").write_text(config)
    (tmp_path / "docs/deep/page.md").write_text(PAGE)
    (tmp_path / "lessons/mine.yml").write_text(
        f"format: 1\ngame: same\nboard: 11221\ngoal: clear\ncaption: '{hostile_text}'\n"
    )
    assert run("mkdocs", "build", "--strict", cwd=tmp_path).returncode == 0
    assert not (tmp_path / "site/lasttile-offline.js").exists()
    with served(tmp_path / "site") as url, visiting(url, width=375) as reader:
        reader.open("deep/page/")
        lesson, typed = reader.board("mine"), reader.board("typed-1")
        expect(lesson.root.locator(".lt-caption")).to_have_text(hostile_text)
        lesson.play((0, 0))
        assert lesson["verdict"] == "impossible"
        reader.page.get_by_text("Second").click()
        assert typed.drawn() == tiles_of(parse_board(".TK/OOK/TTK"))
        typed.play((0, 1), (0, 0), (0, 0))
        assert typed["verdict"] == "cleared"


def tour(reader, ending):
    """Through the site by its own links, with a move on each kind of page."""
    page = reader.open("").page

    def visit(name, address):
        page.get_by_role("link", name=name, exact=True).first.click()
        expect(page).to_have_url(re.compile(f"^{reader.site_url}{address}"))
        reader.wait_until_live()

    visit(home_link("how-to-play.md"), "how-to-play" + ending)
    reader.board("aim").play((0, 0))
    expect(reader.board("aim").button("Undo")).to_be_enabled()
    visit("Puzzles", "practice/")
    page.locator("[data-puzzle]").first.click()
    expect(page.locator('[data-lt="puzzle"]')).to_have_attribute("data-state", "live")
    visit("Swap games", "swap/")
    expect(page.locator('[data-game="swap"]').first).to_have_attribute("data-state", "live")
    visit("Puzzles", "practice/")
    visit("Sandbox", "sandbox" + ending)
    sandbox = Sandbox(reader)
    sandbox.paste("11212")
    expect(sandbox.board.root).to_have_attribute("data-verdict", "impossible", timeout=90_000)
    game = PlayPage(reader, path="play" + ending)
    game.finish()
    game.result.get_by_role("link", name="Back to the site").click()
    expect(reader.board("welcome").root).to_have_attribute("data-state", "live")


@pytest.mark.thorough
def test_at_a_domains_root_with_no_directory_urls_and_no_site_url(visiting, tmp_path):
    done = run("mkdocs", "build", "--strict", "--no-directory-urls", cwd=short_project(tmp_path))
    assert done.returncode == 0, done.stderr
    with served(tmp_path / "site") as url, visiting(url) as reader:
        tour(reader, ".html")


@pytest.mark.thorough
def test_built_by_zensical_under_a_deep_path(visiting, tmp_path):
    with served(tmp_path) as root, visiting(root + "a/b.c/") as reader:
        build(
            short_project(tmp_path / "project"), tmp_path / "a/b.c", reader.site_url, "--zensical"
        )
        assert "zensical" in (tmp_path / "a/b.c/index.html").read_text("utf-8")
        assert (tmp_path / "a/b.c/lasttile-offline.js").is_file()
        tour(reader, "/")
