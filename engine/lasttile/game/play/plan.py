"""The computer player's line from a position: behind hints and "Watch it play"."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from lasttile.game.messages import pack_step, unpack_step

if TYPE_CHECKING:
    from lasttile.same.board import Cell
    from lasttile.same.step import Step

    Move = tuple[Cell, int, int]  # with the kind and the size of its group

PLAN = "plan"


class Plan:
    """`score` is where the game ends if it follows these moves, before undos and potions."""

    def __init__(self, moves: list[Move], cleared: bool, score: int) -> None:
        self.moves = moves
        self.cleared = cleared
        self.score = score

    @classmethod
    def along(cls, step: Step, line: list[Cell]) -> Plan:
        moves = []
        for column, row in line:
            kind = step.board.kind_at(column, row)
            step = step.take(column, row)
            moves.append(((column, row), kind, len(step.group)))
        return cls(moves, not step.board.width, step.score)

    @property
    def biggest(self) -> int:
        """The place of the line's biggest group: its kind is the one being saved."""
        sizes = [size for _, _, size in self.moves]
        return sizes.index(max(sizes))

    def beats(self, other: Plan | None) -> bool:
        return not other or (self.cleared, self.score) > (other.cleared, other.score)

    def after(self, step: Step) -> Plan | None:
        """What is left of it once `step` is played, unless that leaves the line."""
        if len(self.moves) > 1 and self.moves[0][0] in step.group:
            return Plan(self.moves[1:], self.cleared, self.score)
        return None

    def to_json(self) -> str:
        return json.dumps([self.moves, self.cleared, self.score])


class PlanQuestion:
    """What is the best line from `step`, which has a move?"""

    def __init__(self, step: Step, seconds: float) -> None:
        self.step = step
        self.seconds = seconds

    def to_json(self) -> str:
        return json.dumps([PLAN, pack_step(self.step), self.seconds])

    @classmethod
    def from_json(cls, text: str) -> PlanQuestion:
        _, position, seconds = json.loads(text)
        return cls(unpack_step(position), seconds)

    def read_answer(self, text: str) -> Plan:
        moves, cleared, score = json.loads(text)
        return Plan(
            [((cell[0], cell[1]), kind, size) for cell, kind, size in moves], cleared, score
        )
