"""Games of three or four kinds, and deals that can be cleared: their links, saves and tables."""

import random

import pytest

from lasttile import deal
from lasttile.core.entries import Entry
from lasttile.core.saves_file import read_file, write_file
from lasttile.core.store import Store
from lasttile.same.deals.clears import FirstClears
from lasttile.same.deals.stock import clearable_deals, proved_lines
from lasttile.same.deals.variant import VARIANTS
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.game import Deal
from lasttile.same.play.record import deal_link, game_link, read_link
from lasttile.same.play.saved_games import GAMES_KEPT, SavedGames
from lasttile.same.rules.moves import read_spelt_moves
from tests.engine.test_current_game import Tab, play
from tests.support.medium import Medium

SAMPLE = (
    "Last Tile saves 1\n"
    "first-clear:1:3 -1800000000034 f65f9d8c small3c-1000-0-0-lbdcaaneoaicbfaaaabajagfhdhaiei"
    "aaajabafbdacafcibfaeaaaaa-28 2027-01-02 0\n"
    "played:1:small3-1000 1800000000005 03afc6a4\n"
    "variant-games:1:1a3185c5003829868 1800000000033 d00d1bb1 small3c-1000-0-0-lbdcaaneoaicbf"
    "aaaabajagfhdhaieiaaajabafbdacafcibfaeaaaaa-28 1388 over\n"
    "variant-scores:1:small3c.plain.1a3185c5003829868 1388 8732f999 small3c-1000-0-0-lbdcaane"
    "oaicbfaaaabajagfhdhaieiaaajabafbdacafcibfaeaaaaa-28 2027-01-02 0\n"
    "end 4\n"
)
# Links name these deals, so each list may grow but must keep them: the last number from 1000,
# and those that were passed over.
RELEASED_STOCK = {
    "large3c": (1059, []),
    "large4c": (1059, []),
    "large5c": (1060, [1033]),
    "small3c": (1059, []),
    "small4c": (1059, []),
    "small5c": (1059, []),
    "upright3c": (1059, []),
    "upright4c": (1059, []),
    "upright5c": (1059, []),
    "wide3c": (1059, []),
    "wide4c": (1059, []),
    "wide5c": (1059, []),
}


@pytest.fixture
def store():
    return Store(Medium())


def opened(store, stock=None):
    saved = SavedGames(store, random.Random(len(store.names())).randrange)
    return CurrentGame(saved, Tab(), stock or clearable_deals())


def clear(current, variant):
    current.begin(current.new_deal(VARIANTS[variant]))
    for move in read_spelt_moves(proved_lines(variant)[current.game.deal.seed]):
        current.move(move)


def filled_tables(current):
    tables = [(name, hinted) for name in VARIANTS for hinted in (False, True)]
    return {table for table in tables if current.saved.table(*table)}


@pytest.mark.parametrize(
    ("link", "board"),
    [
        ("d1=wide-1995", deal(1995)),
        ("d2=wide4-1995", deal(1995, kinds=4)),
        ("d2=upright3c-1000", deal(1000, rows=16, columns=9, kinds=3)),
        ("d2=wide5c-1000", deal(1000)),
    ],
)
def test_a_deal_link_has_the_oldest_format_that_holds_it(link, board):
    assert (read_link(link).board(), deal_link(read_link(link))) == (board, link)


def test_game_links_and_links_to_a_new_game():
    link = "g2=wide4-1995-0-0-aaad-2"
    assert (game_link(read_link(link)), read_link(link).replayed().score) == (link, -165)
    assert read_link("n1=wide4c") is VARIANTS["wide4c"]


@pytest.mark.parametrize(
    "link", ["d2=wide1-1", "d2=wide5-1", "d2=widec-1", "n1=4", "n2=wide", "d3=wide-1"]
)
def test_a_link_to_no_known_variant_is_refused(link):
    with pytest.raises(ValueError, match=r"no shape|newer"):
        read_link(link)


@pytest.mark.parametrize("link", ["d2=wide2-1", "n1=wide6c", "g2=small9-1-0-0-0-0"])
def test_a_link_to_kinds_that_the_site_does_not_deal_is_refused(link):
    with pytest.raises(ValueError, match="number of kinds"):
        read_link(link)


def test_a_link_cannot_pass_off_a_deal_as_clearable(store):
    opened(store).check_proved(read_link("d2=wide5c-1000"))
    with pytest.raises(ValueError, match="proved clearable"):
        opened(store).check_proved(read_link("d2=wide5c-999"))


