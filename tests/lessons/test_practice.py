"""Coming back: missed puzzles, the daily puzzle and the rating."""

import datetime
import hashlib
import random

import pytest

from lasttile.core.days import day_number
from lasttile.core.merge import merge
from lasttile.core.progress import GROUP, Progress
from lasttile.core.saves_file import read_file, write_file
from lasttile.core.store import DAMAGED, Store
from lasttile.core.verdict import CLEARABLE, IMPOSSIBLE, Finding
from lasttile.same.course.build.feature import daily_stock
from lasttile.same.course.daily import DailyPuzzles, place_in_stock
from lasttile.same.course.missed import keep_result, lesson_of
from lasttile.same.course.rating import FIRST_RATING, Rating, puzzle_for
from lasttile.same.course.session import PuzzleSession
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.build.prove import prove_text
from lasttile.same.missed import OwnPosition, OwnPuzzles
from lasttile.same.puzzles.boards import fingerprint
from lasttile.same.puzzles.ideas import IDEAS
from lasttile.same.rules.board import key_of
from tests.support import naive, naive_ideas
from tests.support.course import STAGES, puzzle
from tests.support.medium import Medium
from tests.support.site import ROOT

NAME = "practice/pair-03"
# As format 1 stores it. The row is 11221: only the twos keep the clear.
POSITION = "game|1-1-2-2-1|0,0|2,0 0,0"
SPANS = {name: idea.difficulty for name, idea in IDEAS.items()}


def imported(store, other):
    for entry in read_file(write_file(other.entries())):
        merge(store, entry)


def going_at(lesson, own, name="", today=0):
    session = PuzzleSession(SameAttempt(lesson), None, name, today)
    session.on_result.append(lambda: keep_result(session, own))
    return session


def take(session, *moves):
    for move in moves:
        session.attempt.take(session.attempt.state.board.group_at(*move))
        session.moved(backwards=False)


def test_day_numbers_agree_with_the_calendar():
    for days in range(0, 60_000, 7):
        assert day_number(str(datetime.date(1970, 1, 1) + datetime.timedelta(days))) == days


def test_a_miss_comes_back_at_longer_gaps_until_it_is_learnt():
    own, seen = OwnPuzzles(Store(Medium())), []
    own.missed(NAME, 0)
    for day in range(400):
        seen += [day] * len(own.due(day))
        own.solved(NAME, day)  # early successes count for nothing
    assert seen == [1, 4, 11, 41]


def test_a_second_miss_starts_again_but_a_second_review_does_not():
    own, position = OwnPuzzles(Store(Medium())), OwnPosition.from_text(POSITION)
    own.reviewed(position, 0)
    own.solved(position.name, 1)
    own.reviewed(position, 2)
    assert own.waiting() == [(4, position.name)]
    own.missed(position.name, 4)
    assert own.waiting() == [(5, position.name)]


def test_an_old_export_brings_back_nothing_learnt_and_a_new_device_gets_everything():
    store, old = Store(Medium()), Store(Medium())
    own, position = OwnPuzzles(store), OwnPosition.from_text(POSITION)
    own.missed_position(position, 0)
    imported(old, store)
    assert OwnPuzzles(old).position(*OwnPuzzles(old).due(1)).to_text() == POSITION
    for day in (1, 4, 11, 41):
        own.solved(position.name, day)
    imported(store, old)
    imported(old, store)
    assert own.waiting() == OwnPuzzles(old).waiting() == []


@pytest.mark.parametrize(
    "text",
    ["", "game|1-1|", "game|1-1-2-2-1|0,0|0,0", "game|1-1-2-2-1|4,0|2,0 0,0", "game|9-9||0,0"],
)
def test_a_position_that_is_not_true_is_set_aside(text):
    store = Store(Medium())
    store.collection("own-position", 1, str).save("own/1", text)
    OwnPuzzles(store).missed("own/1", 0)
    assert (OwnPuzzles(store).position("own/1"), store.message) == (None, DAMAGED)
    assert OwnPuzzles(store).waiting() == []


