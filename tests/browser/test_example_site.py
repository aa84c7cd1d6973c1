"""The example of another game, built by the installed package and played on MicroPython."""

import json
import shutil
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support import naive
from tests.support.player import PlayPage
from tests.support.reader import BoardOnPage
from tests.support.site import ROOT, SUB_PATH, build, served, served_site, small_project

PICTURES = """tiles => tiles.map(tile => getComputedStyle(tile, '::before').backgroundImage)"""
JOINED = "[data-col][data-join]"
PATIENT = {"timeout": 120_000}
# Presses Hint until the board is clear, and gives each position on the way.
BY_HINTS = """async root => {
    const seen = [root.dataset.rows];
    for (let presses = 0; root.dataset.verdict !== 'cleared' && presses < 2000; presses++) {
        root.querySelector('.lt-controls [data-action="hint"]').click();
        await new Promise(setTimeout);
        if (root.dataset.rows !== seen.at(-1)) seen.push(root.dataset.rows);
    }
    return seen;
}"""
# Lessons and games of a site whose columns slide right. Its tiles are the usual ones.
SLIDING_RIGHT = {
    "mkdocs.yml": "site_name: Right\ntheme: {name: material, font: false}\nplugins:\n"
    "  - lasttile:\n"
    "      rules: {slide: right, scoring: {group: n(n-1), clear: 500, left: -10n}}\n",
    "lessons/wall.yml": "format: 1\ngame: same\nboard: .T.../.FK.T/.FKKO\ncaption: Go.\n"
    "goal: {tiles_left: 3}\nshow: [score]",
    "lessons/first.yml": "format: 1\ngame: same\nboard: FKKFF\ngoal: clear\ncaption: Go.\n"
    "puzzle: {hint: Look.}",
    "docs/index.md": "# Right\n\n@board wall\n",
    "docs/play.md": "# Play\n\n@play\n",
    "docs/ladder.md": "# Ladder\n\n@ladder\n",
    "docs/endless.md": "# Endless\n\n@endless first\n",
}


@pytest.fixture(scope="module")
def gems_url(installed, tmp_path_factory):
    project, www = tmp_path_factory.mktemp("example") / "gems", tmp_path_factory.mktemp("www")
    shutil.copytree(ROOT / "examples/edelsteine", project)
    with served(www) as root:
        build(project, www / SUB_PATH, f"{root}{SUB_PATH}/", env=installed)
        yield f"{root}{SUB_PATH}/"


@pytest.fixture(scope="module")
def gems(gems_url, visiting):
    with visiting(gems_url, width=320) as reader:
        yield reader.open("")


@pytest.fixture(scope="module")
def right(visiting, tmp_path_factory):
    project = small_project(tmp_path_factory.mktemp("right"), SLIDING_RIGHT)
    with served_site(tmp_path_factory.mktemp("www"), project) as url, visiting(url) as reader:
        yield reader


def position_of(board):
    columns = zip(*reversed(board["rows"].split("/")), strict=True)
    return tuple(filter(None, (tuple(int(k) for k in column if k != ".") for column in columns)))


def test_it_has_its_own_art_and_no_dog_and_fetches_no_solver(gems):
    pictures = set(gems.board("sechs-sorten").root.locator(".lt-tile").evaluate_all(PICTURES))
    assert len(pictures) == 6
    assert all(picture.startswith('url("data:image/svg+xml;base64,') for picture in pictures)
    assert gems.page.locator(".lt-dog").count() == 0
    assert gems.page.evaluate("document.documentElement.scrollWidth") == 320
    assert [url for url in gems.requests if "pyodide" in url] == []


def test_it_refuses_a_pair_and_warns_in_german_with_its_own_names(gems):
    board = gems.board("dreier")
    start = board["rows"]
    board.play((0, 1))
    expect(board.spoken).to_contain_text("3")
    assert board["rows"] == start
    board.play((3, 0))
    expect(board.spoken).to_contain_text("3 Rubine genommen, +30.")
    expect(board.notice).to_contain_text("Nur 2 Rubine sind übrig, und eine Gruppe braucht 3.")
    assert board.cells('[data-mark~="doomed"]') == [(0, 1), (0, 2)]
    expect(board.tile(0, 1)).to_have_attribute("aria-label", "Rubin, Spalte 1, Zeile 2")


def test_every_position_agrees_with_brute_force(gems):
    board, seen = gems.board("sechs-sorten"), set()
    start = position_of(board)

    def visit(position, sizes):
        verdict = "clearable" if naive.clearable(position, 3) else "impossible"
        assert position_of(board) == position
        assert board["verdict"] == (verdict if position else "cleared")
        assert int(board["score"]) == naive.GEMS.score(start, position, sizes)
        groups = naive.groups(position, 3)
        joined = [(x, y) for g in groups for x, y in g if {(x + 1, y), (x, y + 1)} & set(g)]
        assert board.cells(JOINED) == sorted(joined)
        seen.add(position)
        for group in groups:
            if (after := naive.take(position, group)) not in seen:
                board.play(group[0])
                visit(after, [*sizes, len(group)])
                board.root.locator(".lt-grid").press("u")

    visit(start, [])
    assert () in seen
    assert len(seen) > 20


