"""The `puzzle` and `notes` keys, and the stars and progress that come of them."""

import random

import pytest

from lasttile.authoring.errors import LessonError
from lasttile.core.progress import Progress
from lasttile.core.saves_file import read_file
from lasttile.core.store import Store
from lasttile.same.course.session import PuzzleSession
from lasttile.same.course.view.puzzle import add_puzzle, puzzle_html
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.view.board import lesson_scene
from lasttile.same.lesson.view.walkthrough import walkthrough_html
from lasttile.site.lessons import lesson_from_text
from tests.support.medium import Medium

PUZZLE = """\
format: 1
game: same
board: ..O./OOTO/TCCO/TTCO
goal: clear
caption: Go.
puzzle:
  idea: lone-tile
  hint: Mind the tulip.
"""
SAVED = """\
Last Tile saves 1
course:1:place 1800000000000 012ef02c practice/pair-02
stars:1:practice/falling-01 3 0fc797d9
stars:1:practice/pair-02 1 be23c4d0
end 3
"""
NOTES = "solution: 1,1 0,0 0,0\nnotes:\n  - {after: 0, text: One.}\n  - {after: 2, text: Two.}\n"


def test_the_build_finds_par_and_a_line_that_scores_it():
    lesson = lesson_from_text(PUZZLE)
    assert (lesson.puzzle["lowest"], lesson.puzzle["par"]) == (707, 721)
    assert lesson.solution == [(1, 1), (0, 0), (0, 0)]
    assert lesson_from_text(PUZZLE + NOTES).notes == [(0, "One.", "", ""), (2, "Two.", "", "")]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("lone-tile", "two-kinds", 7, "does not need the idea 'two-kinds'"),
        ("lone-tile", "lonetile", 7, "did you mean 'lone-tile'?"),
        ("  hint: Mind the tulip.\n", "", 7, "needs the key 'hint'"),
        ("Mind the tulip", "It scores 999", 8, "quotes 'scores 999'"),
        ("Mind the tulip", "You have {score}", 8, "{score} is not filled in"),
        ("goal: clear", "goal: {kind: chick}", 7, "must be 'clear' or 'score'"),
        ("goal: clear", "goal: {score: 50}", 7, "par is 721, but no line"),
        ("idea: lone-tile", "ask: clearable", 7, "asks 'clearable' must be 'free'"),
        ("1,1 0,0 0,0", "0,2 1,1 0,0 0,0", 7, "but par is 721"),
        ("after: 2", "after: 4", 12, "the solution has 3"),
        ("after: 2", "after: 0", 12, "in order"),
        ("text: Two.", "text: It gains +77.", 12, "quotes '+77'"),
        ("solution: 1,1 0,0 0,0\n", "", 10, "give one"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, line, cause):
    assert old in PUZZLE + NOTES
    with pytest.raises(LessonError) as caught:
        lesson_from_text((PUZZLE + NOTES).replace(old, new))
    assert (caught.value.line, cause in caught.value.cause) == (line, True), caught.value


@pytest.mark.parametrize(
    ("board", "cause"), [("1122", "nothing to ask"), ("/".join(["1122" * 6] * 9), "too large")]
)
def test_a_board_that_makes_no_question(board, cause):
    text = PUZZLE.replace("..O./OOTO/TCCO/TTCO", board).replace("idea: lone-tile", "ask: move")
    with pytest.raises(LessonError, match=cause):
        lesson_from_text(text)


def test_a_hint_and_a_note_stay_text():
    hostile = "<img src=x> {0}"
    lesson = lesson_from_text(
        (PUZZLE + NOTES).replace("Mind the tulip.", hostile).replace("One.", f"'{hostile}'")
    )
    session = PuzzleSession(SameAttempt(lesson))
    session.take_hint(session.next_hint)
    scene = lesson_scene(session.attempt)
    add_puzzle(scene, session)
    hint = scene.all_slots()["notice"]
    for markup in map(str, (hint, puzzle_html("name", lesson), walkthrough_html("name", lesson))):
        assert ("<img" in markup, "&lt;img src=x&gt; {0}" in markup) == (False, True)


def test_each_wrong_first_move_costs_a_star_and_a_restart_wins_none_back():
    lesson = lesson_from_text(PUZZLE.replace("idea: lone-tile", "ask: move"))
    for wrong_answers, stars in enumerate((3, 2, 1, 1)):
        session = PuzzleSession(SameAttempt(lesson))
        for move in [(0, 0)] * wrong_answers + [(1, 1)]:
            assert session.stars == 0
            session.attempt.go_to(0)
            session.restart()
            session.attempt.take(lesson.board.group_at(*move))
            session.moved(backwards=False)
        assert session.stars == stars


def test_progress_saved_in_format_1_still_opens():
    store = Store(Medium())
    for entry in read_file(SAVED):
        store.put(entry)
    progress, names = Progress(store), [f"practice/pair-0{number}" for number in (1, 2, 3)]
    assert progress.all_stars() == {"practice/falling-01": 3, "practice/pair-02": 1}
    assert progress.next_of(names, progress.all_stars()) == "practice/pair-03"


def test_progress_keeps_the_best_and_always_has_somewhere_to_go_on():
    names = [f"practice/stage-{number:02}" for number in range(6)]
    for seed in range(30):
        draw, backend, best = random.Random(seed), Medium(), {}
        for _ in range(40):
            progress, name, stars = Progress(Store(backend)), draw.choice(names), draw.randint(1, 3)
            progress.opened(name)
            if draw.random() < 0.7:
                progress.award(name, stars)
                best[name] = max(stars, best.get(name, 0))
            assert progress.all_stars() == best
            onward = progress.next_of(names, best)
            if name not in best:
                assert onward == name
            elif len(best) < len(names):
                assert onward in set(names) - set(best)
            else:
                assert best[onward] < 3 if onward else set(best.values()) == {3}
        backend.texts["scores:1:other"] = "kept"
        progress.reset()
        assert list(backend.texts) == ["scores:1:other"]
