"""A file that release 1afd997 exported, with a sample of each of its collections, opens whole."""

import re
from pathlib import Path

import pytest

from lasttile.core.finished import FinishedBoards, board_id
from lasttile.core.merge import merge
from lasttile.core.progress import Progress
from lasttile.core.saves_file import read_file, write_file
from lasttile.core.store import Store
from lasttile.same.course.daily import DailyPuzzles
from lasttile.same.course.rating import Rating
from lasttile.same.deals.clears import FirstClears
from lasttile.same.ladder.progress import LadderProgress
from lasttile.same.missed import OwnPuzzles
from lasttile.same.play.saved_games import SavedGames
from lasttile.site.boards import typed_html
from lasttile.site.lessons import lesson_from_text
from lasttile.swap.play import saved_games as swap
from lasttile.swap.rules.variants import SIX_MOVES
from tests.support.medium import Medium

FILE = (Path(__file__).parents[1] / "support/released-saves.txt").read_text("utf-8")
DAY = 20_833  # 2027-01-15


@pytest.fixture(params=["stored", "imported"])
def store(request):
    if request.param == "stored":
        store = Store(Medium(dict(line.split(" ", 1) for line in FILE.splitlines()[1:-1])))
    else:
        store = Store(Medium())
        assert all(merge(store, entry) for entry in read_file(FILE))
    assert write_file(store.entries()) == FILE
    yield store
    assert store.message == ""


def test_the_full_game(store):
    saved = SavedGames(store, int)
    sessions = [saved.resume(id) for id, _ in saved.games()]
    assert [session.game.score for session in sessions] == [-267, 1388, 34]
    assert (sessions[0].hinted, sessions[0].options) == (True, {"coach"})
    assert all(saved.was_played(session.game.deal) for session in sessions)
    assert [saved.table(name, False)[0][1] for name in ("small", "small3c")] == [34, 1388]
    assert (saved.chosen_shape, FirstClears(store).kinds()) == ("large", {3})


def test_the_course(store):
    progress, own, name = Progress(store), OwnPuzzles(store), "practice/pair-03"
    assert (progress.stars_of(name), progress.has_slipped(name, DAY)) == (2, True)
    assert (progress.limit_of("practice/pair-04"), progress.next_of(["a", name], {})) == (1, name)
    assert (DailyPuzzles(store).streak("2027-01-15", 0), Rating(store).value) == (2, 1006)
    assert (own.due(DAY), own.due(DAY + 1)) == ([], ["own/d7b4f898", name])
    assert str(own.position("own/d7b4f898").board) == "11221"
    assert all(FinishedBoards(store).has(board_id(n, "a/")) for n in ("how-to-play/aim", "typed-1"))


def test_the_ladder(store):
    ladder = LadderProgress(store)
    assert (ladder.clears(20), ladder.place(20).is_done) == (1, True)
    assert (ladder.rung_to_open, len(ladder.place(35).moves)) == (35, 2)


def test_the_swap_games(store):
    saved = swap.SavedGames(store)
    assert (saved.game(SIX_MOVES).score, saved.scores(SIX_MOVES)) == (30, [(30, "2027-01-15", "1")])
    assert (saved.fewest_steps("swap/clear-out/02"), saved.place("quests")) == (5, ["gem-hunt"])
    assert saved.place("swap/clear-out") == ["swap/clear-out/03", "UUR", "shown"]


def test_typed_puzzles_on_one_board_keep_their_old_stars_and_share_no_new_ones(store):
    def name_of(ask):
        keys = f"board: '11221'\ngoal: clear\npuzzle: {{hint: Look., {ask}}}"
        lesson = lesson_from_text(f"format: 1\ngame: same\ncaption: Go.\n{keys}")
        return re.search('data-name="(.*?)"', str(typed_html("typed-1", lesson)))[1]

    names, fresh = [name_of(""), name_of("ask: move")], Progress(Store(Medium()))
    assert [Progress(store).stars_of(name) for name in names] == [3, 3]
    assert all(FinishedBoards(store).has(name) for name in names)
    fresh.award(names[0], 2)
    assert [fresh.stars_of(name) for name in names] == [2, 0]