def score_along(seen, rules):
    """Each position must follow from the last by one move, as the brute force plays it."""
    positions = []
    for rows in seen:
        columns = zip(*reversed(rows.split("/")), strict=True)
        tiles = tuple(tuple(int(kind) for kind in column if kind != ".") for column in columns)
        positions.append(tiles if rules.slides_right and any(tiles) else tuple(filter(None, tiles)))
    sizes = []
    for before, after in pairwise(positions):
        groups = naive.groups(before, rules.least)
        sizes.append(
            next(len(g) for g in groups if naive.take(before, g, rules.slides_right) == after)
        )
    assert positions[-1] == ()
    return rules.score(positions[0], (), sizes)


def test_a_deal_is_cleared_by_its_hints_and_a_link_from_other_rules_is_refused(gems_url, visiting):
    with visiting(gems_url, width=375) as reader:
        game = PlayPage(reader, "#d1=wide-1995", "spielen/")
        expect(game.banner).not_to_be_empty()
        assert set(game["rows"]) == set("123456/")
        reader.page.locator('a[href="#n1=small3c"]').click()
        expect(game.root.locator(".lt-tile[data-col]")).to_have_count(9 * 16)
        seen = game.root.evaluate(BY_HINTS)
        assert int(game["score"]) == score_along(seen, naive.GEMS)
        expect(game.result).to_be_visible()


def test_the_coach_warns_by_the_sites_rules(gems_url, visiting):
    with visiting(gems_url, width=375) as reader:
        game = PlayPage(reader, "#n1=small3c", "spielen/")
        game.new_game("Neu")
        game.panel.locator("details input").fill("1")
        game.root.locator('[data-action="numbered"]').click()
        positions, moves = [position_of(game)], []
        while groups := naive.groups(positions[-1], 3):
            moves.append(min(groups[0]))
            positions.append(naive.take(positions[-1], groups[0]))
        lost = len(moves)
        while not naive.clearable(positions[lost - 1], 3):
            lost -= 1
        game.rush(moves[: lost - 1])
        game.press("Trainer")
        expect(game.root).to_have_attribute("data-verdict", "clearable", **PATIENT)
        game.rush(moves[lost - 1 : lost])
        expect(game.root).to_have_attribute("data-tone", "warning", **PATIENT)
        assert game["verdict"] == "impossible"
        expect(game.root.locator("[data-col][data-mark]").first).to_be_visible()


def test_the_sandboxs_solver_plays_by_the_sites_rules(gems_url, visiting):
    with visiting(gems_url) as reader:
        page = reader.open("sandkasten/").page
        board = BoardOnPage(page.locator(".lt-sandbox .lt-board"))
        for text, verdict in (("RSSSRPP", "impossible"), ("RSSSRRPPP", "clearable")):
            page.locator('[data-action="tab"][value="own"]').click()
            page.locator('[data-field="text"]').fill(text)
            page.locator('[data-action="load-text"]').click()
            expect(board.root).to_have_attribute("data-verdict", verdict, **PATIENT)
        page.reload()
        expect(board.root).to_have_attribute("data-rows", "122211666")


SLIDES = naive.Rules(2, lambda n: n * (n - 1), lambda _, left: -10 * len(left) or 500, True)


def test_tiles_slide_right_on_the_screen_and_under_the_keys(right):
    board = right.open("").board("wall")
    assert board["score"] == "-80"
    board.play((2, 0))
    assert board["rows"] == "...4./...14/...13"
    assert board.drawn() == [(3, 0, 1), (3, 1, 1), (3, 2, 4), (4, 0, 3), (4, 1, 4)]
    board.root.locator(".lt-grid").focus()
    for key in ("ArrowLeft", "ArrowLeft", "Enter"):
        right.page.keyboard.press(key)
    assert (board["rows"], board["goal"]) == ("...../....4/...43", "met")


def test_play_the_ladder_and_endless_puzzles_slide_right(right):
    game = PlayPage(right, "#n1=small4c")
    seen = game.root.evaluate(BY_HINTS)
    assert int(game["score"]) == score_along(seen, SLIDES)
    board = BoardOnPage(right.open("ladder/").page.locator(".lt-board"))
    board.show_the_way()
    expect(board.root).to_have_attribute("data-verdict", "cleared", **PATIENT)
    board = BoardOnPage(right.open("endless/").page.locator(".lt-board"))
    right.page.locator("summary").click()
    right.page.locator('[data-action="generate"]').click()
    expect(board.root).not_to_have_attribute("data-rows", "12211", **PATIENT)
    assert json.loads(board["lesson"])["rules"][-1] == "right"
