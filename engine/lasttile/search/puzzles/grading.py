"""How hard a puzzle is, by measurement."""

from __future__ import annotations

import math
from dataclasses import dataclass

from lasttile.search.puzzles.survey import Survey

_PER_HIDDEN_MOVE = 0.5


@dataclass(frozen=True)
class Grade:
    chance: float  # that random play meets the goal
    lateness: int  # the most moves for which a losing first move can look fine
    difficulty: float


def grade(survey: Survey) -> Grade:
    """Each halving of the chance adds 1. With no chance, each doubling of the search does."""
    start = survey.start
    lateness = max((move.to.longest for move in start.moves if not move.safe), default=0)
    doublings = -math.log2(start.chance) if start.winnable else math.log2(len(survey.positions))
    return Grade(start.chance, lateness, round(doublings + _PER_HIDDEN_MOVE * lateness, 2))
