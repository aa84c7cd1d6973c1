"""Joined groups, the preview of a move and the lenses, on a small site of their own."""

import random

import pytest
from playwright.sync_api import expect

from lasttile.same.rules import patterns
from lasttile.same.rules.board import cells_of
from tests.support.player import PlayPage
from tests.support.site import served_site, small_project

PLACE = "part => [part.offsetLeft, part.offsetTop, part.offsetWidth, part.offsetHeight]"
LESSON = "format: 1\ngame: same\ngoal: free\ncaption: Go.\nshow: [score, counters, dog]\n"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    files = {
        "mkdocs.yml": "site_name: Mine\ntheme: {name: material, font: false}\nplugins: [lasttile]",
        "docs/index.md": "# Boards\n\n@board small\n\n@board strays\n",
        "docs/play.md": "# Play\n\n@play\n",
        "lessons/small.yml": LESSON + "board: 4../312/334/421",
        "lessons/strays.yml": LESSON + "lens: strays\ndeal: {rows: 5, columns: 8, seed: 3}",
    }
    project = small_project(tmp_path_factory.mktemp("project"), files)
    with served_site(tmp_path_factory.mktemp("www"), project) as address:
        yield address


@pytest.fixture
def reader(visiting, url):
    with visiting(url) as reader:
        yield reader


def check_joins(board):
    position = board.position
    for letter, steps in {"r": [(1, 0)], "u": [(0, 1)], "s": [(1, 0), (0, 1), (1, 1)]}.items():
        assert board.cells(f'[data-col][data-join*="{letter}"]') == [
            (column, row)
            for column, row in cells_of(position)
            if {position.kind_at(column + x, row + y) for x, y in steps}
            == {position.kind_at(column, row)}
        ]


def test_joins_and_strays_follow_moves_and_undos(reader):
    board, draw = reader.open("").board("strays"), random.Random(1)
    for turn in range(12):
        groups = board.position.groups()
        if turn % 3 == 2 or not groups:
            board.button("Undo").click()
        else:
            board.play(draw.choice(groups)[0])
        check_joins(board)
        assert board.cells('[data-mark~="stray"]') == patterns.strays(board.position)


def test_the_build_draws_joins_and_the_lessons_lens(visiting, url):
    with visiting(url, java_script_enabled=False) as reader:
        board = reader.open("", wait=False).board("strays")
        check_joins(board)
        assert board.cells('[data-mark~="stray"]') == patterns.strays(board.position) != []


def test_pointing_shows_and_says_what_would_land_and_join(reader):
    board = reader.open("").board("small")
    assert board.root.locator('[data-action="lens"]').count() == 0
    board.tile(0, 1).hover()
    ghosts = board.root.locator(".lt-ghost")
    expect(ghosts).to_have_class(["lt-ghost lt-k4", "lt-ghost lt-k1"])
    expect(board.root.locator(".lt-ties")).to_have_count(1)
    reader.page.mouse.move(0, 0)
    expect(ghosts).to_have_count(0)
    board.root.locator(".lt-grid").press("ArrowUp")
    expect(board.spoken).to_contain_text("2 tiles would fall. Would join tulips.")
    expect(ghosts).to_have_count(2)
    expect(board.root.get_by_role("img", name="no partner")).to_have_count(0)


def test_a_held_finger_previews_and_takes_nothing(visiting, url):
    with visiting(url, width=375, has_touch=True) as reader:
        board = reader.open("").board("small")
        before, (x, y) = board["rows"], board.centre(0, 1)
        send = reader.page.context.new_cdp_session(reader.page).send
        send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        reader.page.wait_for_timeout(900)
        expect(board.root.locator(".lt-ghost")).to_have_count(2)
        send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(board.root.locator(".lt-ghost")).to_have_count(0)
        assert board["rows"] == before


def test_one_button_goes_through_the_lenses_and_compares_moves(reader):
    game = PlayPage(reader, "#d1=wide-3")
    start, count = game.position, game.root.locator('[data-slot="lens"]')
    place = game.root.locator(".lt-grid").evaluate(PLACE)
    for mark, find in [
        ("lone", patterns.lone_tiles),
        ("stray", patterns.strays),
        ("skeleton-lone", patterns.lone_in_skeleton),
    ]:
        game.control("Highlight").click()
        assert game.cells(f'[data-mark~="{mark}"]') == find(start)
    move = start.groups()[0][0]
    figures = f"{patterns.trouble(start)}→{patterns.trouble(start.take(*move))}"
    game.tile(*move).hover()
    expect(count).to_have_text("Trouble" + figures)
    game.play(move)
    game.button("Undo").click()
    game.tile(*move).hover()
    expect(count).to_have_text("Tried" + figures)
    assert game.root.locator(".lt-grid").evaluate(PLACE) == place
    game.control("Highlight").click()
    assert game.cells("[data-mark]") == []
