import itertools
import math
from collections import Counter

import pytest

from lasttile import Game, Rules, deal, parse_board, solve
from lasttile.same.rules.board import columns_of
from lasttile.same.search.knowledge import Refuted
from lasttile.same.search.layout import Layout
from lasttile.same.search.proof import prove
from lasttile.same.search.solver import Solver
from tests.search.steps import finish
from tests.support import naive
from tests.support.thorough import sampled

# How many one-line boards of each length can be cleared: OEIS A035615, A035617, A065237, A065238.
OEIS = {
    2: [1, 0, 2, 2, 6, 12, 26, 58, 126, 278, 602, 1300, 2774, 5878],
    3: [1, 0, 3, 3, 15, 33, 105, 297, 879, 2631, 7833],
    4: [1, 0, 4, 4, 28, 64, 268, 844, 3100, 10876],
    5: [1, 0, 5, 5, 45, 105, 545, 1825, 7965, 30845],
}


def clears(board, moves):
    game = Game(board)
    for move in moves:
        game.take(*move)
    return game.board.tiles_left == 0


def patterns(length, kinds):
    """Every line up to a renaming of its kinds."""
    lines = [[]]
    for _ in range(length):
        lines = [
            [*line, kind]
            for line in lines
            for kind in range(1, min(kinds, max(line, default=0) + 1) + 1)
        ]
    return lines


@pytest.mark.parametrize("joint", ["", "/"], ids=["rows", "columns"])
@pytest.mark.parametrize("kinds", sampled(OEIS, 4))
@pytest.mark.slow
def test_the_oeis_counts(kinds, joint):
    counts = [
        sum(
            math.perm(kinds, len(set(line)))
            for line in patterns(length, kinds)
            if solve(parse_board(joint.join(map(str, line)) or ".")).status == "clearable"
        )
        for length in range(len(OEIS[kinds]))
    ]
    assert counts == OEIS[kinds]


def test_it_agrees_with_brute_force():
    seen = Counter()
    for seed in range(4000):
        position = naive.random_position(seed)
        board = naive.to_board(position)
        verdict = solve(board)
        assert verdict.status == ("clearable" if naive.clearable(position) else "impossible"), seed
        assert clears(board, verdict.moves) == (verdict.status == "clearable")
        seen[verdict.reason] += 1
    assert seen["this line clears the board"] > 500
    assert seen["whatever you take, you get stuck"] > 300


def test_the_proof_alone_agrees_with_brute_force_on_wide_boards_even_as_it_forgets():
    for seed in range(150):
        board = deal(seed, rows=2 + seed % 2, columns=9, kinds=3 + seed % 3 // 2)
        position = tuple(
            tuple(board.kind_at(column, row) for row in range(board.height)) for column in range(9)
        )
        layout = Layout(board)
        steps = prove(layout, layout.key(board), Refuted(0), 20_000 if seed % 5 else 10**7)
        path = finish(steps)
        assert bool(path) == naive.clearable(position), seed
        assert not path or clears(board, layout.moves(path))


@pytest.mark.parametrize("least", [3, 4, 5])
def test_each_proof_agrees_with_brute_force_on_larger_groups(least):
    solver, cleared = Solver(), 0
    for seed in range(120):
        kinds = 2 + (least == 3 and seed % 2)
        board = deal(seed, rows=3 + seed % 2, columns=8, kinds=kinds, rules=Rules(least))
        position = tuple(tuple(map(int, column)) for column in columns_of(board))
        layout = Layout(board)
        path = finish(prove(layout, layout.key(board), Refuted(0), 10**7))
        found = finish(solver.search(board))
        assert bool(path) == (found.status == "clearable") == naive.clearable(position, least), seed
        assert not path or (clears(board, layout.moves(path)) and clears(board, found.moves))
        cleared += bool(path)
    assert 5 < cleared < 115


def test_what_a_solver_learns_of_one_smallest_group_is_not_used_for_another():
    solver = Solver()
    pairs, threes = (parse_board("111221122", rules=Rules(least)) for least in (2, 3))
    waiting = solver.search(threes)
    next(waiting)
    assert finish(solver.search(pairs)).status == "clearable"
    assert solver.known(threes) is None
    assert finish(waiting).status == "impossible"
    assert solver.known(pairs).status == "clearable"
    assert finish(solver.search(threes)).status == "impossible"
    assert solver.known(pairs) is None


def test_it_agrees_with_brute_force_on_every_two_kind_board_of_three_by_three():
    for position in itertools.product(itertools.product((1, 2), repeat=3), repeat=3):
        assert (solve(naive.to_board(position)).status == "clearable") == naive.clearable(position)


@pytest.mark.parametrize(
    "text", ["2313/1312/3323/3321", "1212/3231/1323/2232", "2122/3121/2133/3313"]
)
def test_boards_that_an_unsound_cut_would_reject(text):
    assert clears(parse_board(text), solve(parse_board(text)).moves)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("122", "one frog is left, and it has no partner"),
        ("922", "one kind-9 tile is left, and it has no partner"),
        ("1212", "no moves are left"),
        ("11212", "whatever you take, you get stuck"),
    ],
)
def test_reasons(text, reason):
    verdict = solve(parse_board(text))
    assert (verdict.status, verdict.reason, verdict.moves) == ("impossible", reason, [])


def test_out_of_time_is_unknown():
    verdict = solve(deal(1, rows=40, columns=40, kinds=9), seconds=0.01)
    assert (verdict.status, verdict.moves) == ("unknown", [])