def test_a_course_puzzle_comes_back_whole_after_a_shown_move_and_not_after_a_clean_go():
    own, lesson = OwnPuzzles(Store(Medium())), puzzle("pair-03")
    take(going_at(lesson, own, NAME), *lesson.solution)
    assert own.waiting() == []
    session = going_at(lesson, own, NAME)
    session.take_hint(GROUP)
    take(session, *lesson.solution)
    assert own.waiting() == [(1, NAME)]


@pytest.mark.parametrize("seed", range(10))
def test_any_other_comes_back_as_the_position_before_the_slip(seed):
    own, draw = OwnPuzzles(Store(Medium())), random.Random(seed)
    session = going_at(puzzle(f"mixed-c-{seed + 1:02}"), own)
    while not session.missed_at:
        groups = session.attempt.state.board.groups()
        if groups:
            take(session, draw.choice(groups)[0])
        else:
            session = going_at(session.attempt.lesson, own)
    position = own.position(*own.due(1))
    assert position.board == session.attempt.history.so_far[-2].board
    start = naive_ideas.position_of(position.board)
    for group in position.board.groups():
        again = going_at(lesson_of(position), own, position.name)
        take(again, group[-1])
        assert again.stars == 3 * naive.clearable(naive.take(start, group))


@pytest.mark.parametrize(("verdict", "day"), [(CLEARABLE, 4), (IMPOSSIBLE, 2)])
def test_a_move_that_is_not_yet_judged_counts_only_once_the_solver_has_spoken(verdict, day):
    own = OwnPuzzles(Store(Medium()))
    position = OwnPosition.from_text("game|1-1-2-2-1-3-3|0,0|2,0 0,0 0,0")
    own.reviewed(position, 0)
    session = going_at(lesson_of(position), own, position.name, today=1)
    take(session, (5, 0))
    assert (session.showing, own.due(1)) == ("", [position.name])
    line = [(2, 0), (0, 0)] * (verdict == CLEARABLE)
    session.attempt.analysis.record(session.attempt.state, None, Finding(verdict, line))
    session.hear_verdict()
    assert own.waiting() == [(day, position.name)]


def test_the_daily_stock_of_format_1_never_changes():
    stock = daily_stock(ROOT / "lessons")
    boards = " ".join(key_of(lesson.board) for lesson in stock)
    assert hashlib.sha256(boards.encode()).hexdigest()[:12] == "266023dbab45"
    dates = ("2026-12-20", "2026-12-21", "2026-12-25", "2031-03-04")
    assert [place_in_stock(date, len(stock)) for date in dates] == [118, 0, 4, 106]
    course = {fingerprint(puzzle(name).board) for stage in STAGES for name in stage.puzzles}
    assert len({fingerprint(lesson.board) for lesson in stock} - course) == len(stock)
    for monday in range(0, len(stock), 7):
        week = [lesson.puzzle["difficulty"] for lesson in stock[monday : monday + 7]]
        assert week == sorted(week)


@pytest.mark.parametrize(
    ("today", "days"), [("2027-03-01", 3), ("2027-03-02", 3), ("2027-03-03", 0), ("2027-02-25", 1)]
)
def test_a_streak_stands_until_a_whole_day_is_missed(today, days):
    dates = ("2027-02-25", "2027-02-27", "2027-02-28", "2027-03-01", "mine")
    store = Store(Medium())
    for name in [f"daily/{date}" for date in dates] + [NAME]:
        Progress(store).award(name, 1)
    assert DailyPuzzles(store).streak(today, 0) == days


@pytest.mark.parametrize(
    ("today", "zone", "days"),
    [("2027-03-04", 660, 2), ("2027-03-04", -300, 0), ("2027-03-05", 660, 0), ("2027-03-01", 0, 2)],
)
def test_a_date_that_the_date_line_skips_or_repeats_breaks_no_streak(today, zone, days):
    store = Store(Medium())
    for date in ("2027-03-01", "2027-03-02"):
        Progress(store).award("daily/" + date, 1)
        DailyPuzzles(store).note_played(date, -480)
    assert DailyPuzzles(store).streak(today, zone) == days


