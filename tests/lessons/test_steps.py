"""Guided lessons: what the build proves, and what a reader is told at each move."""

import re

import pytest
import yaml

from lasttile import deal
from lasttile.authoring.cache import lesson_files
from lasttile.authoring.errors import LessonError
from lasttile.core.verdict import MET, OPEN
from lasttile.same.analysis.questions import next_question
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.lesson.view.board import lesson_scene
from lasttile.same.lesson.view.guided import add_step, guided_html
from lasttile.same.rules.moves import parse_moves
from lasttile.site.lessons import lesson_from_text, load_lesson
from tests.support.site import ROOT

LESSON = """\
format: 1
game: same
board: .TK/OOK/TTK
goal: clear
steps:
  - say: Take the oranges.
    mark: 1,2
    arrow: 1,2 1,1
    expect: 0,1
    wrong: {"0,0": "It needed those."}
  - say: Now the tulips.
    mark: 0,0+
    expect: 1,1
"""
GUIDED = [
    path
    for path in lesson_files(ROOT / "lessons")
    if re.search(r"^steps:\n", path.read_text("utf-8"), re.MULTILINE)
]


def attempt_at(lesson, moves=""):
    attempt = SameAttempt(Lesson.from_json(lesson.to_json()))
    for move in parse_moves(moves):
        attempt.take(attempt.state.board.group_at(*move))
    return attempt


def scene_of(attempt, warnings=True, reply=""):
    scene = lesson_scene(attempt, warnings)
    add_step(scene, attempt, reply)
    return scene


def reply_to(attempt, move):
    group = attempt.state.board.group_at(*move)
    return attempt.prompter.reply_to(lambda wrong: parse_moves(wrong)[0] in group)


@pytest.mark.parametrize("path", GUIDED, ids=lambda path: path.stem)
def test_every_accepted_line_and_wrong_move_of_the_sites_lessons(path):
    lesson, steps = load_lesson(path), yaml.safe_load(path.read_text("utf-8"))["steps"]

    def follow(moves):
        attempt = attempt_at(lesson, " ".join(moves))
        if attempt.status == MET or len(moves) == len(steps):
            return 1
        step, scene = steps[len(moves)], scene_of(attempt)
        assert scene.notice is None
        assert " ".join(step["say"].split()) in scene.spoken()
        assert set(parse_moves(step.get("mark", "").replace("+", ""))) <= set(scene.marks["focus"])
        for wrong, reply in step.get("wrong", {}).items():
            assert {reply_to(attempt, move) for move in parse_moves(wrong)} == {reply.strip()}
        expected = step.get("expect", "").split()
        assert [move for move in expected if reply_to(attempt, *parse_moves(move))] == []
        return sum(follow([*moves, move]) for move in expected) if expected else 1

    assert follow([])
    shown = attempt_at(lesson)
    while move := shown.move_to_show():
        assert not reply_to(shown, move)
        shown.take(shown.state.board.group_at(*move))
        assert shown.prompter.left_at is None
    assert shown.status == MET or lesson.goal.name == "free"


def test_the_site_has_guided_lessons():
    assert len(GUIDED) >= 12


def test_the_step_follows_the_history():
    attempt = attempt_at(lesson_from_text(LESSON), "1,1")
    scene = scene_of(attempt)
    assert str(scene.slots["caption"]) == "<b>Step 2 of 2.</b> Now the tulips."
    assert (scene.marks["focus"], str(scene.slots["arrows"])) == ([(0, 0), (1, 0), (1, 1)], "")
    attempt.go_to(0)
    assert scene_of(attempt).spoken() == (
        "Step 1 of 2. Take the oranges. Circled: tulip, column 2, row 3."
        " An arrow runs from tulip, column 2, row 3, to column 2, row 2."
    )
    attempt = attempt_at(attempt.lesson, "1,1 0,0")
    assert scene_of(attempt).spoken() == "Now finish on your own."


def test_a_good_move_that_the_author_did_not_list_stands():
    lesson = lesson_from_text(LESSON)
    attempt = attempt_at(lesson, "2,0")
    scene = scene_of(attempt)
    assert (scene.notice.action, scene.marks["focus"], attempt.prompter.left_at) == ("steps", [], 0)
    assert scene_of(attempt_at(lesson, "2,0 0,1 0,0")).notice.tone == "success"


def test_an_unforeseen_losing_move_is_warned_of_unless_warnings_are_off():
    attempt = attempt_at(lesson_from_text(LESSON.replace("    wrong", "    #")), "0,0")
    assert scene_of(attempt).notice.tone == "warning"
    assert scene_of(attempt, warnings=False).notice.action == "steps"


def test_with_no_expect_every_move_that_keeps_the_goal_is_accepted():
    lesson = lesson_from_text(LESSON.split("  - say")[0] + "  - say: One.\n  - say: Two.\n")
    steps = [attempt_at(lesson, move).prompter.step for move in ("0,1", "2,0", "0,0")]
    assert [step and step.say for step in steps] == ["Two.", "Two.", None]
    assert "Two." in scene_of(attempt_at(lesson, "0,1 0,0")).spoken()


def test_show_me_keeps_to_the_steps_off_the_solution():
    steps = (
        "  - {say: A., expect: '0,1 2,0'}\n  - {say: B., expect: '1,1'}\nsolution: 2,0 0,1 0,0\n"
    )
    attempt = attempt_at(lesson_from_text(LESSON.split("  - say")[0] + steps), "0,1")
    assert attempt.move_to_show() == (1, 1)


