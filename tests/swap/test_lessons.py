"""Swap lesson files: what the build refuses, and whether a board's warnings are true."""

import functools
import random
import re

import pytest

from lasttile.authoring.errors import FalseClaimError, LessonError, MalformedLessonError
from lasttile.authoring.feature import UsageError
from lasttile.site.features import DIRECTIVES
from lasttile.site.lessons import lesson_from_text, load_lesson
from lasttile.swap.lesson.attempt import SwapAttempt
from lasttile.swap.lesson.build import prove
from lasttile.swap.lesson.lesson import SwapLesson
from lasttile.swap.lesson.view.lesson import lesson_scene, swap_card_html
from lasttile.swap.rules.board import DIRECTIONS
from lasttile.swap.rules.goals import Goal
from tests.support.site import ROOT

GRAVITY = {"board": "FKO/F@T/KFO", "rules": "[gravity]", "goal": "{matches: 1}", "steps": 4}


def text_of(**changes):
    fields = {"format": 1, "game": "swap", "board": "..@./FF.F/..F.", "goal": "clear"}
    fields |= {"caption": "Go.", "steps": 4} | changes
    return "".join(f"{key}: {value}\n" for key, value in fields.items() if value is not None)


def shipped(**changes):
    return SwapLesson.from_json(lesson_from_text(text_of(**changes)).to_json())


def mistake(moves):
    return f"[{{moves: {moves}, message: Oops.}}]"


@pytest.mark.parametrize(
    ("changes", "line", "words"),
    [
        ({"game": "swop"}, 2, "did you mean 'swap'"),
        ({"format": 2}, 1, "reads lesson format 1"),
        ({"budjet": 3}, 7, "did you mean 'budget'"),
        ({"board": "|\n  F@\n  FZ"}, 5, "'Z' is no item"),
        ({"board": "F@/F"}, 3, "this row has 1 cells, not 2"),
        ({"board": "@FK"}, 3, "put quotes around a board"),
        ({"board": "FK"}, 3, "needs one player"),
        ({"board": "F@@"}, 3, "on the board twice"),
        ({"board": "FFF@"}, 3, "starts with a match, at 0,0"),
        ({"board": "FK" * 5 + "@"}, 3, "at most 9 by 9"),
        ({"rules": "[gravity]"}, 3, "must be full"),
        ({"rules": "[gravty]"}, 7, "did you mean 'gravity'"),
        ({"rules": "[rewards]"}, 7, "'rewards' needs 'gravity'"),
        ({"budget": 3}, 6, "'steps' or 'budget', and not both"),
        ({"steps": None, "budget": 9}, 6, "from 1 to 8"),
        ({"goal": "gems"}, 4, "needs a value"),
        (GRAVITY | {"goal": "clear"}, 4, "cannot be 'clear'"),
        (GRAVITY | {"board": "FK/G@"}, 3, "start on the floor"),
        ({"solution": "D 1,0"}, 7, "'1' is no step"),
    ],
)
def test_a_malformed_lesson(changes, line, words):
    with pytest.raises(MalformedLessonError, match=re.escape(words)) as caught:
        shipped(**changes)
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"steps": 1}, "within the limit of 1"),
        ({"board": ".@"}, "met before the first move"),
        ({"solution": "D R"}, "does not meet the goal"),
        ({"solution": "U"}, "a wall is in the way"),
        ({"mistakes": mistake("D")}, "not a mistake"),
        ({"mistakes": mistake("D R D")}, "already lost at move 2"),
        (GRAVITY | {"steps": None}, "give a 'solution'"),
        ({"steps": None, "budget": 3, "rules": "[helps]", "solution": "B"}, "not a bomb"),
    ],
)
def test_a_false_lesson(changes, words):
    with pytest.raises(FalseClaimError, match=words):
        shipped(**changes)


def test_a_lesson_too_large_to_search_says_so(monkeypatch):
    monkeypatch.setattr(prove, "MAX_POSITIONS", 500)
    with pytest.raises(FalseClaimError, match="too many positions"):
        shipped(board="FKO./KO@F/.FKO", steps=None)


def test_any_damage_to_a_lesson_gives_a_lesson_or_a_message():
    chance, text = random.Random(1), text_of(**GRAVITY, solution="D", mistakes=mistake("R R"))
    outcomes = set()
    for _ in range(400):
        at = chance.randrange(len(text))
        try:
            lesson_from_text(text[:at] + chance.choice("@&.G/ \n[{9Ué") + text[at + 1 :])
        except LessonError as error:
            outcomes.add(type(error))
    assert outcomes == {MalformedLessonError, FalseClaimError}


