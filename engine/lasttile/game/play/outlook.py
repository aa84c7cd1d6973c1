"""Whether each position of a full game can be cleared by taking groups, and what to ask next.

A potion starts afresh: nothing proved before it holds after it, nor the other way round.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.attempt import LOST, MET, OPEN, standing_of
from lasttile.game.findings import Findings
from lasttile.game.goals import ClearBoard
from lasttile.game.inquiry import SECONDS, worth_asking
from lasttile.game.messages import Question
from lasttile.game.verdict import UNKNOWN
from lasttile.same.board import key_of
from lasttile.same.proofs import EVERY_LINE_STICKS, Proof, cheap_proof

if TYPE_CHECKING:
    from lasttile.game.play.game import Turn
    from lasttile.same.step import Step

QUICK_SECONDS = 1.5

_GOAL = ClearBoard()


class Outlook:
    def __init__(self) -> None:
        self.findings = Findings(_GOAL)
        self._plainly_lost: dict[str, bool] = {}

    def standings(self, turns: list[Turn]) -> list[str]:
        """OPEN, MET, LOST or UNKNOWN for each turn."""
        standings: list[str] = []
        for turn in turns:
            inherits_loss = turn.step.before and standings[-1] == LOST
            standings.append(LOST if inherits_loss else self._own_standing(turn.step))
        for index in range(len(turns) - 1, 0, -1):
            if turns[index].step.before and standings[index] in (OPEN, MET):
                standings[index - 1] = OPEN
        return standings

    def question_about(self, step: Step, seconds: float) -> Question | None:
        worth = worth_asking(self.findings.about(step), seconds)
        return Question(_GOAL, step, None, seconds) if worth else None

    def question_to_narrow(
        self, turns: list[Turn], standings: list[str], seconds: float = SECONDS
    ) -> Question | None:
        """Bisect each undecided run with quick looks, then take a long look at its two ends."""
        runs = _undecided_runs(turns, standings)
        for run in reversed(runs):
            fresh = [step for step in run if worth_asking(self.findings.about(step), QUICK_SECONDS)]
            if fresh:
                return Question(_GOAL, fresh[len(fresh) // 2], None, QUICK_SECONDS)
        for run in reversed(runs):
            question = self.question_about(run[-1], seconds) or self.question_about(run[0], seconds)
            if question:
                return question
        return None

    def _own_standing(self, step: Step) -> str:
        if not step.board.width:
            return MET
        standing = standing_of(self.findings.about(step))
        if standing != UNKNOWN:
            return standing
        key = key_of(step.board)
        if key not in self._plainly_lost:
            self._plainly_lost[key] = cheap_proof(step.board) is not None
        return LOST if self._plainly_lost[key] else UNKNOWN


def why_lost(step: Step) -> Proof:
    return cheap_proof(step.board) or Proof(EVERY_LINE_STICKS)


def last_open(standings: list[str]) -> int | None:
    indexes = [index for index, standing in enumerate(standings) if standing in (OPEN, MET)]
    return indexes[-1] if indexes else None


def _undecided_runs(turns: list[Turn], standings: list[str]) -> list[list[Step]]:
    runs: list[list[Step]] = []
    for turn, standing in zip(turns, standings):
        if standing == UNKNOWN:
            if not runs or runs[-1][-1] is not turn.step.before:
                runs.append([])
            runs[-1].append(turn.step)
    return runs
