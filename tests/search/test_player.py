import functools
import itertools
import random
from collections import Counter

import pytest

from lasttile import Game, Rules, deal, parse_board, play
from lasttile.same.rules.game import scored_by
from lasttile.same.search.player import Player, rank
from tests.support import naive


def check(board, line, scoring):
    game = Game(board, scoring=scoring)
    for move in line.moves:
        game.take(*move)
    assert (line.score, line.cleared) == (game.score, game.board.tiles_left == 0)
    assert game.board.over


def best_by_brute_force(start, scoring):
    @functools.cache
    def best(position):
        options = [
            (cleared, score + (len(group) - 2) ** 2)
            for group in naive.groups(position)
            for cleared, score in [best(naive.take(position, group))]
        ]
        if options:
            return max(options)
        if scoring == "classic":
            return not position, naive.classic_score(start, position, [])
        left = Counter(naive.tiles(position)).values()
        return not position, -sum((count - 2) ** 2 for count in left) if position else 1000

    return best(start)


@pytest.mark.parametrize("scoring", ["classic", "standard"])
def test_a_search_that_ends_has_found_the_best_line(scoring):
    for seed in range(150):
        position = naive.random_position(seed)
        board = naive.to_board(position)
        line = play(board, float("inf"), scoring=scoring)
        check(board, line, scoring)
        assert (line.cleared, line.score) == best_by_brute_force(position, scoring), seed


@pytest.mark.parametrize("scoring", ["classic", "standard"])
def test_from_the_middle_of_a_game_it_clears_and_only_ever_improves(scoring):
    board = deal(2)
    board = board.take(*board.groups()[0][0])
    player = Player(scored_by(board, scoring))
    lines = [player.best]
    for _ in player.search():
        if player.best is not lines[-1]:
            lines.append(player.best)
        if player.positions > 250_000:
            break
    assert len(lines) > 2
    for before, line in itertools.pairwise(lines):
        check(board, line, scoring)
        assert rank(line) > rank(before)
    assert player.best.cleared
    assert player.best.kept_kind in board.counts()


def test_a_search_that_ends_has_found_the_best_line_under_any_rules():
    for seed in range(300):
        rules, plain = naive.random_rules(random.Random(seed))
        start = naive.random_position(seed, most_kinds=3)

        def endings(position, sizes, start=start, plain=plain):
            if not (groups := naive.groups(position, plain.least)):
                yield not position, plain.score(start, position, sizes)
            for group in groups:
                yield from endings(naive.take(position, group), [*sizes, len(group)])

        board = naive.to_board(start, rules)
        line = play(board, float("inf"))
        check(board, line, None)
        assert (line.cleared, line.score) == max(endings(start, [])), seed


@pytest.mark.parametrize(
    "scoring", ["classic", "none", {"group": "10"}, {"group": "n^3-90n"}], ids=str
)
@pytest.mark.parametrize(("least", "kinds"), [(2, 9), (3, 3), (5, 2)])
def test_it_plays_a_whole_deal_under_other_rules(least, kinds, scoring):
    board = deal(1, rows=8, columns=12, kinds=kinds, rules=Rules(least, scoring))
    player = Player(board)
    next((_ for _ in player.search() if player.positions > 4000), None)
    check(board, player.best, None)


def test_with_no_score_it_stops_at_the_first_clear():
    assert play(deal(0, kinds=3, rules=Rules(3, "none")), float("inf")).cleared


def test_it_keeps_the_commonest_kind_for_last():
    line = play(parse_board("1122111"))
    assert (line.moves, line.kept_kind) == ([(2, 0), (0, 0)], 1)


def test_it_finishes_a_game_on_the_largest_board():
    board = deal(0, rows=40, columns=40, kinds=9)
    player = Player(board)
    next(_ for _ in player.search() if player.best.moves)
    check(board, player.best, "classic")


@pytest.mark.parametrize(("text", "cleared"), [(".", True), ("1", False), ("12", False)])
def test_boards_with_no_move(text, cleared):
    line = play(parse_board(text))
    assert (line.moves, line.cleared) == ([], cleared)


@pytest.mark.parametrize("arguments", [{"seconds": 0}, {"scoring": "modern"}])
def test_bad_arguments(arguments):
    with pytest.raises(ValueError, match="must be"):
        play(deal(0), **arguments)


def test_a_huge_board_has_a_whole_game_before_any_search():
    board = deal(0, rows=40, columns=40)
    player = Player(board)
    for _ in player.search():
        if player.best.moves:
            break
    assert player.positions < 100
    check(board, player.best, "classic")


def test_its_widest_beam_ends_before_a_known_deadline(monkeypatch):
    player, look, started, ended = Player(deal(3)), Player._look, [], []

    def watched(self, opening, evaluation, width, kept_kind):
        started.append(width)
        beam = yield from look(self, opening, evaluation, width, kept_kind)
        ended.append(width)
        return beam

    monkeypatch.setattr(Player, "_look", watched)
    monkeypatch.setattr("time.monotonic", lambda: player.positions)
    next(_ for _ in player.search(150_000) if player.positions >= 150_000)
    assert max(started) == max(ended) > 15


def test_jobs_share_out_the_strategies(monkeypatch):
    tried = []
    search = Player._pass

    def noting(player, keeping, width):
        tried.append((keeping.kept_kind, keeping.mirrored))
        return search(player, keeping, width)

    def strategies(**job):
        tried.clear()
        steps = Player(deal(3, rows=8, columns=10), **job).search()
        while len(tried) < 12:
            next(steps)
        return set(tried[1:])  # every job starts with the same quick game

    monkeypatch.setattr(Player, "_pass", noting)
    one, other = strategies(job=0, jobs=2), strategies(job=1, jobs=2)
    assert (one & other, one | other) == (set(), strategies())
    assert len(strategies(job=63, jobs=64)) == 1
