"""The strategy guide, on the narrowest phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from lasttile import Game
from lasttile.same.lesson.build.feature import told_as_plans
from lasttile.same.rules.causes import landed
from lasttile.same.rules.moves import parse_moves
from lasttile.site.lessons import load_lesson
from tests.support import naive_ideas
from tests.support.course import draft_of, puzzle
from tests.support.lines import play_from_start, press
from tests.support.site import ROOT
from tests.support.thorough import sampled

PATIENT = {"timeout": 90_000}
BOARDS = {
    page.stem: " ".join(names).split()
    for page in sorted((ROOT / "docs/strategy").glob("*.md"))
    if (names := re.findall(r"^@board (.*)", page.read_text("utf-8"), re.MULTILINE))
}
GAME = ROOT / "lessons/strategy/whole-game.yml"


@pytest.fixture(scope="module")
def phone(reading):
    with reading(width=320) as reader:
        yield reader


def test_the_guide_has_enough_boards_and_most_have_a_trap():
    drafts = [draft_of(ROOT / f"lessons/{name}.yml") for names in BOARDS.values() for name in names]
    traps = [draft.mistakes or any(step.wrong for step in draft.steps) for draft in drafts]
    assert len(list(filter(None, traps))) >= 25


@pytest.mark.parametrize("chapter", sampled(BOARDS, 4))
def test_every_board_its_traps_and_another_line(phone, chapter):
    phone.open(f"strategy/{chapter}/")
    assert phone.page.locator("[data-lesson]").count() == len(BOARDS[chapter])
    for name in BOARDS[chapter]:
        path, board = ROOT / f"lessons/{name}.yml", phone.board(name)
        lesson = load_lesson(path)
        start = naive_ideas.position_of(lesson.board)
        for mistake in draft_of(path).mistakes:
            end = play_from_start(board, lesson.board, parse_moves(mistake.moves.words))
            assert (end["tone"], mistake.message.words in end["notice"]) == ("warning", True)
        other = naive_ideas.another_line(start, lesson.solution, lesson.goal.target)
        for line in filter(None, (lesson.solution, other)):
            assert play_from_start(board, lesson.board, line)["tone"] == "success"
        if not lesson.solution:
            play_from_start(board, lesson.board, lesson.board.groups()[0][:1])
            assert board["verdict"] == "impossible"
    assert [url for url in phone.requests if "pyodide" in url] == []


def test_a_charts_bars_are_as_long_as_its_figures(phone):
    figures = json.loads((ROOT / "lessons/strategy/figures.json").read_text("utf-8"))
    chart = phone.open("strategy/counters/").page.locator(".lt-chart")
    for row, policy in zip(chart.get_by_role("row").all(), ("random", "counters"), strict=True):
        mean, _ = figures[f"small {policy}"]["cleared"]
        expect(row).to_contain_text(f"{round(mean)}%")
        assert f"--mean:{mean}%" in row.locator(".lt-measure").get_attribute("style")
        assert row.locator(".lt-measure").bounding_box()["width"] > 60


def test_stepping_through_the_annotated_game_needs_no_solver(phone):
    lesson, board = load_lesson(GAME), phone.open("strategy/whole-game/").board("whole-game")
    expect(board.notice).to_contain_text(lesson.notes[0][1])
    assert board.cells("[data-mark~=hint]") == lesson.board.group_at(*lesson.solution[0])
    skips = press(board, *["skip"] * len(lesson.notes))
    for state, (_, words, *_) in zip(skips, lesson.notes[1:], strict=False):
        assert words in state["notice"]
    assert skips[-1]["goal"] == "met"

    game, steps = Game(lesson.board), press(board, "restart", *["step"] * len(lesson.solution))
    for move, state in zip(lesson.solution, steps[1:], strict=True):
        game.take(*move)
        assert state["score"] == str(game.score)
    assert [url for url in phone.requests if "pyodide" in url] == []


def test_the_game_for_the_clear_goes_plan_by_plan_with_each_plans_marks(phone):
    game, starts = told_as_plans(load_lesson(ROOT / "lessons/strategy/clear-game.yml"))
    board = phone.open("strategy/clear-game/").board("clear-game")
    for played, action in ((0, "step"), (1, "skip"), (starts[1], "skip")):
        _, words, pair, _ = game.notes[played]
        expect(board.notice).to_have_text(words)
        marked = board.cells("[data-mark~=rescue]") + board.cells("[data-mark~=partner]")
        assert marked == parse_moves(pair)
        assert game.solution[played] in board.cells("[data-mark~=hint]")
        press(board, action)
    assert press(board, *["skip"] * (len(starts) - 2))[-1]["goal"] == "met"
    assert [url for url in phone.requests if "pyodide" in url] == []


def test_a_rescues_mark_follows_its_tile_and_hint_stops_at_the_rescue(phone):
    lesson, board = puzzle("rescue-03"), phone.open("strategy/rescue/").board("rescue-03")
    [tile] = board.cells("[data-mark~=rescue]")
    assert tile == lesson.puzzle["rescue"]
    move = lesson.solution[0]
    board.play(move)
    landing = landed(lesson.board, lesson.board.group_at(*move), [tile])
    assert board.cells("[data-mark~=rescue]") == landing
    board.show_the_way()
    expect(board.root).to_have_attribute("data-goal", "met")
    assert (board["verdict"], board.cells("[data-mark~=rescue]")) == ("clearable", [])
    expect(board.root.locator(".lt-stars")).to_have_attribute("data-stars", "1")


def test_a_phone_is_brought_to_the_next_move(phone):
    board = phone.open("strategy/whole-game/").board("whole-game")
    press(board, "step", "step")
    board.root.locator(".lt-view").scroll_into_view_if_needed()
    expect(board.root.locator("[data-mark~=hint]").first).to_be_in_viewport(ratio=1)


def test_a_phone_sees_a_move_that_was_off_the_screen(phone):
    board = phone.open("strategy/whole-game/").board("whole-game")
    scrolled = """root => {
        root.querySelector('[data-action=step]').click();
        return root.querySelector('.lt-view').scrollLeft;
    }"""
    assert board.root.evaluate(scrolled) > 0


@pytest.mark.thorough
def test_branching_from_the_annotated_game_and_rejoining_it(reader):
    board = reader.open("strategy/whole-game/").board("whole-game")
    press(board, *["step"] * 40)
    position, starred = board.position, board.cells("[data-mark~=hint]")
    start = naive_ideas.position_of(position)
    branch = next(group for group in position.groups() if group != starred)
    board.play(branch[0])
    verdict = "clearable" if branch in naive_ideas.safe_groups(start) else "impossible"
    expect(board.root).to_have_attribute("data-verdict", verdict, **PATIENT)
    assert board.cells("[data-mark~=hint]") == []
    board.button("Rejoin").click()
    assert (board.position, board.cells("[data-mark~=hint]")) == (position, starred)
    expect(board.root.locator(".lt-goal")).to_have_text("Move 40 of 48")