def test_the_stock_keeps_the_deals_that_links_name():
    stock = clearable_deals()
    assert stock.keys() == RELEASED_STOCK.keys()
    for name, (last, missing) in RELEASED_STOCK.items():
        assert set(range(1000, last + 1)) - set(missing) <= set(map(int, stock[name]))


@pytest.mark.parametrize("variant", ["wide3c", "upright4c", "small5c", "large5c"])
def test_a_clearable_deal_clears_unhinted_into_its_own_table(store, variant):
    current = opened(store)
    clear(current, variant)
    assert (current.session.record().marks, filled_tables(current)) == ("", {(variant, False)})
    assert FirstClears(store).kinds() == {VARIANTS[variant].kinds}
    current.saved.erase_scores()
    assert (filled_tables(current), len(FirstClears(store).kinds())) == (set(), 1)


def test_neither_a_loss_nor_practice_is_a_first_clear(store):
    current = opened(store)
    current.begin(Deal("wide4c", 1000))
    play(current)
    assert current.game.state.board.tiles_left
    current.practise(0)
    for move in read_spelt_moves(proved_lines("wide4c")[1000]):
        current.move(move)
    assert (current.game.state.board.tiles_left, FirstClears(store).kinds()) == (0, set())


def test_the_first_clear_stays_the_first(store):
    current = opened(store)
    clear(current, "wide3c")
    clear(current, "small3c")
    assert store.get("first-clear:1:3").text.startswith("wide3c-")


@pytest.mark.parametrize(("tiles_left", "kinds"), [(0, {5}), (10, set())])
def test_a_clear_in_the_first_releases_tables_counts(store, tiles_left, kinds):
    store.put(Entry("scores:1:wide.plain.1a", 3000, f"wide-1-0-0-0-0 2026-12-25 {tiles_left}"))
    assert FirstClears(store).kinds() == kinds


def test_no_clearable_deal_comes_twice_until_all_have_been_played(store):
    current, seen = (
        opened(store, {"wide4c": dict(list(clearable_deals()["wide4c"].items())[:3])}),
        [],
    )
    current.open_variant(VARIANTS["wide4c"])
    for _ in range(4):
        play(current, 1)
        seen.append((current.game.deal.seed, current.session.repeat))
        current.begin()
    assert sorted(seen[:3]) == [(1000, False), (1001, False), (1002, False)]
    assert seen[3][1]


def test_help_and_repeats_follow_the_tiles_and_not_the_variant(store):
    current = opened(store)
    current.begin(Deal("wide", 1000))
    play(current, 1)
    current.note_advice()
    for variant, marks in (("wide5c", "hr"), ("wide4", "")):
        current.begin(Deal(variant, 1000))
        assert current.session.record().marks == marks


def test_a_link_to_a_variant_carries_on_its_game_and_the_kinds_stay_chosen(store):
    current = opened(store)
    current.open_variant(VARIANTS["wide4c"])
    play(current, 2)
    first = current.session.id
    current.open_variant(VARIANTS["wide3c"])
    assert current.game.state.kinds_at_start == 3
    current.open_variant(VARIANTS["wide4c"])
    assert current.session.id == first
    play(current)
    assert opened(store).game.deal.variant.name == "wide4"


def test_variants_share_the_limit_on_games_and_stay_out_of_the_first_releases_collections(store):
    current = opened(store)
    for seed in range(GAMES_KEPT + 5):
        current.begin(Deal("small4" if seed % 2 else "small", seed))
        play(current, 1)
    seeds = [saved.record.deal.seed for _, saved in current.saved.games()]
    assert seeds == list(range(GAMES_KEPT + 4, 4, -1))
    assert {entry.text.split("-")[0] for entry in store.entries("games:")} == {"small"}


def test_a_sample_of_what_is_stored_opens(store):
    for entry in read_file(SAMPLE):
        store.put(entry)
    assert write_file(store.entries()) == SAMPLE
    current = opened(store)
    [(id, score, result)] = current.saved.table("small3c", False)
    assert current.resume(id)
    assert (current.game.score, result.tiles_left, FirstClears(store).kinds()) == (score, 0, {3})


@pytest.mark.parametrize("variant", ["wide5c", "wide", "upright4c"])
def test_the_coach_knows_that_a_deal_from_the_stock_clears_and_asks_nothing(store, variant):
    current = opened(store)
    current.begin(Deal(variant, 1000))
    current.flip("coach")
    while current.game.state.board.width:
        assert (current.coach.statuses[-1], current.coach.next_question()) == ("open", None)
        current.move(current.coach.analysis.good_move(current.game.state))
