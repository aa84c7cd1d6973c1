"""The hints and the coach, for one game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.attempt import LOST, OPEN
from lasttile.game.findings import Finding
from lasttile.game.inquiry import SECONDS
from lasttile.game.play.ledger import COACH, HINTS
from lasttile.game.play.outlook import Outlook, last_open, why_lost
from lasttile.game.play.plan import Plan, PlanQuestion
from lasttile.game.verdict import CLEARABLE, IMPOSSIBLE, THINKING, UNKNOWN
from lasttile.same.board import key_of
from lasttile.view.play import remarks
from lasttile.widget.play.mode import Advice

if TYPE_CHECKING:
    from lasttile.game.messages import Question
    from lasttile.game.play.game import Turn
    from lasttile.game.play.ledger import Sitting
    from lasttile.same.step import Step

HINT_SECONDS = 2


class Counsel:
    def __init__(self, sitting: Sitting, outlook: Outlook) -> None:
        self.outlook = outlook
        self.seconds = SECONDS
        self._sitting = sitting
        self._plans: dict[str, Plan] = {}
        self._standings: list[str] = []

    @property
    def moves_back(self) -> int:
        """To the last position known to be clearable that undo can reach."""
        alive = last_open(self._standings)
        return 0 if alive is None else len(self._standings) - 1 - alive

    def next_question(self) -> Question | PlanQuestion | None:
        """A hint first: it is quick, and its line often settles the coach's question too."""
        options, now = self._sitting.options, self._sitting.game.now
        turns = self._since_last_potion() if COACH in options else []
        self._standings = self.outlook.standings(turns)
        if HINTS in options and not now.over and not self._plan_for(now.step):
            return PlanQuestion(now.step, HINT_SECONDS)
        if not turns or now.over:
            return None
        if self._standings[-1] == LOST:
            return self.outlook.question_to_narrow(turns, self._standings)
        is_undecided = self._standings[-1] == UNKNOWN
        return self.outlook.question_about(now.step, self.seconds) if is_undecided else None

    def take_in(self, step: Step, answer: Finding | Plan) -> None:
        if isinstance(answer, Plan):
            self._plans[key_of(step.board)] = answer
            if answer.cleared:
                self.take_in(step, Finding(CLEARABLE, [cell for cell, _, _ in answer.moves]))
        else:
            self.outlook.findings.record(step, None, answer)

    def advice(self, thinking: bool, paused: bool) -> Advice:
        advice, game = Advice(), self._sitting.game
        step = game.now.step
        if self._standings and step.board.width:
            self._coach(advice, self._standings[-1], thinking)
        if HINTS in self._sitting.options and not game.now.over:
            plan = self._plan_for(step) if paused else None
            if plan:
                (column, row), _, _ = plan.moves[0]
                advice.flags["lt-next"] = step.board.group_at(column, row)
                advice.kind_to_save = remarks.saved_kind(plan)
            if not advice.warns:
                hint = remarks.hint_words(plan) if plan else remarks.HINT_COMING
                advice.words = (advice.words + " " + hint).strip()
        return advice

    def _coach(self, advice: Advice, standing: str, thinking: bool) -> None:
        game = self._sitting.game
        advice.words = remarks.coach_words(game, standing, thinking)
        if standing == OPEN:
            advice.verdict = CLEARABLE
        elif standing == LOST:
            advice.verdict, advice.warns = IMPOSSIBLE, True
            advice.flags["lt-marked"] = [] if game.now.over else why_lost(game.now.step).cells
            if self.moves_back and not thinking:  # or it might cost more than it need
                advice.offer = remarks.way_back_html(self.moves_back)
        else:
            advice.verdict = THINKING if thinking else UNKNOWN
            advice.offer = remarks.THINK_LONGER * (not thinking and self.seconds == SECONDS)

    def _plan_for(self, step: Step) -> Plan | None:
        """A player who follows a hint gets the next one with no search."""
        key = key_of(step.board)
        earlier = self._plans.get(key_of(step.before.board)) if step.before else None
        inherited = earlier.after(step) if earlier else None
        if inherited and key not in self._plans:
            self._plans[key] = inherited
        return self._plans.get(key)

    def _since_last_potion(self) -> list[Turn]:
        turns = self._sitting.game.turns
        return [turn for turn in turns if turn.potions == turns[-1].potions]
