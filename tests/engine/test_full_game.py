"""The full game's rules, records, tables and review, with no browser."""

import random
from collections import Counter

import pytest

from lasttile import solve
from lasttile.core.history import History
from lasttile.core.store import DAMAGED, Store
from lasttile.core.verdict import Finding
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.analysis.questions import ReasonQuestion
from lasttile.same.missed import OwnPosition
from lasttile.same.play.game import Deal, FullGame
from lasttile.same.play.record import MAX_LINK, Record, game_link, read_link
from lasttile.same.play.review import Review
from lasttile.same.play.saved_games import GAMES_KEPT, SavedGames
from lasttile.same.play.view.commentary import review_scene
from lasttile.same.rules.deal import MAX_SEED, SHAPES
from lasttile.same.rules.goals import ClearBoard
from lasttile.same.rules.proofs import SEARCHED, Reason
from lasttile.same.rules.state import GameState
from tests.support import naive
from tests.support.medium import Medium
from tests.support.player import Account, columns_of

RELEASED_LINK = "g1=small-1995-1-h-aaacbecccgdcecfbCbbc-10"
RELEASED_SAVES = {
    "played:1:small-1995": ("1800000000002 71e85c46"),
    "hinted:1:small-1995": ("1800000000003 46d803b6"),
    "games:1:1a3185c5001000007": (
        "1800000000004 172ff3c0 small-1995-1-h-aaacbecccgdcecfbCbbc-10 -226 coach"
    ),
    "scores:1:small.hinted.1a3185c5001000007": (
        "-226 d4794cd0 small-1995-1-h-aaacbecccgdcecfbCbbc-10 2027-01-02 122"
    ),
    "choices:1:shape": ("1800000000005 e96ca3bb large"),
}


def random_game(seed):
    draw = random.Random(seed)
    game = FullGame(Deal(draw.choice(list(SHAPES)), seed))
    account = Account(game.state.board)
    while groups := account.groups:
        if draw.random() < 0.1:
            game.undo()
            account.undo()
        else:
            account.take(group := draw.choice(groups))
            game.take(draw.choice(group))
        # Late, where a potion can remove a kind's last tile or bring one back.
        while game.potions_left and not account.groups:
            rarest = Counter(naive.tiles(account.position)).most_common()[-1][0]
            column = next(x for x, kinds in enumerate(account.position) if rarest in kinds)
            cell = column, account.position[column].index(rarest)
            game.use_potion(cell)
            account.potion(cell, game.state.board.kind_at(*cell))
        assert (columns_of(game.state.board), game.score) == (account.position, account.score)
    return game


def finish(game, pick=0):
    while groups := game.state.board.groups():
        game.take(groups[pick][0])


def saved_games_on(backend):
    return SavedGames(Store(backend), random.Random(0).randrange)


@pytest.mark.parametrize("seed", range(8))
def test_the_score_follows_the_formula_and_a_link_replays_it(seed):
    game = random_game(seed)
    copy = read_link(game_link(Record(game.deal, game.line, game.undos, "hr"))).replayed()
    assert (copy.state.board, copy.score) == (game.state.board, game.score)


def test_a_potion_that_removes_a_kind_pays_and_one_that_revives_it_takes_that_back():
    seed = next(seed for seed in range(999) if potions(seed)[:2] == [1, 2])
    game = FullGame(Deal("wide", seed))
    game.history.push(GameState.resumed(naive.to_board(((2, 3, 1, 4, 5),)), 0, 5))
    game.use_potion((0, 0))
    assert game.score == -5 + 100 - 100
    game.use_potion((0, 0))
    assert (game.score, game.undo()) == (-5 - 200, False)


def potions(seed):
    return [Deal("wide", seed).potion_kind(number, [1, 2, 3, 4, 5]) for number in (1, 2, 3)]


def test_potions_are_even_and_fixed_by_the_deal():
    counts = Counter(kind for seed in range(1000) for kind in potions(seed))
    assert (sorted(counts), min(counts.values()) > 530) == ([1, 2, 3, 4, 5], True)
    assert [potions(seed) for seed in (0, 20270304)] == [[2, 5, 2], [3, 4, 1]]


def test_a_released_link_opens_whole():
    record = read_link(RELEASED_LINK)
    assert (record.replayed().score, record.undos, record.potions, record.marks) == (
        -226,
        1,
        1,
        "h",
    )


