"""Puzzles that ask for one tile to be rescued, held to brute force."""

import random

import pytest

from lasttile import deal
from lasttile.authoring.errors import LessonError
from lasttile.core.progress import Progress
from lasttile.core.store import Store
from lasttile.core.verdict import CLEARABLE, IMPOSSIBLE, Finding
from lasttile.same.analysis.hints import PARTNER
from lasttile.same.course.session import PuzzleSession
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.build.prove import prove_text
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.rules.patterns import lone_tiles
from lasttile.same.search.solver import search_for_clear
from lasttile.same.tools.rescues import LEVELS, rescue_lessons
from tests.support import naive
from tests.support.course import RESCUES, puzzle, puzzle_file
from tests.support.medium import Medium
from tests.support.player import columns_of

LESSON = "format: 1\ngame: same\nboard: '{}'\ngoal: {}\ncaption: Go.\npuzzle: {{hint: Look., {}}}"
WITH_A_TABLE = [name for name, level in zip(RESCUES, LEVELS, strict=True) if level.has_table]


def session_of(lesson):
    """From JSON, as the page has it."""
    attempt = SameAttempt(Lesson.from_json(lesson.to_json()))
    return PuzzleSession(attempt, Progress(Store(Medium())), "practice/rescue", 1)


def take(session, *moves):
    for move in moves:
        session.attempt.take(session.attempt.state.board.group_at(*move))
        session.moved(backwards=False)


def check_random_play(lesson, draw):
    """A second engine plays along, on a copy whose tiles are their starting cells."""
    session, columns = session_of(lesson), columns_of(lesson.board)
    names = [[(x, y) for y in range(len(column))] for x, column in enumerate(columns)]
    attempt, tile = session.attempt, tuple(lesson.puzzle["rescue"])
    while attempt.status == "open":
        hint = attempt.hints().more(attempt.state)
        assert (hint.tile, hint.step >= PARTNER) == (attempt.tile_to_rescue(attempt.state), True)
        group = draw.choice(list(naive.groups(columns)))
        take(session, min(group))
        columns = naive.take(columns, group)
        names = [[n for y, n in enumerate(c) if (x, y) not in group] for x, c in enumerate(names)]
        names = [column for column in names if column]
        cell = next(((x, c.index(tile)) for x, c in enumerate(names) if tile in c), None)
        expected = "lost" if not naive.clearable(columns) else "open" if cell else "met"
        assert (attempt.status, attempt.tile_to_rescue(attempt.state)) == (expected, cell)
    assert session.stars == (3 if attempt.status == "met" else 0)
    return attempt.status


@pytest.mark.parametrize("name", WITH_A_TABLE)
def test_every_verdict_of_a_shipped_puzzle(name):
    draw = random.Random(name)
    assert "lost" in [check_random_play(puzzle(name), draw) for _ in range(6)]


def test_any_rescue_that_keeps_the_clear_counts_and_no_other():
    ends = []
    for seed in range(60):
        board, draw = deal(seed, rows=4, columns=4, kinds=3), random.Random(seed)
        if naive.clearable(columns_of(board)) and lone_tiles(board):
            rescue = "rescue: '{},{}'".format(*draw.choice(lone_tiles(board)))
            lesson = prove_text(LESSON.format("/".join(str(board).split()), "clear", rescue))
            ends += [check_random_play(lesson, draw) for _ in range(5)]
    assert min(ends.count("met"), ends.count("lost")) > 20


@pytest.mark.parametrize(("name", "level"), list(zip(RESCUES, LEVELS, strict=True)))
def test_hints_alone_make_the_rescue_in_the_moves_promised_and_then_stop(name, level):
    session = session_of(puzzle(name))
    attempt = session.attempt
    assert attempt.needs_solver != level.has_table
    attempt.hints().more(attempt.state)
    while attempt.move_to_show():
        take(session, attempt.move_to_show())
    assert (attempt.status, attempt.verdict) == ("met", "clearable")
    assert attempt.history.index == level.moves


@pytest.mark.parametrize(("verdict", "stars"), [(CLEARABLE, 3), (IMPOSSIBLE, 0)])
def test_a_rescue_off_the_known_line_waits_for_the_solver(verdict, stars):
    lesson = prove_text(LESSON.format("12213344", "clear", "rescue: '0,0'"))
    lesson.table.text, lesson.table.complete = "", False
    session = session_of(lesson)
    attempt = session.attempt
    attempt.analysis.record(
        attempt.state, None, Finding(CLEARABLE, [(6, 0), (4, 0), (1, 0), (0, 0)])
    )
    take(session, (1, 0), (0, 0))
    assert (attempt.status, session.stars) == ("unknown", 0)
    line = search_for_clear(attempt.state.board).moves if verdict == CLEARABLE else []
    attempt.analysis.record(attempt.state, None, Finding(verdict, line))
    session.hear_verdict()
    assert (session.best, session.has_slipped) == (stars, not stars)


@pytest.mark.parametrize(
    ("board", "goal", "keys", "cause"),
    [
        ("1221", "clear", "rescue: '1,0'", "is in a group"),
        ("1221", "clear", "rescue: '4,0'", "no tile to rescue"),
        ("1221", "clear", "rescue: '0,0 3,0'", "one cell"),
        ("1221", "clear", "rescue: left", "column,row"),
        ("1221", "free", "rescue: '0,0'", "needs `goal: clear`"),
        ("1221", "clear", "rescue: '0,0', ask: move", "no 'ask'"),
        ("1223", "clear", "rescue: '0,0'", "cannot be reached"),
    ],
)
def test_a_false_rescue_is_refused(board, goal, keys, cause):
    with pytest.raises(LessonError, match=cause):
        prove_text(LESSON.format(board, goal, keys))


def test_the_tool_makes_the_shipped_puzzle():
    assert list(rescue_lessons(LEVELS[:1])) == [puzzle_file(RESCUES[0]).read_text("utf-8")]