def test_a_lessons_text_stays_text():
    hostile = "'<img src=x> & </div>'"
    lesson = shipped(
        caption=hostile, success=hostile, mistakes=f"[{{moves: DR, message: {hostile}}}]"
    )
    markup = [swap_card_html("name", lesson)]
    for line in ("DD", "DR"):
        attempt = SwapAttempt(lesson)
        assert all(attempt.play(step) for step in line)
        markup.append(lesson_scene(attempt, warnings=True).all_slots()["notice"])
    assert [("&lt;img" in each, "<img" in each) for each in map(str, markup)] == [(True, False)] * 3


def check_every_line(attempt, goal, world):
    """Walk the whole game. Returns the fewest steps to the goal from here, or None."""
    if goal.is_met_by(world):
        assert not attempt or attempt.status == "met"
        return 0
    distances = {}
    for direction in DIRECTIONS:
        after = world.copy()
        if after.step(0, direction):
            if attempt:
                attempt.play(direction)
            distance = check_every_line(attempt, goal, after.settle())
            if attempt:
                attempt.go_to(attempt.history.index - 1)
            if distance is not None:
                distances[direction] = distance + 1
    fewest = min(distances.values(), default=None)
    if attempt:
        assert attempt.status == ("lost" if fewest is None else "open")
        assert distances.get(attempt.move_to_show()) == fewest
    return fewest


@pytest.mark.parametrize(
    ("items", "changes"),
    [
        ("FFFKKK..", {}),
        ("FFKKWW..", {}),
        ("FFFXB...", {}),
        ("FFFSSS..", {"goal": "{matches: 1}"}),
        ("FFFKKK..", {"rules": "[dash]"}),
        ("FFFKKKOG", {"rules": "[gravity, rewards]", "goal": "{score: 130}"}),
    ],
)
def test_every_status_and_par_is_true(items, changes):
    chance, proved = random.Random(items), 0
    for _ in range(25):
        cells = "".join(chance.sample(items + "@", 9))
        lesson = functools.partial(
            shipped, board=f"'{cells[:3]}/{cells[3:6]}/{cells[6:]}'", steps=6
        )
        try:
            unsolved = lesson(**changes | {"goal": "free"})
            solved = lesson(**changes)
        except MalformedLessonError:
            continue
        except FalseClaimError:
            assert check_every_line(None, goal_of(changes), unsolved.start()) is None
        else:
            assert check_every_line(SwapAttempt(solved), solved.goal, solved.start()) == solved.par
            proved += 1
    assert proved > 2


def goal_of(changes):
    name, _, target = changes.get("goal", "clear").strip("{}").partition(":")
    return Goal(name, int(target or 0))


def winning_worlds(world, goal):
    for direction in DIRECTIONS:
        after = world.copy()
        if after.step(0, direction):
            yield from [after] if goal.is_met_by(after.settle()) else winning_worlds(after, goal)


@pytest.mark.parametrize(("name", "item"), [("wild", "W"), ("star", "*"), ("bomb", "B")])
def test_every_way_to_win_leaves_the_reward_that_the_lesson_announces(name, item):
    lesson = load_lesson(ROOT / f"lessons/swap/reward-{name}.yml")
    ends = winning_worlds(lesson.start(), lesson.goal)
    assert {item in world.board.items for world in ends} == {True}


def test_the_manuals_example_is_true():
    page = (ROOT / "docs/manual/swap.md").read_text("utf-8")
    [example] = re.findall(r"```yaml\n(format:.*?)```", page, re.DOTALL)
    assert lesson_from_text(example).par == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("six-move", "did you mean 'six-moves'"),
        ("", "choose from"),
        ("quests 3", "nothing may follow"),
        ("clear-out", "name one folder"),
        ("clear-out nowhere", "no lessons in the folder"),
        ("clear-out home", "home/welcome is no level"),
    ],
)
def test_a_directive_that_is_written_wrongly(words, cause):
    with pytest.raises(UsageError, match=cause):
        DIRECTIVES["swap"](ROOT / "lessons", words.split())


def test_a_hint_marks_just_the_items_that_its_line_takes_next():
    checked = 0
    for path in sorted((ROOT / "lessons/swap").glob("*.yml")):
        attempt = SwapAttempt(load_lesson(path))
        marked = set()
        while (way := attempt.move_to_show()) and not attempt.lesson.real_time:
            numbers = attempt.state.world.board.numbers
            marked.add(frozenset(numbers[cell] for cell in attempt.cells_to_take()))
            attempt.run.wait()
            assert attempt.play(way)
            taken = set(numbers) - set(attempt.state.world.board.numbers)
            if taken and all(marked):
                [items] = marked  # the same all along the walk
                assert len(items & taken) >= len(items) - 1, path  # one may stay as a reward
                checked += 1
            marked = set() if taken else marked
    assert checked > 20