def test_released_saves_open_whole():
    saved_games = saved_games_on(Medium(dict(RELEASED_SAVES)))
    [(id, score, result)] = saved_games.table("small", hinted=True)
    session = saved_games.resume(id)
    assert (session.game.score, session.options, result.date) == (score, {"coach"}, "2027-01-02")
    again = saved_games.begin(FullGame(session.game.deal), set())
    saved_games.save(again)
    assert (again.repeat, again.hinted, saved_games.chosen_shape) == (True, True, "large")


def test_the_longest_game_fits_a_link():
    longest = Record(Deal("upright", MAX_SEED), "aa" * (187 // 2 + 3), 9_999_999, "hr")
    assert len(game_link(longest)) < MAX_LINK


def test_a_changed_link_opens_or_is_refused_with_a_cause():
    draw, outcomes = random.Random(0), Counter()
    for _ in range(600):
        at = draw.randrange(len(RELEASED_LINK))
        noise = "".join(draw.choices("-=09azAZ<%é٣ \0", k=draw.randrange(3)))
        try:
            link = read_link(RELEASED_LINK[:at] + noise + RELEASED_LINK[at + draw.randrange(3) :])
            outcomes["opened"] += link is not None and link.replayed() is not None
        except ValueError as error:
            outcomes["move" if "cannot be played" in str(error) else str(error).split()[0]] += 1
    assert set(outcomes) == {"opened", "It", "Its", "move"}
    for length in range(len("g1="), len(RELEASED_LINK)):
        with pytest.raises(ValueError, match=r"^It"):
            read_link(RELEASED_LINK[:length])


def test_a_table_keeps_the_best_twenty_and_one_row_for_a_session():
    saved_games, scores = saved_games_on(Medium()), []
    for seed in range(24):
        session = saved_games.begin(FullGame(Deal("small", seed)), set())
        endings = []
        for pick in (0, -1):
            finish(session.game, pick)
            saved_games.enter(session, "2027-01-02")
            endings.append(session.game.score)
            for _ in range(3):
                session.game.undo()
        scores.append(max(endings))
    assert [score for _, score, _ in saved_games.table("small", False)] == sorted(scores)[:3:-1]
    assert saved_games.table("small", True) == saved_games.table("wide", False) == []


def test_an_unfinished_game_outlasts_finished_and_untouched_ones():
    backend = Medium()
    saved_games = saved_games_on(backend)
    for seed in range(3 * GAMES_KEPT):
        session = saved_games.begin(FullGame(Deal("small", seed)), set())
        if seed == 0:
            session.game.take(session.game.state.board.groups()[0][0])
        elif seed % 2:
            finish(session.game)
        saved_games.save(session)
    assert (saved_games.games()[-1][1].record.deal.seed, len(backend.texts)) == (0, GAMES_KEPT)


def test_a_saved_game_with_an_illegal_move_is_set_aside():
    store = Store(Medium())
    store.collection("games", 1, str).save("a", "wide-3-0-0-zz-1 0")
    assert (SavedGames(store, int).resume("a"), store.message) == (None, DAMAGED)


@pytest.mark.parametrize("gives_up_above", [99, 9])
def test_a_review_agrees_with_brute_force_and_never_guesses(gives_up_above):
    named = 0
    for seed in range(150):
        draw = random.Random(seed)
        game = FullGame(Deal("small", seed))
        game.history = History(GameState(naive.to_board(naive.random_position(seed))))
        while groups := game.state.board.groups():
            game.take(draw.choice(groups)[0])
        review = Review(game, Analysis(ClearBoard()))
        while question := review.next_question():
            verdict = solve(question.state.board)
            finding = Finding(verdict.status, verdict.moves)
            if question.state.board.tiles_left > gives_up_above:
                finding = Finding("unknown", [], question.seconds)
            if isinstance(question, ReasonQuestion):
                finding = question.read_answer(Reason(SEARCHED).to_text())
            review.analysis.record(question.state, None, finding)
        statuses = review.statuses
        truths = [naive.clearable(columns_of(state.board)) for state in game.states]
        for status, truth in zip(statuses, truths, strict=True):
            assert status == "unknown" or (status != "lost") == truth
        assert gives_up_above == 9 or "unknown" not in statuses
        if "lost the clear" in (words := review_scene(review, 0, thinking=False).notice.title):
            assert f"Move {truths.index(False)} " in words
            named += 1
            position = OwnPosition.from_text(review.lost_position().to_text())
            assert position.board == game.states[truths.index(False) - 1].board
            assert game.states[truths.index(False)].group[0] in position.traps
        else:
            assert review.lost_position() is None
    assert named > 3
