"""In a pseudo-language, no widget shows or speaks an English word, or overflows at 320 px."""

import random
import re

import pytest
import yaml
from playwright.sync_api import expect

from lasttile.same.course.build.feature import STOCK
from lasttile.same.deals.stock import proved_lines
from lasttile.same.rules.moves import read_spelt_moves
from lasttile.site.features import site_widgets
from tests.support import pictures, pseudo
from tests.support.player import PlayPage
from tests.support.site import ROOT, edit, served_site, short_project
from tests.support.thorough import sampled

# Each page, and its widgets to try.
PAGES = {
    "how-to-play/": ["board", "guided", "slider", "checklist"],
    "strategy/whole-game/": ["walkthrough"],
    "path/": ["path"],
    "practice/": ["course"],
    "practice/falling-01/": ["puzzle"],
    "practice/search-01/": ["puzzle"],
    "practice/daily/": ["puzzle", "daily"],
    "practice/endless/": ["puzzle", "endless"],
    "practice/own/": ["own"],
    "practice/finish/": ["board", "ladder", "continue"],
    "sandbox/": ["board", "sandbox", "picture"],
    "play/": ["play"],
    "swap/": ["swap-board", "swap-line", "slider"],
    "swap/clear-out/": ["swap-levels"],
    "swap/quests/": ["swap-game"],
    "swap/six-moves/": ["swap-game"],
    "swap/two-at-once/": ["swap-game"],
}
AUTHORS_KEYS = {"caption", "success", "message", "say", "wrong", "hint", "text"}
# The titles in a page or a map: what leads up to each, and its words.
TITLES = r"(?m)(^@popup \S+)(.*)|^(- \[)([^]]+)|^(##)(.*)|(@stop \[)([^]]+)|(\.md\S*\):)(.*)"


def authors_texts(value, key=""):
    if isinstance(value, dict):
        for name, each in value.items():
            yield from authors_texts(each, key if key == "wrong" else name)
    elif isinstance(value, list):
        for each in value:
            yield from authors_texts(each, key)
    elif key in AUTHORS_KEYS:
        yield from " ".join(value.split()).split("{score}")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its URL, and what its authors wrote, which a catalogue does not hold."""
    project = short_project(tmp_path_factory.mktemp("project"))
    pseudo.write_catalogue(project / "locales")
    edit(project / "mkdocs.yml", "  font: false\n", f"  font: false\n  language: {pseudo.CODE}\n")
    for page in (project / "docs/play.md", *(project / "lessons").glob("*/map.md")):
        page.write_text(re.sub(TITLES, in_pseudo, page.read_text("utf-8")), "utf-8")
    files = [*project.glob("lessons/**/*.yml"), project / "lessons" / STOCK]
    lessons = [list(yaml.load_all(path.read_bytes(), yaml.CBaseLoader)) for path in files]
    texts = {text.strip() for text in authors_texts(lessons)} | {"last-tile-saves.txt"}
    texts = sorted(texts, key=len, reverse=True)
    with served_site(tmp_path_factory.mktemp("www"), project) as url:
        yield url, [text for text in texts if len(text) > 1]


def in_pseudo(found):
    kept, words = [part for part in found.groups() if part is not None]
    return kept + pseudo.pseudo(words)


@pytest.fixture
def phone(visiting, site):
    with visiting(site[0], width=320) as reader:
        reader.page.add_init_script(path=ROOT / "tests/support/pseudo.js")
        yield reader


def faults_in(page, texts):
    found = set(page.evaluate("[...pseudo.overflows]"))
    for said in filter(re.compile("[a-z]{2}").search, page.evaluate("[...pseudo.said]")):
        for text in texts:
            said = said.replace(text, "")
        found.update(re.findall(r"[A-Z]?[a-z]{2}[A-Za-z ]*", said))
    return "\n".join(sorted(found))


def test_every_widget_is_tried():
    assert {kind for kinds in PAGES.values() for kind in kinds} == set(site_widgets())


@pytest.mark.parametrize("path", sampled(PAGES, 2))
def test_a_page(phone, site, path):
    phone.page.route("**/solver.*.js*", lambda route: None)  # the next test has the solver
    page, chance = phone.open(path).page, random.Random(1)
    page.evaluate("pseudo.listen()")
    for kind in PAGES[path]:
        if kind == "picture":
            pictures.show_in_sandbox(page)
        chances = [chance.random() for _ in range(90 if kind == "play" else 30)]
        page.evaluate("given => pseudo.tryOut(...given)", [kind, chances])
    assert faults_in(page, site[1]) == ""


@pytest.mark.thorough
def test_the_ends_of_a_full_game_and_the_solvers_words(phone, site):
    seed, line = min(proved_lines("small3c").items())
    game = PlayPage(phone, f"#d1=small3c-{seed}")
    game.page.evaluate("pseudo.listen()")
    game.page.locator("a[data-path]").evaluate("link => link.remove()")  # so a harder deal is next

    def press(action):
        game.root.evaluate("root => pseudo.noteOverflows(root)")
        button = game.root.locator(f'[data-action="{action}"]:visible')
        if not button.count():
            game.root.locator('[data-action="more"]').click()
        button.first.click()

    game.rush(read_spelt_moves(line))
    expect(game.result).to_be_visible()
    press("harder")
    press("coach")
    expect(game.root).to_have_attribute("data-verdict", "clearable", timeout=60_000)
    game.finish()
    for action in ("review", "next", "previous", "leave", "watch", "run", "leave"):
        press(action)
    assert faults_in(game.page, site[1]) == ""


def test_english_and_overflow_would_be_found(phone, site):
    page = phone.open("practice/falling-01/").page
    page.evaluate("pseudo.listen()")
    page.locator('[data-action="more"]').evaluate("button => button.append('Undo'.repeat(20))")
    page.locator("[data-lt]").evaluate("root => pseudo.noteOverflows(root)")
    assert re.match(r"(Undo){20}\n(.*\n)*more: ", faults_in(page, site[1]))
