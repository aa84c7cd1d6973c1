"""Finds where a finished game lost its clear, and offers another go from there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.attempt import LOST, OPEN, VERDICTS
from lasttile.game.findings import Finding
from lasttile.game.inquiry import SECONDS
from lasttile.game.play.outlook import last_open
from lasttile.game.verdict import THINKING, UNKNOWN
from lasttile.view.play import commentary, remarks
from lasttile.view.play.screen import REVIEW
from lasttile.widget.play.mode import SECONDS_ON_REQUEST, Advice
from lasttile.widget.play.viewing import Viewing

if TYPE_CHECKING:
    from lasttile.game.messages import Question
    from lasttile.game.play.game import FullGame
    from lasttile.game.play.outlook import Outlook
    from lasttile.game.play.plan import Plan, PlanQuestion
    from lasttile.widget.play.screen import Screen


class Reviewing(Viewing):
    name = REVIEW

    def __init__(self, screen: Screen, game: FullGame, outlook: Outlook) -> None:
        super().__init__(screen, game, len(game.turns) - 1, running=False)
        self._outlook = outlook
        self._standings = outlook.standings(game.turns)
        self._seconds = SECONDS
        self._steered = False
        self.index = self._turning_point()
        screen.games.ledger.note_hinted(game.deal)

    def act(self, action: str) -> None:
        if action == "practise":
            if not self.game.turns[self.index].over:
                self.screen.games.practise(self.game.deal, self.game.turns[self.index].line)
        elif action == "think":
            self._seconds = SECONDS_ON_REQUEST
            self.refresh()
        else:
            self._steered = True
            super().act(action)

    def place_words(self) -> str:
        return f"{super().place_words()}; {commentary.STANDINGS[self._standings[self.index]]}"

    def next_question(self) -> Question | None:
        return self._outlook.question_to_narrow(self.game.turns, self._standings, self._seconds)

    def take_in(self, question: Question | PlanQuestion, answer: Finding | Plan) -> None:
        if isinstance(answer, Finding):
            self._outlook.findings.record(question.step, None, answer)
        self._standings = self._outlook.standings(self.game.turns)
        if not self._steered and self.index != self._turning_point():
            self.go_to(self._turning_point())

    def advice(self) -> Advice:
        turns, standings, index = self.game.turns, self._standings, self.index
        self.screen.panel.fill({"strip": commentary.strip_html(standings)})
        self.screen.panel.enable_button("practise", not turns[index].over)
        advice = Advice(commentary.review_words(turns, standings, self.thinking))
        if index != self._turning_point() or self.thinking:
            where = f"After move {index}" if index else "The deal"
            advice.words += f" {where}: {commentary.STANDINGS[standings[index]]}."
        if UNKNOWN in standings and not self.thinking and self._seconds == SECONDS:
            advice.offer = remarks.THINK_LONGER
        is_pending = self.thinking and standings[index] == UNKNOWN
        advice.verdict = THINKING if is_pending else VERDICTS[standings[index]]
        if standings[index : index + 2] == [OPEN, LOST]:
            loser = turns[index + 1]
            advice.flags["lt-loses"] = [loser.potion_at] if loser.potion_at else loser.step.group
        return advice

    def _turning_point(self) -> int:
        alive = last_open(self._standings)
        return self.last if alive is None else alive