def test_midnight_leaves_the_daily_puzzle_that_is_being_solved_for_an_hour():
    backend, yesterday, today = Medium(), "2027-03-01", "2027-03-02"
    daily = DailyPuzzles(Store(backend))
    assert daily.date_to_show(today) == today
    daily.note_played(yesterday, 0)
    backend.time += 59 * 60_000
    assert daily.date_to_show(today) == yesterday
    backend.time += 2 * 60_000
    assert daily.date_to_show(today) == today
    daily.note_played(yesterday, 0)
    Progress(Store(backend)).award("daily/" + yesterday, 1)
    assert daily.date_to_show(today) == today


def test_a_visit_with_a_wrong_clock_holds_nothing_back():
    backend, year = Medium(), 365 * 86_400_000
    backend.time += year
    ahead = Store(backend)
    Progress(ahead).opened(NAME)
    Progress(ahead).limit(NAME, 1)
    for number in range(100):
        Rating(ahead).record(4, number % 2)
    for number in range(500):
        ahead.collection("own", 1, str).save(f"practice/{number}", "0 366")
    backend.time -= year
    store = Store(backend)
    progress, before = Progress(store), Rating(store).value
    Rating(Store(backend)).record(9, True)
    OwnPuzzles(Store(backend)).missed(NAME, 0)
    assert Rating(store).value > before + 40
    assert {NAME, "practice/499"} <= set(OwnPuzzles(store).due(1))
    progress.limit(NAME, 2)
    assert progress.limit_of(NAME) == 2
    backend.time += 86_400_000
    assert progress.limit_of(NAME) == 3


@pytest.mark.parametrize(
    ("board", "goal", "ask", "text"),
    [
        ("11221", "free", "ask: clearable", "free 0 0|1-1-2-2-1|2,0 0,0"),
        ("11212", "free", "ask: clearable", "free 0 0|1-1-2-1-2|"),
        ("11221", "{score: 300}", "", "score 300 301|1-1-2-2-1|2,0 0,0"),
    ],
)
def test_a_missed_question_or_score_puzzle_comes_back_whole(board, goal, ask, text):
    store, keys = Store(Medium()), f"board: '{board}'\ngoal: {goal}\npuzzle: {{hint: Look., {ask}}}"
    own, lesson = OwnPuzzles(store), prove_text(f"format: 1\ngame: same\ncaption: Go.\n{keys}")
    going_at(lesson, own).take_hint(GROUP)
    assert [entry.text for entry in store.entries("own-puzzle:1:")] == [text]
    [name] = own.due(1)
    again = going_at(lesson_of(own.position(name)), own, name, today=1)
    if ask:
        again.answer(board == "11221")
    else:
        take(again, *lesson.solution)
    assert (again.stars, own.waiting()) == (3, [(4, name)])


@pytest.mark.parametrize("skill", [900, 1300, 1700])
def test_the_rating_finds_a_readers_level_and_picks_puzzles_that_they_mostly_solve(skill):
    rating, draw, wins = Rating(Store(Medium())), random.Random(skill), []
    for seed in range(150):
        idea, level = puzzle_for(rating.value, SPANS, seed)
        low, high = SPANS[idea]
        difficulty = low + (high - low) * (level - 1) / 9
        wins.append(draw.random() < 1 / (1 + 10 ** ((600 + 100 * difficulty - skill) / 400)))
        before = rating.value
        rating.record(difficulty, wins[-1])
        assert 0 < (rating.value - before) * (1 if wins[-1] else -1) <= 60  # as old results go, too
    assert abs(rating.value - skill) < 200
    assert 55 <= sum(wins[50:]) <= 85


def test_an_import_adds_another_devices_results_once():
    phone, desk = Store(Medium()), Store(Medium())
    Rating(phone).record(4, True)
    desk._backend.time += 1000
    Rating(desk).record(4, True)
    alone = Rating(desk).value
    for _ in range(2):
        imported(phone, desk)
        imported(desk, phone)
        assert Rating(phone).value == Rating(desk).value == 1057 > alone > FIRST_RATING
