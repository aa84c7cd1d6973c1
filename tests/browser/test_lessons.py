"""Plays the solution and traps of every lesson about the rules, on the narrowest phone."""

import re

import pytest
from playwright.sync_api import expect

from lasttile import Game
from lasttile.authoring.cache import lesson_files
from lasttile.same.lesson.build.draft import read_draft
from lasttile.same.rules.moves import parse_moves
from lasttile.site.lessons import load_lesson
from tests.support.reader import tiles_of
from tests.support.site import ROOT
from tests.support.thorough import sampled

PAGES = {"home": "", "how-to-play": "how-to-play/"}
LESSONS = [path for folder in PAGES for path in lesson_files(ROOT / "lessons" / folder)]


@pytest.fixture(scope="module")
def phones(reading):
    with reading(width=320) as home, reading(width=320) as guide:
        yield {"home": home.open(PAGES["home"]), "how-to-play": guide.open(PAGES["how-to-play"])}


def play_and_compare(board, start, moves):
    game, size = Game(start), board.root.bounding_box()["height"]
    assert board.position == start
    for move in moves:
        board.play(move)
        game.take(*move)
        assert (board.position, board["score"]) == (game.board, str(game.score))
    assert board.drawn() == tiles_of(game.board)
    assert board.root.bounding_box()["height"] == size
    assert board.notice.evaluate("notice => notice.scrollHeight <= notice.clientHeight")
    return game


@pytest.mark.parametrize("path", sampled(LESSONS, 2), ids=lambda path: path.stem)
def test_the_solution_and_the_traps(phones, path):
    lesson, draft = load_lesson(path), read_draft(path.read_text("utf-8"))
    board = phones[path.parent.name].board(path.stem)

    for mistake in draft.mistakes:
        play_and_compare(board, lesson.board, parse_moves(mistake.moves.words))
        assert (board["tone"], board["goal"]) == ("warning", "lost")
        assert board["verdict"] == ("impossible" if lesson.goal.is_clear else None)
        expect(board.notice).to_contain_text(mistake.message.words)
        board.press("Undo")
        assert (board["tone"], board["goal"]) == (None, "open")
        if len(parse_moves(mistake.moves.words)) > 1:
            board.press("Restart")

    game = play_and_compare(board, lesson.board, lesson.solution or lesson.board.groups()[0][:1])
    assert board["tone"] == ("success" if lesson.solution else None)
    if lesson.solution:
        words = lesson.success.replace("{score}", f"{game.score:,}")
        expect(board.notice).to_contain_text(words)
    assert phones[path.parent.name].faults == []


def test_the_guide_has_enough_boards_and_no_pyodide(guide):
    assert guide.page.locator('[data-game="same"][data-state="live"]').count() >= 14
    assert [url for url in guide.requests if "pyodide" in url] == []
    assert len([url for url in guide.requests if url.endswith(".wasm")]) == 1


def test_a_line_other_than_the_solution_is_accepted(cards):
    board = cards.board("gravity")
    board.play((2, 0), (0, 1), (0, 0))
    assert board["verdict"] == "cleared"


def test_a_lessons_text_stays_text(reader, hostile_text):
    board = reader.open("extra/").board("hostile")
    expect(board.root.locator(".lt-caption")).to_have_text(hostile_text)
    board.play((0, 0))
    expect(board.notice).to_contain_text(hostile_text)
    board.button("Undo").click()
    board.play((2, 0), (0, 0))
    expect(board.notice).to_contain_text(hostile_text)
    assert board.root.locator("img").count() == 0


def test_a_new_board(cards):
    board = cards.board("deal")
    first = board.position
    board.play(first.groups()[0][0])
    board.button("New board").click()
    dealt = board.position
    assert (dealt != first, board["score"], board["verdict"]) == (True, "-40", None)
    assert board.root.locator(".lt-counter b").all_inner_texts() == [
        str(count) for _, count in sorted(dealt.counts().items())
    ]
    play_and_compare(board, dealt, dealt.groups()[0][:1])


def test_the_slider(guide):
    slider = guide.page.locator(".lt-slider")
    slider.get_by_role("slider").fill("10")
    expect(slider).to_contain_text(re.compile(r"All at once\+74Two at a time\+10"))


def test_twin_boards_stand_side_by_side_where_they_have_room(reader):
    page = reader.open("other-samegames/").page
    twins = page.locator(".lt-twins").first.locator(".lt-card").all()
    one, other = (twin.bounding_box() for twin in twins)
    assert (one["y"], one["height"], one["x"] < other["x"]) == (other["y"], other["height"], True)
    page.set_viewport_size({"width": 375, "height": 667})
    one, other = (twin.bounding_box() for twin in twins)
    assert (one["x"], one["y"] < other["y"]) == (other["x"], True)
