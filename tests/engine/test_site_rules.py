"""The full game, the ladder and the sandbox under a site's own rules, and their saves and links."""

import re

import pytest

from lasttile import Game, Rules, deal
from lasttile.authoring.tiles import Tile
from lasttile.core.merge import count_kept_beside, merge
from lasttile.core.saves_file import read_file, write_file
from lasttile.core.store import Store
from lasttile.same.course.rating import FIRST_RATING, Rating
from lasttile.same.deals.clears import FirstClears
from lasttile.same.deals.stock import lines_for_ladder, lines_for_play
from lasttile.same.deals.variant import VARIANTS, offered_kinds
from lasttile.same.ladder.climb import Climb
from lasttile.same.ladder.progress import LadderProgress
from lasttile.same.ladder.rungs import RUNGS
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.build.prove import prove_text
from lasttile.same.missed import FROM_GAME, OwnPuzzles, position_at
from lasttile.same.play import record
from lasttile.same.play.game import Deal
from lasttile.same.play.view.dialogs import about_html, games_html, top_html
from lasttile.same.play.view.result import result_html
from lasttile.same.play.view.screen import screen_html
from lasttile.same.rules.moves import read_spelt_moves
from lasttile.same.rules.site import rules_tag, saved_form
from lasttile.same.rules.state import GameState, states_along
from lasttile.same.sandbox import sharing
from lasttile.same.setup.game import SiteGame, using_game
from tests.engine.test_variants import opened
from tests.support import naive
from tests.support.medium import Medium

GEMS = Rules(3, {"group": "10n^2-20n", "clear": 500})
RIGHT = Rules(scoring={"group": "n(n-1)", "clear": 500, "left": "-10n"}, slide="right")
ALL = [Rules(), GEMS, RIGHT, Rules(slide="right"), Rules(scoring="none")]


def site(rules, kinds=3):
    tiles = tuple(Tile(letter, letter, letter) for letter in "ABCDEFGHI"[:kinds])
    return using_game(SiteGame(rules, tiles))


def small_games(store):
    lists = lines_for_play("small").items()
    stock = {name: {str(seed): line for seed, line in lines.items()} for name, lines in lists}
    return opened(store, stock), stock


def clear_a_deal(store):
    current, stock = small_games(store)
    current.begin(current.new_deal(VARIANTS["small3c"]))
    line = read_spelt_moves(stock["small3c"][str(current.game.deal.seed)])
    for move in line:
        current.move(move)
    return current, line


@pytest.mark.parametrize("rules", ALL, ids=repr)
@pytest.mark.slow
def test_a_proved_deal_clears_and_scores_as_the_rules_say(rules):
    with site(rules):
        current, line = clear_a_deal(Store(Medium()))
        board = deal(current.game.deal.seed, rows=9, columns=16, kinds=3)
        position = tuple(tuple(board.kind_at(x, y) for y in range(9)) for x in range(16))
        game = Game(naive.to_board(position, rules))
        for move in line:
            [group] = [each for each in naive.groups(position, rules.min_group) if move in each]
            position = naive.take(position, group, rules.slides_right)
            game.take(*move)
        assert (position, current.game.score) == ((), game.score)
        current.undo(1)
        game.undo()
        assert current.game.score == game.score


@pytest.mark.slow
def test_saves_are_read_only_under_their_own_rules_and_none_is_lost():
    store, before = Store(Medium()), {}

    def seen():
        current, progress = small_games(store)[0], LadderProgress(store)
        return (
            [saved.record.text() for _, saved in current.saved.games()],
            [row[1] for row in current.saved.table("small3c", False)],
            FirstClears(store).kinds(),
            progress.clears(20),
            bool(progress.place(20)),
            Rating(store).value,
            OwnPuzzles(store).waiting(),
        )

    for rules in ALL:
        with site(rules):
            assert seen() == ([], [], set(), 0, False, FIRST_RATING, [])
            clear_a_deal(store)
            climb = Climb(LadderProgress(store), list(lines_for_ladder("wide").items()), int)
            climb.open(20)
            climb.moved(
                states_along(GameState(climb.place.position.board), climb.place.position.line)
            )
            Rating(store).record(5, True)
            text = "format: 1\ngame: same\nboard: AAABBBA\ngoal: clear\ncaption: Go."
            attempt = SameAttempt(prove_text(text))
            missed = position_at(attempt.state, attempt.analysis, FROM_GAME)
            OwnPuzzles(store).missed_position(missed, 0)
            assert OwnPuzzles(store).position(missed.name).board.rules == rules
            before[rules] = seen()
            assert all(before[rules])
    exported, store = write_file(store.entries()), Store(Medium())
    for entry in read_file(exported):
        merge(store, entry)
    for rules in ALL:
        with site(rules):
            assert seen() == before[rules]
    assert not store.message


