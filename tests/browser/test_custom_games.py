"""Games in one file, built by the installed package and played on MicroPython."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.custom_games import LAMPS, LESSON, PEGS, BruteForce, lamps_project
from tests.support.site import SUB_PATH, build, run, served

HOSTILE = "<img src=x onerror=alert(1)> & </style>"
PUZZLE = LESSON + "puzzle: {hint: Count the lit lamps.}\n"
NOTES = LESSON + "solution: 0,0 0,1\nnotes: [{after: 1, text: Now a pair., mark: '0,1'}]\n"
GERMAN = """\
msgid "Put out the lamps"
msgstr "Lösche die Lampen"

msgid "lit lamp"
msgid_plural "lit lamps"
msgstr[0] "helle Lampe"
msgstr[1] "helle Lampen"
"""
LAMPS_SITE = {
    "lamps.py": LAMPS.replace('"ash"', repr(HOSTILE)),
    "lessons/a.yml": LESSON + "caption.de: Los.\nmistakes: [{moves: '0,0 2,0', message: Oops.}]\n",
    "lessons/practice/map.md": "# Course\n\n@course\n\n## Fuses\n\n@stage fuse\n",
    "lessons/practice/fuse-01.yml": PUZZLE,
    "lessons/practice/fuse-02.yml": PUZZLE.replace("010", "100"),
    "docs/index.md": f"@board a\n\n```lasttile\n{NOTES}```\n",
    "lessons/large.yml": LESSON.replace("010/*-*", "10101010100/*-*-*-*----"),
    "docs/large.md": "@board large\n",
    "docs/de.md": "---\nlang: de\n---\n\n@board a\n",
    "locales/de.po": GERMAN,
}


@pytest.fixture(scope="module")
def www(installed, tmp_path_factory):
    """The address of the two sites, and of an embedded board."""
    projects, www = tmp_path_factory.mktemp("projects"), tmp_path_factory.mktemp("www")
    pegs = shutil.copytree(PEGS.parent, projects / "pegs")
    with served(www) as root:
        for project in (pegs, lamps_project(projects / "lamps", LAMPS_SITE)):
            path = f"{SUB_PATH}/{project.name}"
            build(project, www / path, f"{root}{path}/", env=installed)
        out = ["--out", www / SUB_PATH / "embedded"]
        done = run("lasttile", "embed", "lessons/horseshoe.yml", *out, cwd=pegs, env=installed)
        assert done.returncode == 0, done.stderr
        assert not list(www.rglob("pyodide.asm.wasm"))
        yield f"{root}{SUB_PATH}/"


@pytest.fixture
def reader(visiting, www):
    with visiting(www, width=375) as reader:
        yield reader


def press(board, action):
    board.root.locator(f'[data-action="{action}"]').first.dispatch_event("click")


def check_every_position(board, brute, rows, seen):
    position = brute.board(rows)
    seen.add(rows)
    assert board["goal"] == brute.status(position)
    assert board["tone"] == {"met": "success", "lost": "warning", "open": None}[board["goal"]]
    drawn = board.root.locator(".lt-tile").evaluate_all(
        "cells => cells.map(({dataset}) => [+dataset.col, +dataset.row, dataset.piece])"
    )
    assert {(x, y): piece for x, y, piece in drawn} == position
    for taps, after in brute.moves(position).items():
        if after not in map(brute.board, seen):
            for cell in taps:
                board.tile(*cell).dispatch_event("click")
            assert brute.board(board["rows"]) == after
            check_every_position(board, brute, board["rows"], seen)
            press(board, "undo")
    return seen


def test_every_position_of_both_games_agrees_with_brute_force(reader, tmp_path):
    board = reader.open("pegs/").board("horseshoe")
    assert len(check_every_position(board, BruteForce(PEGS), board["rows"], set())) == 32
    board, brute = (
        reader.open("lamps/").board("a"),
        BruteForce(lamps_project(tmp_path) / "lamps.py"),
    )
    assert len(check_every_position(board, brute, board["rows"], set())) > 12


def test_a_guided_lesson_by_two_taps(reader):
    board = reader.open("pegs/").board("towards")
    start = board["rows"]
    assert (board["game"], board.cells('[data-mark~="focus"]')) == ("pegs", [(1, 0)])
    board.play((1, 2))
    assert board.cells('[data-mark~="choice"]') == [(3, 2)]
    board.play((3, 2))
    assert (board["tone"], board["rows"], board["step"]) == ("retry", start, "1")
    board.play((1, 1), (2, 2), (2, 2), (0, 2))  # another peg is picked, and put back
    assert (board["rows"], board.cells('[data-mark~="picked"]')) == (start, [])
    board.play((2, 2), (0, 2), (1, 0), (1, 2), (1, 2))
    assert board["step"] == "3"
    assert violations(reader.page) == []
    press(board, "restart")
    press(board, "hint")
    assert board.cells('[data-mark~="hint"]') == [(2, 2)]
    press(board, "hint")
    assert board.cells('[data-mark~="hint"]') == [(0, 2), (2, 2)]
    press(board, "hint")
    expect(board.root).to_have_attribute("data-goal", "met")
    assert reader.page.evaluate("document.documentElement.scrollWidth") == 375


def test_a_hint_starts_at_its_first_step_after_a_restart(reader):
    board = reader.open("pegs/").board("towards")
    start = board["rows"]
    press(board, "hint")
    press(board, "hint")
    board.play((2, 2), (0, 2))
    assert board["rows"] != start
    press(board, "restart")
    press(board, "hint")
    assert (board["rows"], board.cells('[data-mark~="hint"]')) == (start, [(2, 2)])
    assert not board.button("Stop").count()


def test_the_keyboard_plays_and_a_warning_says_where_the_goal_was_lost(reader):
    board = reader.open("embedded/").board("horseshoe")
    board.root.locator(".lt-grid").focus()
    for key in ("ArrowRight", "ArrowUp"):
        reader.page.keyboard.press(key)
    expect(board.spoken).to_contain_text("Peg, column 2, row 2")
    for key in ("Enter", "ArrowUp", "ArrowUp", "Enter"):
        reader.page.keyboard.press(key)
    assert (board["goal"], board.cells('[data-mark~="blamed"]')) == ("lost", [(1, 3)])
    expect(board.spoken).to_contain_text("Marked: peg, column 2, row 4")
    reader.page.keyboard.press("u")
    assert (board["goal"], board["tone"]) == ("open", None)


def test_a_position_that_comes_round_again_and_a_foreseen_mistake(reader):
    board = reader.open("lamps/").board("a")
    start = board["rows"]
    board.play((0, 1), (0, 1))
    assert (board["rows"], board["goal"]) == (start, "open")
    board.play((0, 0), (2, 0))
    expect(board.notice).to_contain_text("Oops.")
    expect(board.tile(0, 0)).to_have_attribute("aria-label", f"{HOSTILE}, column 1, row 1")
    board.play((0, 1))
    press(board, "back")
    assert board["rows"] == "110/🔥-*"
    notes = reader.board("typed-1")
    press(notes, "skip")
    expect(notes.notice).to_contain_text("Now a pair.")
    press(notes, "step")
    assert notes["goal"] == "met"


def test_a_board_near_the_limits_fits_in_the_pages_memory(reader):
    board = reader.open("lamps/large/").board("large")
    board.play((0, 0), (2, 0), (4, 0), (6, 0))
    assert (board["rows"], board["goal"]) == ("00000000100/🔥-🔥-🔥-🔥----", "lost")


def test_a_page_in_another_language(reader):
    board = reader.open("lamps/de/").board("a")
    expect(board.root).to_contain_text("Lösche die Lampen")
    expect(board.root).to_contain_text("Los.")
    board.play((0, 1))
    expect(board.tile(0, 1)).to_have_attribute("aria-label", "helle Lampe, Spalte 1, Zeile 2")


def test_a_course_keeps_its_stars(reader):
    board = reader.open("lamps/practice/fuse-01/").board("fuse-01")
    board.play((0, 0), (0, 1))
    press(board, "continue")
    reader.page.wait_for_url("**/fuse-02/")
    reader.wait_until_live()
    board = reader.board("fuse-02")
    press(board, "hint")
    expect(board.notice).to_contain_text("Count the lit lamps.")
    press(board, "hint")
    board.play(*board.cells('[data-mark~="hint"]'))
    assert board["goal"] == "met"
    links = reader.open("lamps/practice/").page.locator("a[data-puzzle]")
    assert links.evaluate_all("links => links.map(link => link.dataset.stars)") == ["3", "2"]
