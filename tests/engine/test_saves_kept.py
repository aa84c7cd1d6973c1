"""No save is lost to a wrapped clock, an untouched deal, a second tab or full storage."""

import random
from datetime import UTC, datetime

import pytest

from lasttile.core.entries import unwrapped
from lasttile.core.merge import merge
from lasttile.core.saves_file import read_file, write_file
from lasttile.core.store import CANNOT_SAVE, Store
from lasttile.same.play.game import Deal, FullGame
from lasttile.same.play.saved_games import COACH, GAMES_KEPT, SavedGames
from lasttile.swap.play import saved_games as swap
from lasttile.swap.play.game import SwapGame
from lasttile.swap.play.snapshot import snapshot
from lasttile.swap.rules.variants import SIX_MOVES, VARIANTS
from tests.support.medium import Medium
from tests.support.wrapped import WRAPPED_ENTRIES, WRAPPED_FILE


def saved_games_on(backend):
    return SavedGames(Store(backend), random.Random(0).randrange)


def move(saved_games, session, count=1):
    for _ in range(count):
        session.game.take(session.game.state.board.groups()[0][0])
        saved_games.save(session)
    return session


def begun(saved_games, seed, moves=1):
    return move(saved_games, saved_games.begin(FullGame(Deal("small", seed)), set()), moves)


def seeds(saved_games):
    return [saved.record.deal.seed for _, saved in saved_games.games()]


def test_wrapped_entries_open_whole_and_in_the_order_they_were_written():
    store = Store(Medium(dict(WRAPPED_ENTRIES)))
    saved_games = SavedGames(store, int)
    days = [datetime.fromtimestamp(entry.rank / 1000, UTC) for entry in store.entries("games:")]
    dates = ["2026-12-25", "2027-01-05", "2027-01-20", "2027-02-03", "2027-02-06"]
    assert sorted(str(day.date()) for day in days) == dates
    assert seeds(saved_games) == [5, 4, 3, 2, 1]
    assert [(score, result.date) for _, score, result in saved_games.table("small", False)] == [
        (50, date) for date in dates
    ]
    assert swap.SavedGames(store).fewest_steps("swap/clear-out/02") == 5
    assert write_file(store.entries()) == write_file(read_file(WRAPPED_FILE))
    assert (len(store.entries()), store.message) == (19, "")


def test_a_wrapped_time_is_exact_for_49_days_and_never_too_late():
    draw, start = random.Random(0), int(datetime(2026, 12, 25, tzinfo=UTC).timestamp() * 1000)
    for time in (start + draw.randrange(1 << 35) for _ in range(2000)):
        read = unwrapped((time + 2**31) % 2**32 - 2**31)
        assert read == time if time < start + 2**32 else start <= read < time
        assert unwrapped(time) == time


@pytest.mark.parametrize("clock", [0, 1_798_300_000_000, 1_900_000_000_000])
def test_new_games_outrank_wrapped_ones_whatever_the_clock_says(clock):
    backend = Medium(dict(WRAPPED_ENTRIES))
    backend.time = clock
    for seed in range(100, 97 + GAMES_KEPT):
        begun(saved_games_on(backend), seed)
    assert seeds(saved_games_on(backend)) == [*range(96 + GAMES_KEPT, 99, -1), 5, 4, 3]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("played_first", [True, False])
def test_one_step_outranks_an_untouched_deal(variant, played_first):
    early, late, world = Medium(), Medium(), variant.deal(1)
    late.time += 1000
    played, fresh = map(Store, (early, late) if played_first else (late, early))
    assert any(world.step(0, way) for way in "UDLR")
    swap.SavedGames(played).keep_game(SwapGame(variant, world))
    swap.SavedGames(fresh).keep_game(SwapGame(variant, variant.deal(2)))
    assert [merge(played, entry) for entry in fresh.entries()] == [False]
    assert [merge(fresh, entry) for entry in played.entries()] == [True]
    assert snapshot(swap.SavedGames(fresh).game(variant).world) == snapshot(world)


def test_an_untouched_deal_is_outranked_without_storage_too():
    store = Store(Medium(writable=False))
    swap.SavedGames(store).keep_game(SwapGame(SIX_MOVES, SIX_MOVES.deal(2)))
    assert all(merge(store, entry) for entry in read_file(WRAPPED_FILE))


@pytest.mark.parametrize(("moves_here", "lines"), [(0, [3]), (1, [3]), (4, [5])])
def test_a_game_that_was_only_played_on_is_not_doubled_by_an_import(moves_here, lines):
    here, there = Medium(), Medium()
    session = begun(saved_games_on(here), 2)
    there.texts = dict(here.texts)
    move(saved_games_on(there), saved_games_on(there).resume(session.id), 2)
    move(saved_games_on(here), session, moves_here)
    for entry in Store(there).entries():
        merge(Store(here), entry)
    assert [len(game.record.line) // 2 for _, game in saved_games_on(here).games()] == lines


def test_a_tab_that_makes_no_move_makes_no_copy():
    backend = Medium()
    one, other = saved_games_on(backend), saved_games_on(backend)
    session = begun(one, 2, moves=4)
    before, looked_at = dict(backend.texts), other.resume(session.id)
    other.save(looked_at)
    assert backend.texts == before
    looked_at.options.add(COACH)
    other.save(looked_at)
    move(one, session, 10)
    other.save(looked_at)
    assert [(len(saved.record.line), saved.record.marks) for _, saved in one.games()] == [(28, "")]
    move(other, looked_at)
    assert [saved.record.marks for _, saved in one.games()] == ["r", ""]


def test_what_storage_refused_is_written_once_there_is_room():
    backend = Medium(writable=False)
    store = Store(backend)
    collection = store.collection("n", 1, str)
    collection.put("a", 5)
    collection.put("b", 5)
    backend.writable = True
    Store(backend).collection("n", 1, str).put("b", 9)
    collection.put("c", 1)
    kept = {entry.id: entry.rank for entry in Store(backend).entries()}
    assert (kept, store.message) == ({"a": 5, "b": 9, "c": 1}, "")


def test_the_warning_stays_while_anything_is_unsaved():
    store = Store(Medium())
    store.collection("n", 1, str).put("large", 1, "x" * 100_000)
    store.collection("n", 1, str).put("small", 1)
    assert store.message == CANNOT_SAVE


def test_another_version_is_merged_as_it_changes_and_an_erased_score_stays_erased():
    old, shared = Medium(dict(WRAPPED_ENTRIES)), Medium()
    Store(shared).adopt([old], merge)
    assert (seeds(saved_games_on(shared)), old.texts) == ([5, 4, 3, 2, 1], WRAPPED_ENTRIES)
    saved_games_on(shared).erase_scores()
    begun(saved_games_on(old), 6)
    Store(shared).adopt([old], merge)
    assert (seeds(saved_games_on(shared))[0], saved_games_on(shared).table("small", False)) == (
        6,
        [],
    )