def test_an_import_keeps_both_of_two_games_under_other_rules_too():
    with site(GEMS):
        stores = Store(Medium()), Store(Medium())
        for store, pick in zip(stores, (0, -1), strict=True):
            climb = Climb(LadderProgress(store), list(lines_for_ladder("wide").items()), int)
            climb.open(171)
            board = climb.place.position.board
            climb.moved(states_along(GameState(board), board.groups()[pick][:1]))
        for entry in stores[1].entries():
            merge(stores[0], entry)
        assert count_kept_beside(stores[0]) == 1


def test_a_game_with_a_kind_that_was_taken_away_waits_for_it():
    store = Store(Medium())
    with site(GEMS, 6):
        current = opened(store, {"": {}})
        assert current.game.deal.variant.kinds == 6 == Deal.of_day("2027-01-01").variant.kinds
        current.move(current.game.state.board.groups()[0][0])
        link = record.deal_link(current.game.deal)
    with site(GEMS, 4):
        assert opened(store, {"": {}}).saved.games() == []
        with pytest.raises(ValueError, match="kinds"):
            record.read_link(link)
    with site(GEMS, 6):
        assert opened(store, {"": {}}).game.line == current.game.line


def test_a_link_opens_only_under_the_rules_that_made_it():
    links = {}
    for rules in ALL:
        with site(rules):
            current = clear_a_deal(Store(Medium()))[0]
            board = current.game.states[-2].board
            made = record.deal_link(current.game.deal), record.game_link(current.session.record())
            links[rules] = *made, sharing.write_link(board)
            assert record.read_link(made[0]).board() == current.game.states[0].board
            assert record.read_link(made[1]).replayed().score == current.game.score
            assert sharing.read_link(links[rules][2]) == board
    for rules in ALL:
        with site(rules):
            assert record.read_link("n1=small3c").clearable
            for link in [link for other in ALL if other != rules for link in links[other]]:
                with pytest.raises(ValueError, match="other rules"):
                    sharing.read_pasted(f"https://example.org/#{link}")


def test_the_marks_of_rules_never_change():
    assert saved_form(GEMS) == "(3, 'formula', (10, -20, 0), 500)"
    tags = []
    for rules in ALL[:3]:
        with site(rules):
            tags.append(rules_tag())
    assert tags == ["", "2938a0dd", "e72da26b"]


@pytest.mark.parametrize(("rules", "kinds"), [(GEMS, 3), (RIGHT, 5), (Rules(), 2)], ids=repr)
@pytest.mark.slow
def test_every_rung_has_a_position_to_finish(rules, kinds):
    with site(rules, kinds):
        climb = Climb(LadderProgress(Store(Medium())), list(lines_for_ladder("wide").items()), int)
        for rung in RUNGS:
            climb.open(rung)
            position = climb.place.position
            boards = [
                state.board for state in states_along(GameState(position.board), position.line)
            ]
            assert boards == position.boards
            assert (position.board.span, boards[-1].width) == (position.board.width, 0)
            assert len(boards) > 1
        assert max(offered_kinds()) == kinds


def words_of_play(rules):
    with site(rules):
        current = clear_a_deal(Store(Medium()))[0]
        table = current.saved.table("small3c", False)
        parts = (
            about_html([], ""),
            games_html(VARIANTS["small3"], current.saved.games(), "2027-01-01"),
            top_html(table, ""),
            result_html(current.session, table, False, ""),
            screen_html({}),
        )
    markup = "".join(map(str, parts))
    return " ".join(re.findall(r'(?:>|title="|aria-label=")([^<"]+)', markup))


def test_the_figures_that_play_quotes_are_those_of_the_rules():
    def figures(rules):
        return set(re.findall(r"[+−][\d,]*\d", words_of_play(rules)))

    assert figures(Rules()) == {"+2", "+74", "−10"}
    assert figures(GEMS) == {"+30", "+800"}
    assert figures(RIGHT) == {"+2", "+90", "−10", "−100"}
    assert figures(Rules(scoring="none")) == set()
    assert not re.search(r"[Ss]core\b|cost|pays", words_of_play(Rules(scoring="none")))
