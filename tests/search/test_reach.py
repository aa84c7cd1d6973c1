"""The diagram of every reachable position, held to brute force."""

import itertools

import pytest

from lasttile import Rules, deal, parse_board
from lasttile.same.rules.board import Board, columns_of
from lasttile.same.search.diagram import WALL
from lasttile.same.search.reach import FullError, Reach
from lasttile.same.search.solver import Solver
from tests.search.steps import finish
from tests.support import naive

MEMORY = 10**8


def position_of(board):
    columns = (
        [board.kind_at(column, row) for row in range(board.height)] for column in range(board.width)
    )
    return tuple(tuple(filter(None, column)) for column in columns)


def by_brute_force(start, least=2):
    reached, new = set(), {start}
    while new:
        reached |= new
        new = {
            naive.take(old, group) for old in new for group in naive.groups(old, least)
        } - reached
    return reached


def by_diagram(reach, board):
    def words(node):
        for column, rest in reach._diagram.edges(node):
            yield from [[WALL]] if column == WALL else ([column, *word] for word in words(rest))

    start = reach._columns.word(columns_of(board))
    reached = finish(reach._close(WALL, reach._diagram.only(start)))
    return {position_of(Board(reach._columns.read(word))) for word in words(reached)}


def check_path(board, path):
    assert (path[0], path[-1].tiles_left) == (board, 0)
    for before, after in itertools.pairwise(path):
        assert after in [before.take(*group[0]) for group in before.groups()]


@pytest.mark.parametrize(
    "shape",
    [(1, 14, 3), (2, 9, 3), (3, 7, 3), (5, 5, 2), (5, 5, 4), (8, 3, 2), (15, 2, 2), (4, 8, 9)],
    ids=str,
)
@pytest.mark.slow
def test_it_holds_exactly_the_positions_that_the_rules_reach(shape):
    reach = Reach(MEMORY)  # one for them all, so that what it keeps is tested too
    for seed in range(15):
        board = deal(seed, rows=shape[0], columns=shape[1], kinds=shape[2])
        assert by_diagram(reach, board) == by_brute_force(position_of(board)), seed


@pytest.mark.parametrize("least", [3, 4, 6])
@pytest.mark.parametrize(
    "shape", [(1, 20, 2), (3, 9, 2), (5, 6, 2), (5, 7, 3), (12, 3, 2)], ids=str
)
def test_it_holds_exactly_the_positions_that_larger_groups_reach(shape, least):
    reach = Reach(MEMORY, least)
    for seed in range(8):
        board = deal(seed, rows=shape[0], columns=shape[1], kinds=shape[2], rules=Rules(least))
        assert by_diagram(reach, board) == by_brute_force(position_of(board), least), seed


@pytest.mark.parametrize(
    "text",
    ["111/123/111", "111/321/111", "111/121/111", "1111/1231/1131/3321/1111", "11/21/11/12/11"],
)
def test_a_group_that_bends_back_is_taken_whole(text):
    board = parse_board(text)
    assert by_diagram(Reach(MEMORY), board) == by_brute_force(position_of(board))


def test_its_verdicts_and_lines_survive_cancelled_searches():
    reach, cleared = Reach(MEMORY), 0
    for seed in range(600):
        position = naive.random_position(seed, most_side=5)
        board = naive.to_board(position)
        next(reach.search(board), None)
        path = finish(reach.search(board))
        assert bool(path) == naive.clearable(position) != reach.refutes(board), seed
        if path:
            cleared += 1
            check_path(board, path)
    assert 100 < cleared < 500


def test_a_board_and_its_mirror_image_share_one_proof():
    for seed in range(20):
        board = deal(seed, rows=4, columns=8)
        board = board.take(*board.groups()[0][0])
        images = board, Board(columns_of(board)[::-1])
        for one, other in (images, images[::-1]):
            reach = Reach(MEMORY)
            path = finish(reach.search(one))
            assert bool(path) == naive.clearable(position_of(one)) != reach.refutes(other), seed
            if path:
                check_path(one, path)


def test_a_cancelled_search_is_not_done_again():
    deals = (deal(seed, rows=6, columns=12) for seed in itertools.count())
    board = next(board for board in deals if not finish(Reach(MEMORY).search(board)))
    steps = len(list(Reach(MEMORY).search(board)))
    reach = Reach(MEMORY)
    assert len(list(itertools.islice(reach.search(board), steps // 2))) > 5
    assert len(list(reach.search(board))) < 0.7 * steps


def test_the_solver_goes_on_without_a_diagram_that_outgrows_its_memory():
    board = deal(0, rows=5, columns=7)
    with pytest.raises(FullError):
        finish(Reach(100_000).search(board))
    assert not naive.clearable(position_of(board))
    assert finish(Solver(200_000).search(board)).status == "impossible"
