"""The search's own board, held to the rules."""

import random
from operator import mul

import pytest

from lasttile import Rules, deal, parse_board
from lasttile.same.rules.board import columns_of
from lasttile.same.search.batch import MOST_WEIGHT, Batch, batches
from lasttile.same.search.features import for_clearing, for_scoring
from lasttile.same.search.layout import Layout, tiles_of_kind
from lasttile.same.search.successors import every_group, rounds, stuck

SHAPES = [(1, 1, 1), (1, 17, 2), (17, 1, 2), (3, 8, 3), (7, 8, 5), (9, 19, 5), (8, 9, 9)]
SHAPES += [(15, 15, 2), (2, 40, 4), (40, 3, 8)]


def random_game(rows, columns, kinds, seed=0, least=2):
    draw = random.Random(seed)
    boards = [deal(seed, rows=rows, columns=columns, kinds=kinds, rules=Rules(least))]
    while groups := boards[-1].groups():
        boards.append(boards[-1].take(*draw.choice(groups)[0]))
    return boards


def check_successors(layout, boards, only_hopeful):
    keys = [layout.key(board) for board in boards]
    found = [[] for _ in boards]
    for start, batch in batches(layout, keys):
        for taken in rounds(batch, only_hopeful):
            for key, size, parent in zip(
                taken.keys, taken.sizes(), taken.parents(start), strict=True
            ):
                found[parent].append((key, size, *layout.moves([keys[parent], key])))
    for board, successors in zip(boards, found, strict=True):
        children = [(board.take(*group[0]), group) for group in board.groups()]
        assert successors == [
            (layout.key(child), len(group), group[0])
            for child, group in children
            if not (only_hopeful and any(n < layout.min_group for n in child.counts().values()))
        ]


@pytest.mark.parametrize("only_hopeful", [False, True])
@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_successors_are_those_of_the_rules(shape, only_hopeful):
    for seed in range(6):
        boards = random_game(*shape, seed)
        layout = Layout(boards[0])
        check_successors(layout, boards, only_hopeful)
        # Alone, late positions get narrower slots.
        check_successors(layout, boards[-4:], only_hopeful)


@pytest.mark.parametrize("least", [3, 4, 5, 7, 20])
@pytest.mark.parametrize(
    "shape", [(1, 30, 2), (30, 1, 2), (9, 19, 3), (15, 15, 2), (12, 9, 9)], ids=str
)
def test_successors_with_a_larger_smallest_group(shape, least):
    for seed in range(4):
        boards = random_game(*shape, seed, least)
        layout = Layout(boards[0])
        check_successors(layout, boards, only_hopeful=seed % 2)
        batch = Batch(layout, [layout.key(board) for board in boards])
        assert list(map(bool, stuck(batch))) == [board.over for board in boards]


def test_successors_on_the_largest_board():
    boards = random_game(40, 40, 9)
    check_successors(Layout(boards[0]), boards[::40], only_hopeful=False)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_keys_read_back_and_stuck_means_over(shape):
    boards = random_game(*shape)
    layout = Layout(boards[0])
    keys = [layout.key(board) for board in boards]
    assert [layout.board(key) for key in keys] == boards
    assert [layout.tiles(key) for key in keys] == [board.tiles_left for board in boards]
    assert list(map(bool, stuck(Batch(layout, keys)))) == [board.over for board in boards]


@pytest.mark.parametrize("weight", [MOST_WEIGHT, -MOST_WEIGHT])
def test_the_heaviest_weights_do_not_overflow(weight):
    board = deal(0, rows=40, columns=40, kinds=1)
    layout = Layout(board)
    batch = Batch(layout, [layout.key(board)] * 3)
    assert batch.weighted_count([tiles_of_kind(batch.planes, 1)], [weight]) == [1600 * weight] * 3


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_a_weighted_count_is_the_sum_of_its_counts(shape):
    boards, draw = [board for board in random_game(*shape) if board.tiles_left], random.Random(0)
    layout = Layout(boards[0])
    batch = Batch(layout, [layout.key(board) for board in boards])
    masks = list(for_clearing(batch, 1).masks.values())
    weights = [draw.randint(-70, 70) for _ in masks]
    counts = zip(*map(batch.count, masks), strict=True)
    assert batch.weighted_count(masks, weights) == [sum(map(mul, row, weights)) for row in counts]


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_the_tiles_under_kept_tiles_are_counted_column_by_column(shape):
    boards = [board for board in random_game(*shape) if board.tiles_left]
    layout = Layout(boards[0])
    batch = Batch(layout, [layout.key(board) for board in boards])
    assert batch.count(for_scoring(batch, 1).masks["tiles under kept tiles"]) == [
        sum(len(column[: column.rfind("1") + 1].replace("1", "")) for column in columns_of(board))
        for board in boards
    ]


def test_a_spared_kind_is_taken_only_where_there_is_nothing_else():
    boards = [parse_board(text) for text in ("112233", "1121", "2211")]
    layout = Layout(boards[0])
    batch = Batch(layout, [layout.key(board) for board in boards])
    firsts, seconds = every_group(batch, spared_kind=1)
    assert batch.count(firsts & tiles_of_kind(batch.planes, 1)) == [0, 2, 0]
    assert batch.count(seconds) == [2, 0, 0]


@pytest.mark.parametrize("features", [for_clearing, for_scoring])
@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("least", [2, 3])
def test_features_do_not_depend_on_the_rest_of_the_batch(shape, features, least):
    boards = [board for board in random_game(*shape, least=least) if board.tiles_left]
    layout = Layout(boards[0])

    def counted(some):
        batch = Batch(layout, [layout.key(board) for board in some])
        masks = features(batch, 1).masks
        return list(zip(*map(batch.count, masks.values()), strict=True))

    assert counted(boards) == [row for board in boards for row in counted([board])]