def test_the_first_step_shows_without_python_and_its_text_stays_text():
    html = str(guided_html("a", lesson_from_text(LESSON.replace("Take the", "Take <img> the"))))
    assert re.findall(r'data-col="(\d)"[^>]* data-mark="focus" data-row="(\d)"', html) == [
        ("1", "2")
    ]
    assert (html.count("<polygon"), "<img" in html, "Take &lt;img&gt;" in html) == (1, False, True)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("mark: 1,2", "mark: 0,2", 7, "at the start, the mark at 0,2 is on no tile"),
        ("mark: 1,2", "mark: 1,2+", 7, "lone tile, not a group"),
        ("mark: 1,2", "mark: 1;2", 7, "mark has '1;2'"),
        ("mark: 1,2", "mark: [1,2]", 7, "on one line"),
        ("mark: 0,0+", "mark: 0,1", 12, "after 0,1, the mark at 0,1 is on no tile"),
        ("1,2 1,1", "1,2", 8, "two cells"),
        ("1,2 1,1", "1,2 1,2", 8, "cannot end"),
        ("1,2 1,1", "1,2 3,2", 8, "leaves the board at 3,2"),
        ("1,2 1,1", "0,2 0,1", 8, "the arrow at 0,2 is on no tile"),
        ("expect: 0,1", "expect: 1,2", 9, "a lone tile at 1,2"),
        ("expect: 0,1", "expect: 0,1 1,0", 9, "the expected move 1,0 loses the goal"),
        ("expect: 0,1", "expect: 0,1+", 9, "expect has '0,1+'"),
        ('"0,0"', '"1,1"', 10, "the wrong move 1,1 is one that is expected"),
        ('"0,0"', '"0,0": No., "1,0"', 10, "has a reply already"),
        ('"0,0"', '"4,4"', 10, "no tile at 4,4"),
        ('"0,0"', "0,0", 10, "put quotes round a wrong move"),
        ('expect: 0,1\n    wrong: {"0,0"', 'wrong: {"2,0"', 9, "keeps the goal"),
        ("It needed those.", "It pays +99.", 10, "quotes '+99'"),
        ("Now the tulips.", "Now gain +99.", 11, "quotes '+99'"),
        ("Now the tulips.", "You have {score}.", 11, "not filled in"),
        ("steps:", "solution: 2,0 0,1 0,0\nsteps:", 5, "move 1 of the solution"),
        ("steps:", "puzzle: {hint: Look.}\nsteps:", 5, "not both"),
        ("expect: 1,1", "expect: 1,1\n  - say: C.\n  - say: D.", 15, "no reader gets here"),
        ("expect: 1,1", "expect: 1,1\n  - {say: C., mark: 0,0}", 14, "put quotes round cells"),
        ("expect: 1,1", "expect: 1,1\n  - Finish.", 14, "start each step with `- say:`"),
        ("expect: 1,1", "expect: 1,1\n  - {say: C., wrong: {'0,0': No.}}", 14, "meets the goal"),
        ("expect: 1,1", "expct: 1,1", 13, "did you mean 'expect'"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, line, cause):
    with pytest.raises(LessonError) as raised:
        lesson_from_text(LESSON.replace(old, new))
    assert cause in raised.value.cause
    assert raised.value.line == line


@pytest.mark.parametrize(
    ("cell", "cause"), [("2,0", "is on no tile"), ("1,1", "is on a different kind")]
)
def test_a_mark_must_hold_on_every_accepted_line(cell, cause):
    steps = f"  - say: One.\n  - say: Two.\n    mark: {cell}\n"
    with pytest.raises(LessonError, match=f"after 2,0, the mark at {cell} {cause}"):
        lesson_from_text(LESSON.split("  - say")[0] + steps)


def test_a_notes_marks_are_proved():
    notes = "caption: Go.\nsolution: 0,1 0,0 0,0\nnotes: [{after: 1, text: See., mark: '1,1'}]"
    text = LESSON.split("steps")[0] + notes
    assert lesson_from_text(text).notes == [(1, "See.", "1,1", "")]
    with pytest.raises(LessonError, match="after move 1, the mark at 1,2 is on no tile"):
        lesson_from_text(text.replace("'1,1'", "'1,2'"))


@pytest.mark.slow
@pytest.mark.thorough
def test_steps_on_a_wide_deal_need_no_solver_in_the_page():
    solution = yaml.safe_load((ROOT / "lessons/strategy/whole-game.yml").read_text("utf-8"))
    board = str(deal(47)).replace("\n", "/")
    text = f"format: 1\ngame: same\nboard: {board}\ngoal: clear\nsolution: {solution['solution']}"
    steps = "steps:\n- {say: A., expect: '14,1', wrong: {'7,2': Keep the chicks.}}\n- say: B.\n"
    attempt = attempt_at(lesson_from_text(text + steps))
    assert reply_to(attempt, (7, 2)) == "Keep the chicks."
    attempt = attempt_at(attempt.lesson, "14,1")
    assert (attempt.status, attempt.prompter.step.say) == (OPEN, "B.")
    assert next_question(attempt.analysis, attempt.history.so_far) is None
    with pytest.raises(LessonError, match="give each earlier step an 'expect'"):
        lesson_from_text(text + steps + "- {say: C., mark: '0,0'}\n")


def test_on_a_large_board_an_expected_move_off_the_solution_is_solved_by_the_build():
    board = "/".join(["11221122112211221122"] * 11)
    text = f"format: 1\ngame: same\nboard: {board}\ngoal: clear\n"
    lesson = lesson_from_text(text + "steps: [{say: A., expect: '0,0 8,0 18,0'}]")
    assert not lesson.table.complete
    assert {attempt_at(lesson, move).status for move in ("0,0", "8,0", "18,0")} == {OPEN}
