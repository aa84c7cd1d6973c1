"""What the page and the solver's worker say to each other.

A question is a JSON list that starts with the name of the worker's job for it.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from lasttile.game.findings import Finding
from lasttile.game.goals import GOALS
from lasttile.same.board import board_from_key, key_of
from lasttile.same.moves import format_moves, parse_moves
from lasttile.same.step import Step

if TYPE_CHECKING:
    from lasttile.game.goals import Goal
    from lasttile.game.verdict import Verdict
    from lasttile.same.board import Cell

# Sent in place of a question, and given in place of the answer to one that was overtaken.
NOTHING = ""
JUDGE = "judge"


class Question:
    """Can the goal be met from `step`, or from where `move` leads?"""

    def __init__(self, goal: Goal, step: Step, move: Cell | None, seconds: float) -> None:
        self.goal = goal
        self.step = step
        self.move = move
        self.seconds = seconds

    def to_json(self) -> str:
        goal, position = self.goal, pack_step(self.step)
        return json.dumps([JUDGE, goal.name, goal.target, position, self.move, self.seconds])

    @classmethod
    def from_json(cls, text: str) -> Question:
        _, name, target, position, move, seconds = json.loads(text)
        step = unpack_step(position)
        return cls(GOALS[name](target), step, (move[0], move[1]) if move else None, seconds)

    def read_answer(self, text: str) -> Finding:
        status, _, line = text.partition(" ")
        return Finding(status, parse_moves(line), self.seconds)


def pack_step(step: Step) -> tuple[str, int, int]:
    return key_of(step.board), step.points, step.kinds_at_start


def unpack_step(position: tuple[str, int, int]) -> Step:
    key, points, kinds_at_start = position
    return Step.resumed(board_from_key(key), points, kinds_at_start)


def write_answer(verdict: Verdict) -> str:
    return verdict.status + " " + format_moves(verdict.moves)
