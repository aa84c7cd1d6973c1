"""The ladder: its stock, which position comes next, and which clears count."""

import json
import random
from itertools import pairwise

import pytest

from lasttile import deal
from lasttile.core.entries import Entry
from lasttile.core.merge import merge
from lasttile.core.saves_file import read_file, write_file
from lasttile.core.store import Store
from lasttile.core.verdict import Finding
from lasttile.same.deals.stock import LADDER, LADDER_LISTS, LISTS, proved_lines, read_stock
from lasttile.same.ladder.build import stock_of
from lasttile.same.ladder.climb import Climb, from_stock
from lasttile.same.ladder.progress import LadderProgress
from lasttile.same.ladder.rungs import RUNGS, read_link, rung_link
from lasttile.same.rules.moves import read_spelt_moves
from lasttile.same.rules.state import GameState
from lasttile.same.search.solver import search_for_clear
from lasttile.same.tools.stock import fill
from tests.support import naive
from tests.support.medium import Medium
from tests.support.player import columns_of

STOCK = list(proved_lines(LADDER).items())
SAMPLE = (
    "Last Tile saves 1\n"
    "ladder-place:1:35 1800000000003 83b42397 0 8 lbagfbobifedbebgnbocaeacacbbgfhbfggbrbaapfb"
    "gfdqeihjgjacggabfcbdbacabdaeaifldfagadbiakckakcabcacbbaccbacbgbdahadabaaa bacc shown\n"
    "ladder:1:20 1 d77845f7\n"
    "end 2\n"
)


@pytest.fixture
def store():
    return Store(Medium())


def climbing(store, rung=None, stock=STOCK):
    climb = Climb(LadderProgress(store), stock, random.Random(0).randrange)
    climb.open(rung or climb.progress.rung_to_open)
    return climb


def play(climb, moves=None):
    states = [GameState(climb.place.position.board)]
    for move in climb.place.position.line[:moves]:
        states.append(states[-1].take(*move))
    climb.moved(states)


def test_each_rungs_positions_are_real_and_a_second_engine_clears_them():
    assert [position.board for position in stock_of(171)] == [deal(seed) for seed in range(60)]
    for below, rung in zip((0, *RUNGS), RUNGS, strict=False):
        for position in (from_stock(STOCK, rung, number) for number in range(2)):
            columns, sizes = columns_of(deal(position.seed)), {}
            for move in read_spelt_moves(position.whole_line):
                sizes[sum(map(len, columns))] = columns
                columns = naive.take(columns, next(g for g in naive.groups(columns) if move in g))
            assert not columns
            assert columns_of(position.board) == sizes[max(n for n in sizes if n <= rung)]
            assert position.board.tiles_left > below


@pytest.mark.parametrize("damage", [lambda line: line[:-2], lambda line: "zz" + line])
def test_the_build_refuses_a_line_that_does_not_clear(tmp_path, damage):
    (tmp_path / "stock.json").write_text(json.dumps({LADDER: {"0": damage(STOCK[0][1])}}))
    with pytest.raises(ValueError, match="deal 0 of ladder is not proved"):
        proved_lines(LADDER, tmp_path / "stock.json")


def test_the_command_makes_the_stock_and_only_adds_to_it(tmp_path):
    path, again = tmp_path / "stock.json", tmp_path / "again.json"
    path.write_text(json.dumps({LADDER: {"1": STOCK[1][1]}}))
    for size in (2, 1):
        fill(path, [LADDER, "small3c"], size)
    assert list(proved_lines(LADDER, path)) == [1, 2]
    assert proved_lines(LADDER, path)[1] == STOCK[1][1]
    fill(again, ["small3c"], 2)
    assert proved_lines("small3c", path) == proved_lines("small3c", again)
    assert (list(proved_lines("small3c", path)), read_stock().keys()) == (
        [1000, 1001],
        LISTS.keys(),
    )


def test_a_clear_counts_once_and_leads_up(store):
    climb = climbing(store)
    assert (climb.rung, store.names()) == (20, [])
    first = climb.place.position.seed
    for moves in (None, 1, None):
        play(climb, moves)
    assert (climb.progress.clears(20), climbing(store).rung) == (1, 35)
    assert climbing(store).place.position.seed != first
    again = climbing(store, 20)
    assert again.place.position.seed != first
    play(again)
    assert again.progress.clears(20) == 2


def test_a_position_that_was_shown_never_counts_even_after_a_reload(store):
    climbing(store).note_shown()
    climb = climbing(store)
    play(climb)
    assert (climb.is_counted, climb.progress.clears(20)) == (False, 0)
    climb.skip()
    play(climb)
    assert (climb.is_counted, climb.progress.clears(20)) == (True, 1)


