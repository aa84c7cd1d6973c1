"""`Board.from_rows`, `Game.copy` and `Game.gain`, and the pictures that a notebook shows."""

import base64
import random
import re
from xml.etree import ElementTree

import pytest

from lasttile import Board, Game, IllegalMoveError, deal, parse_board
from lasttile.same.rules.board import cells_of, with_rules
from lasttile.same.rules.rules import NO_SCORE, Rules
from lasttile.site import bundle


def some_games():
    """Each at every move of a random line."""
    for seed, rules in enumerate(
        [Rules(), Rules(3, {"group": "10n^2-20n", "clear": 500}), Rules(2, NO_SCORE)]
    ):
        for scoring in (None, "standard"):
            game = Game(with_rules(deal(seed, rows=4, columns=5, kinds=2), rules), scoring=scoring)
            while not game.board.over:
                yield game
                game.take(*random.Random(seed).choice(game.board.groups())[0])


def test_gain_is_what_the_move_adds_and_a_copy_plays_apart():
    for game in some_games():
        before = game.board, game.score, game.moves
        for group in game.board.groups():
            twin = game.copy()
            twin.take(*group[-1])
            assert game.gain(*group[0]) == twin.score - game.score
            assert twin.undo()
        assert (game.board, game.score, game.moves, game.redo()) == (*before, False)


def test_gain_follows_the_boards_rules():
    game = Game(with_rules(parse_board("11122"), Rules(3, {"group": "10n^2-20n", "clear": 500})))
    assert game.gain(0, 0) == 30
    with pytest.raises(IllegalMoveError, match="only 2"):
        game.gain(3, 0)


def test_a_copy_keeps_the_redo_and_the_cost_of_undo():
    game = Game(parse_board("1122"))
    game.take(0, 0), game.undo()
    twin = game.copy()
    assert (twin.score, twin.redo(), game.moves) == (-14, True, [])


def test_from_rows_gives_back_any_position():
    for board in [*(game.board for game in some_games()), parse_board("123456789")]:
        rows = [[board.kind_at(x, y) for x in range(board.width + 1)] for y in range(5, -1, -1)]
        assert (
            Board.from_rows(rows) == Board.from_rows(str(board).split()) == parse_board(str(board))
        )
    assert Board.from_rows([". T", (3.0, "k")]) == parse_board(".T/OK")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([[1, 2], [1]], r"rows\[1\] has 1 cells"),
        ([[1, 2], [1, 0]], "floats over 1,0"),
        ([[1, 0, 2]], "column 1 is empty"),
        ([[12]], "12 is not a kind"),
        ([[-1]], "-1 is not a kind"),
        ([[1] * 41], "at most 40"),
        ("11/22", "a list of rows"),
    ],
)
def test_from_rows_names_what_is_not_a_board(rows, cause):
    with pytest.raises(ValueError, match=cause):
        Board.from_rows(rows)


def test_a_picture_has_each_tile_in_its_place():
    board = deal(3, rows=4, columns=6, kinds=9)
    svg = base64.b64decode(re.search(r'base64,(.*?)"', board._repr_html_())[1]).decode()
    assert svg == board._repr_svg_()
    tiles = ElementTree.fromstring(svg).findall("{*}use")
    drawn = sorted((int(tile.get("x")), -int(tile.get("y")), tile.get("href")) for tile in tiles)
    assert [href for *_, href in drawn] == [f"#lt-k{board.kind_at(*at)}" for at in cells_of(board)]
    assert all(f'id="{href[1:]}"' in svg for *_, href in drawn)


def test_a_games_picture_has_its_score():
    game = Game(parse_board("11"))
    game.take(0, 0)
    assert "Score 100 after 1 move, cleared" in game._repr_svg_()


def test_no_reader_downloads_any_of_it():
    sources = bundle.sources_for("lasttile.same.lesson.widget.board")
    assert not re.search("from_rows|_repr_svg_|UNBUNDLED", "".join(sources.values()))
