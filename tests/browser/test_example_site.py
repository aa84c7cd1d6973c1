"""The example of another game, built by the installed package and played on MicroPython."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support import naive
from tests.support.site import ROOT, SUB_PATH, build, served

PICTURES = """tiles => tiles.map(tile => getComputedStyle(tile, '::before').backgroundImage)"""
JOINED = "[data-col][data-join]"


@pytest.fixture(scope="module")
def gems(installed, visiting, tmp_path_factory):
    project, www = tmp_path_factory.mktemp("example") / "gems", tmp_path_factory.mktemp("www")
    shutil.copytree(ROOT / "examples/edelsteine", project)
    with served(www) as root:
        build(project, www / SUB_PATH, f"{root}{SUB_PATH}/", env=installed)
        with visiting(f"{root}{SUB_PATH}/", width=320) as reader:
            yield reader.open("")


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
