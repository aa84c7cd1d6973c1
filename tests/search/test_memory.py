"""What a solver keeps between questions, and the cap on it."""

import itertools
import random
import tracemalloc

import pytest

from lasttile import deal, solve
from lasttile.same.rules.proofs import cheap_proof
from lasttile.same.search.player import Player
from lasttile.same.search.solver import Solver, search_for_clear
from tests.search.steps import finish
from tests.support import naive


def check(verdict, position):
    assert verdict.status == ("clearable" if naive.clearable(position) else "impossible")
    board = naive.to_board(position)
    for move in verdict.moves:
        board = board.take(*move)
    assert (board.tiles_left == 0) == naive.clearable(position)


def test_every_position_along_a_line_is_known():
    solver, board = Solver(), deal(0, kinds=4)
    assert solver.known(board) is None
    moves = finish(solver.search(board)).moves
    assert moves
    for played, move in enumerate(moves):
        assert solver.known(board).moves == moves[played:]
        board = board.take(*move)


@pytest.mark.parametrize(("rows", "columns"), [(6, 6), (6, 7), (3, 13), (2, 20)])
def test_a_proof_reaches_every_position_though_it_skips_moves(rows, columns):
    deals = (deal(seed, rows=rows, columns=columns) for seed in range(100))
    unproved = (board for board in deals if not cheap_proof(board))
    board = next(board for board in unproved if solve(board, 600).status == "impossible")
    solver = Solver()
    finish(solver.search(board))
    reached = {board}
    while reached:
        assert {solver.known(board).status for board in reached} == {"impossible"}
        reached = {board.take(*group[0]) for board in reached for group in board.groups()}


@pytest.mark.parametrize("memory_bytes", [20_000, 10_000_000])
def test_one_solver_stays_right_through_games_abandoned_searches_and_forgetting(memory_bytes):
    solver, draw = Solver(memory_bytes), random.Random(0)
    paused, recalled = [], 0
    for seed in range(250):
        position = naive.random_position(seed, most_side=5)
        while groups := naive.groups(position):
            board = naive.to_board(position)
            steps = solver.search(board)
            if len(list(itertools.islice(steps, wanted := draw.randrange(12)))) == wanted:
                paused.append((steps, position))
            if verdict := solver.known(board):
                recalled += 1
                check(verdict, position)
            if draw.random() < 0.5:
                check(finish(solver.search(board)), position)
            position = naive.take(position, draw.choice(groups))
    assert min(recalled, len(paused)) > 100
    for steps, position in paused[::5]:
        check(finish(steps), position)


@pytest.mark.parametrize("shape", [(9, 9, 7), (40, 40, 9)], ids=str)
@pytest.mark.parametrize("searcher", ["solver", "player"])
@pytest.mark.slow
def test_the_memory_cap_holds(searcher, shape):
    cap = 3_000_000
    board = deal(3, rows=shape[0], columns=shape[1], kinds=shape[2])
    tracemalloc.start()
    try:
        steps = Solver(cap).search(board) if searcher == "solver" else Player(board, cap).search()
        taken = sum(1 for _ in itertools.islice(steps, 2500))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert taken == 2500
    assert peak < cap


def test_a_budget_of_positions_gives_the_same_answer_each_time():
    first, second = (search_for_clear(deal(1, kinds=4), positions=500_000) for _ in range(2))
    assert first.moves == second.moves != []
    assert search_for_clear(deal(1, kinds=4), positions=100).status == "unknown"
