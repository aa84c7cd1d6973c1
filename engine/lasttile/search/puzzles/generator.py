"""Tries random boards until one needs the idea, and is as hard as its level asks."""

from __future__ import annotations

import math
from collections.abc import Generator
from dataclasses import dataclass

from lasttile.game.goals import ClearBoard, ReachScore
from lasttile.game.puzzle import ASK_CLEARABLE, ASK_MOVE, LEVELS
from lasttile.same.board import Board
from lasttile.same.deal import SplitMix64
from lasttile.same.score import bonus_total, group_points
from lasttile.search.puzzles.boards import fingerprint, random_board, with_two_swapped
from lasttile.search.puzzles.grading import grade
from lasttile.search.puzzles.ideas import Idea
from lasttile.search.puzzles.survey import Survey, TooManyPositionsError

MOST_POSITIONS = 1500  # keeps the table small and the build quick
_TOLERANCE = 0.2  # of difficulty, either way
_PATIENCE = 0.001  # added to the tolerance for each board tried
_FLAT_SCORES = 0.4  # counts against a harder puzzle on which every winning line is par
_FRESH_BOARD_EVERY = 3  # the other tries vary the nearest miss
_MORE_TILES = 3  # a board has fewer than so many more than its level's
_FEWEST_CHOICES = 3  # in a question
_LEAST_REWARD = 10  # points, for using an idea that is about the score


@dataclass(frozen=True)
class Order:
    """What to look for. `ask` is empty for a puzzle that is played to its goal."""

    idea: Idea
    level: float
    ask: str = ""
    harder_than: float = 0


class PuzzleGenerator:
    """It never gives a board twice, nor one in `known`, even mirrored or with its kinds renamed."""

    def __init__(self, seed: int, known: list[Board]) -> None:
        self._draws = SplitMix64(seed)
        self._seen = set(map(fingerprint, known))

    def search(self, order: Order) -> Generator[None, None, Survey]:
        """Yields after each board tried. It settles for less as it goes, but never on the idea."""
        idea, draws = order.idea, self._draws
        # Settled first, so that the answer is as often no as yes.
        impossible = order.ask == ASK_CLEARABLE and idea.may_be_impossible and draws.next() % 2
        nearest, least_miss = None, math.inf
        tolerance = _TOLERANCE
        while not nearest or least_miss > tolerance:
            yield
            tolerance += _PATIENCE
            if nearest and draws.next() % _FRESH_BOARD_EVERY:
                board = with_two_swapped(nearest.start.board, draws)
            else:
                tiles = round(_at_level(idea.tiles, order.level)) + draws.next() % _MORE_TILES
                board = random_board(idea, tiles, draws)
            survey = None if fingerprint(board) in self._seen else _survey(board, idea)
            if survey and survey.start.winnable != impossible and _suits(survey, order):
                miss = _miss(survey, order)
                if miss <= least_miss:
                    nearest, least_miss = survey, miss
        self._seen.add(fingerprint(nearest.start.board))
        return nearest


def _survey(board: Board, idea: Idea) -> Survey | None:
    """With the goal that the idea calls for, if the board has one and is small enough."""
    try:
        clearing = Survey(board, ClearBoard(), MOST_POSITIONS)
        par = clearing.start.score + clearing.start.most_gain
        if clearing.start.winnable and par <= _most_without_clearing(board):
            return None
        if not idea.for_points:
            return clearing
        without = idea.best_score_without(clearing)
        if without is None or not _most_without_clearing(board) < without <= par - _LEAST_REWARD:
            return None
        return Survey(board, ReachScore(without // 10 * 10 + 10), MOST_POSITIONS)
    except TooManyPositionsError:
        return None


def _most_without_clearing(board: Board) -> int:
    """An upper bound. Above it, the best line that clears is the best line of all."""
    counts = board.counts().values()
    return sum(map(group_points, counts)) + bonus_total(len(counts) - 1)


def _suits(survey: Survey, order: Order) -> bool:
    start = survey.start
    if start.winnable and not start.traps:
        return False
    if order.ask and len(start.moves) < _FEWEST_CHOICES:
        return False
    if order.ask == ASK_MOVE and len(start.safe_moves) != 1:
        return False
    return grade(survey).difficulty > order.harder_than and order.idea.is_needed(survey)


def _miss(survey: Survey, order: Order) -> float:
    wanted = max(_at_level(order.idea.difficulty, order.level), order.harder_than)
    start = survey.start
    wants_stars = order.level >= LEVELS / 2 and not order.ask
    flat = _FLAT_SCORES if wants_stars and start.most_gain == start.least_gain else 0
    return abs(grade(survey).difficulty - wanted) + flat


def _at_level(span: tuple[float, float], level: float) -> float:
    first, last = span
    return first + (last - first) * (level - 1) / (LEVELS - 1)
