"""Random boards to try, and a name that a board shares with all its disguises."""

import math
from dataclasses import dataclass
from typing import TypeVar

from lasttile.same.puzzles.ideas import Idea
from lasttile.same.rules.board import Board, board_from_key, key_of
from lasttile.same.rules.deal import SplitMix64
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.same.rules.rules import DEFAULT_RULES, Rules

Item = TypeVar("Item")

# What fits the narrowest phone.
_MOST_COLUMNS = 7
_LONGEST_ROW = 11
_TALLEST_COLUMN = 9
_GROUPS_PER_KIND = 3  # of the smallest size
_WIDEST = 8  # of a grown board


@dataclass(frozen=True)
class Frame:
    """A full board of so many rows and columns, with so many kinds. 0 leaves it open."""

    rows: int = 0
    columns: int = 0
    kinds: int = 0
    rules: Rules = DEFAULT_RULES

    @property
    def tiles(self) -> int:
        return self.rows * self.columns


ANY_FRAME = Frame()


def random_board(idea: Idea, tiles: int, draws: SplitMix64, frame: Frame = ANY_FRAME) -> Board:
    """Every kind on it has enough tiles for a group. `tiles` is for rules that take pairs."""
    least = frame.rules.min_group
    tiles = frame.tiles or tiles * least // 2
    for_its_size = 2 + (tiles - draws.next() % 4) // (_GROUPS_PER_KIND * least)
    usual = idea.kinds or max(2, min(for_its_size, len(KIND_NAMES) - idea.lopsided))
    kinds = frame.kinds or min(usual, len(KIND_NAMES))
    palette = _shuffled([str(kind + 1) for kind in range(len(KIND_NAMES))], draws)[:kinds]
    odds = palette + palette[:1] if idea.lopsided else palette
    extra = [odds[draws.next() % len(odds)] for _ in range(tiles - least * kinds)]
    stock = _shuffled(palette * least + extra, draws)
    columns = []
    for height in [frame.rows] * frame.columns or _heights(len(stock), idea.in_one_line, draws):
        columns.append("".join(stock[:height]))
        del stock[:height]
    return Board(columns, frame.rules)


def with_two_swapped(board: Board, draws: SplitMix64) -> Board:
    key = list(key_of(board))
    first, second, *_ = _shuffled([at for at, mark in enumerate(key) if mark != "-"], draws)
    key[first], key[second] = key[second], key[first]
    return board_from_key("".join(key), board.rules)


def board_to_grow(tiles: int, draws: SplitMix64, frame: Frame = ANY_FRAME) -> Board:
    """One row of groups, as wide as a board of so many tiles should be."""
    width = frame.columns or min(_WIDEST, math.ceil(math.sqrt(tiles)))
    kinds = _shuffled([str(kind + 1) for kind in range(frame.kinds or len(KIND_NAMES))], draws)
    least = frame.rules.min_group
    places = [min(column, width - least) // least for column in range(width)]
    return Board([kinds[place % len(kinds)] for place in places], frame.rules)


def with_group_added(board: Board, size: int, draws: SplitMix64, frame: Frame = ANY_FRAME) -> Board:
    """A move played backwards: tiles of one kind, pushed in at a low column and those beside it."""
    columns = key_of(board).split("-")
    lowest = min(_shuffled(list(range(board.width)), draws), key=lambda at: len(columns[at]))
    row = draws.next() % (len(columns[lowest]) + 1)
    counts = board.counts()
    kinds = _shuffled(list(range(1, (frame.kinds or len(KIND_NAMES)) + 1)), draws)
    kind = str(min(kinds[:2], key=lambda each: counts.get(each, 0)))  # keeps the kinds level
    near = [at for at in (lowest - 1, lowest, lowest + 1) if 0 <= at < board.width]
    near = [at for at in near if len(columns[at]) <= len(columns[lowest]) + 1]
    for at in [lowest] + [near[draws.next() % len(near)] for _ in range(size - 1)]:
        columns[at] = columns[at][:row] + kind + columns[at][row:]
    return Board(columns, board.rules)


def fingerprint(board: Board) -> str:
    """The same for a board in a mirror, or with its kinds renamed: those are the same puzzle."""
    columns = key_of(board).lstrip("-").split("-")
    if len(columns) == 1:
        columns = list(columns[0])  # one column plays just as one row does
    return min(_renamed("-".join(side)) for side in (columns, columns[::-1]))


def _renamed(key: str) -> str:
    in_order = "".join(dict.fromkeys(key.replace("-", "")))
    return key.translate(str.maketrans(in_order, "123456789"[: len(in_order)]))


def _heights(tiles: int, in_one_line: bool, draws: SplitMix64) -> list[int]:
    if in_one_line and tiles <= _TALLEST_COLUMN and draws.next() % 2:
        return [tiles]
    if in_one_line:
        return [1] * min(tiles, _LONGEST_ROW)
    width = min(_MOST_COLUMNS, round(math.sqrt(tiles)) + draws.next() % 2)
    heights = [tiles // width] * width
    for column in _shuffled(list(range(width)), draws)[: tiles % width]:
        heights[column] += 1
    return heights


def _shuffled(items: list[Item], draws: SplitMix64) -> list[Item]:
    return sorted(items, key=lambda _: draws.next())