def test_each_rung_keeps_its_unfinished_position_and_the_latest_opens(store):
    play(climbing(store, 171), 5)
    play(climbing(store, 50), 2)
    assert (climbing(store).rung, len(climbing(store).place.moves)) == (50, 2)
    top = climbing(store, 171)
    assert len(top.place.moves) == 5
    play(top)
    assert climbing(store).rung == 171
    top.progress.reset()
    assert (climbing(store).rung, store.names()) == (20, [])


def test_another_keeps_the_position_and_it_can_be_resumed(store):
    climb = climbing(store, 171)
    play(climb, 3)
    first = climb.place.text()
    climb.skip()
    play(climb, 1)
    second = climb.place.text()
    [(id, _)] = climb.progress.others(171)
    climb.resume(id)
    assert [climb.place.text(), climb.progress.others(171)[0][1].text()] == [first, second]
    climb.skip()
    assert (climb.place.number, len(climb.progress.others(171))) == (2, 2)


def on_a_phone(store, rung):
    stock = list(proved_lines(LADDER_LISTS["upright"]).items())
    climb = Climb(LadderProgress(store), stock, random.Random(0).randrange, "upright")
    climb.open(rung)
    return climb


@pytest.mark.parametrize(("below", "rung"), list(pairwise((0, *RUNGS))))
def test_a_phone_gets_upright_boards_of_each_rungs_size(store, below, rung):
    climb = on_a_phone(store, rung)
    board = climb.place.position.board
    assert (board.width <= 9, below < board.tiles_left <= rung) == (True, True)
    play(climb)
    assert climbing(store).progress.clears(rung) == 1


def test_a_begun_position_keeps_its_shape_on_any_screen(store):
    wide, upright = climbing(store, 100), on_a_phone(store, 135)
    play(wide, 2)
    play(upright, 2)
    assert on_a_phone(store, 100).place.position.board == wide.place.position.board
    assert climbing(store, 135).place.position.board == upright.place.position.board


def test_an_import_keeps_both_shapes_of_one_deal_number(store):
    phone = Store(Medium())
    wide, upright = climbing(store, 20), on_a_phone(phone, 20)
    assert wide.place.position.seed == upright.place.position.seed
    play(wide, 1)
    # The same move, spelt alike, does not make it the same game.
    upright.place.moves = wide.place.moves
    upright.progress.save(upright.place)
    for entry in phone.entries():
        merge(store, entry)
    assert len(store.names("ladder-place:")) == 2


def test_a_stale_tab_erases_no_position_and_counts_no_clear_twice(store):
    one, stale = climbing(store, 20), climbing(store, 20)
    play(one)
    play(stale, 1)
    play(stale)
    assert one.progress.clears(20) == 1
    one.skip()
    play(one, 1)
    stale.skip()
    assert [place.text() for _, place in one.progress.others(20)] == [one.place.text()]


def test_past_the_stock_the_worker_supplies_deals_and_nobody_waits(store):
    climb = climbing(store, 171, STOCK[:2])
    assert climb.next_question() is None
    climb.skip()
    undecided = climb.next_question().state.board
    climb.record(Finding("unknown"))
    board = climb.next_question().state.board
    assert board != undecided
    climb.skip()
    assert climb.place.position.seed in (0, 1)
    climb.record(search_for_clear(board, positions=2_000_000))
    assert climb.next_question() is None
    climb.skip()
    assert climbing(store, 171).place.position.board == board
    assert climb.next_question().state.board != board


def test_a_sample_of_what_is_stored_opens_and_is_exported_whole(store):
    for entry in read_file(SAMPLE):
        store.put(entry)
    climb = climbing(store)
    assert (climb.progress.clears(20), climb.rung, climb.place.was_shown) == (1, 35, True)
    assert (climb.place.position.seed, len(climb.place.moves)) == (8, 2)
    assert write_file(store.entries()) == SAMPLE


@pytest.mark.parametrize(
    "text", ["", "0 0", "0 0 aa 0", f"0 1 {STOCK[0][1]} 0", f"0 0 {STOCK[0][1]} zz", "-1 0 0 0"]
)
def test_a_damaged_place_is_set_aside(store, text):
    store.put(Entry("ladder-place:1:20", 1_800_000_000_000, text))
    assert climbing(store).place.moves == []
    assert ("damaged" in store.message, len(store.names("aside:"))) == (True, 1)


def test_links():
    assert (rung_link(50), read_link("r1=50)."), read_link("finish-the-game")) == (
        "r1=50",
        50,
        None,
    )
    for fragment, words in (("r1=51", "no size"), ("r1=<b>", "no size"), ("r2=50", "newer")):
        with pytest.raises(ValueError, match=words):
            read_link(fragment)
