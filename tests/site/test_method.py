"""The taught method: its simulated reader, its figures, and the chapters that teach it."""

import itertools
import json
import re

import pytest

from lasttile import Game, deal, parse_board
from lasttile.authoring.feature import UsageError
from lasttile.same.rules.patterns import lone_tiles, skeleton, strays, trouble
from lasttile.same.rules.rules import UNDO_COST
from lasttile.same.tools.build import chart_html
from lasttile.same.tools.habits.method import MOST_UNDOS, MethodReader, candidates
from lasttile.same.tools.habits.policies import by_method
from lasttile.same.tools.habits.simulation import (
    METHOD_DEALS,
    METHOD_RUNGS,
    method_boards,
    summarise,
)
from lasttile.site.lessons import load_lesson
from tests.support.site import ROOT

FIGURES = json.loads((ROOT / "lessons/strategy/figures.json").read_text("utf-8"))


def chapter(name):
    return " ".join((ROOT / f"docs/strategy/{name}.md").read_text("utf-8").split())


def lesson(name):
    return load_lesson(ROOT / f"lessons/strategy/{name}.yml")


def cleared(setting, policy="method"):
    return FIGURES[f"{setting} {policy}"]["cleared"][0]


def played(board):
    reader = MethodReader(board)
    reader.play()
    return reader


def boards_along(board, moves):
    return list(itertools.accumulate(moves, lambda at, move: at.take(*move), initial=board))


def troubles_on_offer(board, from_left=True):
    return [trouble(board.take(*move)) for move in candidates(board, from_left)]


def test_the_method_clears_enough_wide_deals():
    assert (tuple(METHOD_DEALS["wide"]), MOST_UNDOS) == ((9, 19, 5, 500), 100)
    assert cleared("wide") >= 15


def test_the_ladder_has_no_cliff():
    rates = [cleared(rung) for rung in METHOD_RUNGS]
    assert rates[0] >= 80
    assert all(higher >= lower / 2 for lower, higher in itertools.pairwise(rates))


# The others take minutes: `make figures` repeats them.
@pytest.mark.parametrize("setting", ["three-kinds", "rung-20", "rung-35"])
@pytest.mark.slow
def test_the_figures_are_what_the_simulation_gives(setting):
    results = [by_method(board) for board in method_boards(setting)]
    assert summarise(results) == FIGURES[f"{setting} method"]


@pytest.mark.parametrize(
    ("seed", "clears", "undos"), [(0, True, 56), (1, False, 100), (30, True, 0), (306, True, 7)]
)
def test_a_sample_of_the_wide_deals_replays(seed, clears, undos):
    reader, game = played(deal(seed)), Game(deal(seed))
    for state in reader.line[1:]:
        game.take(*state.group[0])
    assert (not game.board.tiles_left, reader.undos) == (clears, undos)
    assert game.score == reader.line[-1].score


def test_candidates_go_column_by_column_from_the_bottom():
    board = parse_board("1233/1244/5566/7788")
    assert candidates(board, True) == [(0, 0), (0, 1), (0, 2), (1, 2), (2, 0), (2, 1)]
    assert candidates(board, False) == [(3, 0), (3, 1), (3, 2), (3, 3), (1, 0), (1, 1)]


def test_the_guide_quotes_the_figures():
    wide, words = FIGURES["wide method"], chapter("numbers")
    rate, margin = wide["cleared"]
    assert f"clears {round(rate * 5)} of 500 Wide deals**. That is {rate}%" in words
    assert f"give or take {margin}, or about one game in six" in words
    assert round(100 / rate) == 6
    assert f"with as many undos, clears {cleared('wide', 'undo-100'):.0f}%" in words
    assert f"about {round(wide['previews'][0], -2):,.0f} previews" in words
    assert f"At {UNDO_COST} points an undo, its average score is −{-wide['score'][0]:.0f}" in words
    assert cleared("three-kinds") > cleared("four-kinds") > 2 * rate


def test_a_chart_by_rungs_has_a_bar_for_each_and_is_only_for_the_method():
    chart = str(chart_html(ROOT / "lessons", ["rungs", "cleared", "method"]))
    assert re.findall(r"From (\d+) tiles.*?<td>(\d+)%", chart) == [
        (str(tiles), str(round(cleared(name)))) for name, tiles in METHOD_RUNGS.items()
    ]
    with pytest.raises(UsageError, match="only the method is measured by rungs"):
        chart_html(ROOT / "lessons", ["rungs", "cleared", "rescue"])


def test_the_sum_of_trouble_in_the_chapter():
    board, words = lesson("skeleton-trouble").board, chapter("skeleton")
    for row, each in (("the board", board), ("its skeleton", skeleton(board))):
        assert f"| On {row} | {len(lone_tiles(each))} | {len(strays(each))} |" in words
        assert (
            " ".join(str(each).translate(str.maketrans("12345", "FKOTC")).replace("\n", ""))
            in words
        )
    assert f"its trouble is {trouble(board)}." in words


@pytest.mark.parametrize("name", ["skeleton-choice", "skeleton-trouble", "method-six"])
def test_the_least_trouble_clears_the_boards_that_say_so(name):
    reader = played(lesson(name).board)
    assert (reader.board.tiles_left, reader.undos) == (0, 0)


def test_the_troubles_that_the_guided_boards_quote():
    first, second, third, *_ = boards_along(
        lesson("method-six").board, lesson("method-six").solution
    )
    assert (trouble(first), troubles_on_offer(first)) == (25, [25, 25, 26, 25, 14, 26])
    assert (trouble(second), trouble(third)) == (14, 10)
    stuck = lesson("method-stuck").board
    assert trouble(stuck.take(3, 0)) == min(troubles_on_offer(stuck))
    assert len([each for each in troubles_on_offer(stuck) if each < trouble(stuck)]) == 2
    assert not played(stuck).board.tiles_left


def test_the_annotated_game_is_the_methods_own():
    game, reader = lesson("clear-game"), played(deal(50))
    boards = boards_along(game.board, game.solution)
    assert boards == [state.board for state in reader.line]
    assert f"{len(game.solution)} moves and {reader.undos} undos" in chapter("clear-game")
    for after, words, *_ in game.notes:
        board = boards[after]
        true = {trouble(board), board.tiles_left, *troubles_on_offer(board, after < 38)}
        assert {int(figure) for figure in re.findall(r"\d+", words)} <= true, words
