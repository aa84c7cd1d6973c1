"""A lost game is not dressed as a success, and only a score that beats another is a new best."""

import pytest

from lasttile import deal
from lasttile.core.store import Store
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.game import Deal
from lasttile.same.play.saved_games import SavedGames
from lasttile.same.play.view.names import deal_name
from lasttile.same.play.view.result import result_html
from lasttile.swap.play.saved_games import SavedGames as SavedSwapGames
from lasttile.swap.play.view.game import session_scene
from tests.engine.test_current_game import Tab
from tests.support.medium import Medium
from tests.swap.test_sessions import games, make_a_match


@pytest.mark.parametrize(
    ("others", "is_new_best"), [([], False), ([-1], True), ([0], False), ([1, -1], False)]
)
def test_a_lost_game_is_a_new_best_only_if_it_beats_another(others, is_new_best):
    current = CurrentGame(SavedGames(Store(Medium()), lambda limit: 0), Tab(), {})
    current.begin(Deal("small", 1))
    while groups := current.game.state.board.groups():
        current.move(groups[0][0])
    [own] = current.saved.table("small", False)
    table = [own] + [(f"other{more}", own[1] + more, own[2]) for more in others]
    table.sort(key=lambda row: -row[1])
    assert current.game.state.board.width
    assert ("new best" in str(result_html(current.session, table, False, "/"))) == is_new_best


def test_a_swap_game_that_is_lost_never_has_the_tone_of_a_success():
    session, notices = games(SavedSwapGames(Store(Medium()))), []
    for score in 500, 900:
        make_a_match(session)
        session.game.world.players[0].tally["score"] = score
        session.game.world.retire(0, "steps")
        session.record_if_over()
        notices.append(session_scene(session).notice)
        session.new_game()
    assert [(each.tone, "best" in each.text) for each in notices] == [
        ("over", False),
        ("over", True),
    ]


def test_one_board_is_the_deal_of_the_day_and_its_link_keeps_its_meaning():
    today = "2027-03-04"
    daily = Deal.of_day(today)
    assert (daily.name, daily.board()) == ("wide-20270304", deal(20270304))
    assert "20270304" not in deal_name(daily, today)
    assert all("20270304" in deal_name(Deal(name, 20270304), today) for name in ("small", "wide4"))
