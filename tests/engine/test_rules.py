import json
import random

import pytest

from lasttile import Game, IllegalMoveError, parse_board
from lasttile.same.rules.rules import group_gain
from tests.support import naive


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        pytest.param("12/34/55", (0, 0), "12/34", id="tiles fall in order"),
        pytest.param("1234/5231", (1, 0), "134/531", id="a column closes"),
        pytest.param("132/442", (0, 0), "..2/132", id="a column with a tile stays"),
        pytest.param("1413/4313/3113", (1, 0), "1.3/443/333", id="fall and slide"),
        pytest.param("111/121/111", (2, 2), "2", id="a ring"),
        pytest.param("12131/12131", (3, 1), "1211/1211", id="any tile of the group"),
    ],
)
def test_a_move(before, move, after):
    assert parse_board(before).take(*move) == parse_board(after)


@pytest.mark.parametrize(
    ("move", "cause"),
    [((0, 0), "a lone tile"), ((2, 0), "no tile"), ((0, 2), "no tile"), ((-1, 0), "no tile")],
)
def test_an_illegal_move_names_its_cause_and_costs_nothing(move, cause):
    game = Game(parse_board("12/21"))
    with pytest.raises(IllegalMoveError, match=cause):
        game.take(*move)
    assert (game.score, game.moves) == (-4, [])


@pytest.mark.parametrize(
    ("text", "over"),
    [("12/21", True), ("1", True), (".", True), ("311/232", False), ("21/31/12", False)],
)
def test_the_game_is_over_when_no_group_is_left(text, over):
    assert parse_board(text).over is over


def test_group_gains():
    assert [group_gain(size) for size in (2, 3, 4, 8, 10)] == [2, 4, 8, 44, 74]


def test_bonuses_double_in_order_of_clearing():
    game = Game(parse_board("12345/12345"))
    scores = [game.score]
    for column in (3, 0, 2, 1, 0):
        game.take(column, 0)
        scores.append(game.score)
    assert scores == [-10, 92, 294, 696, 1498, 3100]


def test_standard_scoring():
    game = Game(parse_board("11112222"), scoring="standard")
    scores = [game.score]
    for _ in range(2):
        game.take(0, 0)
        scores.append(game.score)
    assert scores == [-8, 0, 1008]
    assert Game(parse_board("1"), scoring="standard").score == -1


def test_undo_takes_back_the_bonus_and_is_never_refunded():
    game = Game(parse_board("1122"))
    assert not game.undo()
    game.take(1, 0)
    assert (game.score, game.moves) == (98, [(0, 0)])
    assert game.undo()
    assert (game.score, game.moves) == (-14, [])
    assert game.redo()
    assert game.score == 88
    game.undo()
    game.take(2, 0)
    assert not game.redo()


def test_random_games_follow_the_naive_rules():
    for seed in range(300):
        draw = random.Random(seed)
        start = position = naive.random_position(seed, most_side=7, most_kinds=5)
        game, sizes, boards = Game(naive.to_board(start), undo_cost=0), [], []
        while groups := naive.groups(position):
            assert (game.board.groups(), game.board.over) == (groups, False)
            boards.append(game.board)
            group = draw.choice(groups)
            sizes.append(game.take(*draw.choice(group)))
            position = naive.take(position, group)
            assert game.board == naive.to_board(position)
            assert game.score == naive.classic_score(start, position, sizes)
        assert game.board.over
        for board in reversed(boards):
            assert game.undo()
            assert game.board == board
        assert game.score == -len(naive.tiles(start))


def test_the_published_games_replay(outside_data):
    games = json.loads((outside_data / "published-games.json").read_text())["games"]
    assert len(games) == 40
    for record in games:
        text = (outside_data / "standard20" / f"{record['position']:02}.txt").read_text()
        game = Game(parse_board(text), scoring="standard")
        sizes = [game.take(column, row) for column, row, _ in record["moves"]]
        assert sizes == [size for _, _, size in record["moves"]]
        assert game.board.tiles_left == record["tiles_left"]
        left = game.board.counts().values()
        ending = -sum((count - 2) ** 2 for count in left) if left else 1000
        assert game.score == record["group_points"] + ending
