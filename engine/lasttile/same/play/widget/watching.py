"""The mode in which the computer plays the reader's deal, and searches between its moves."""

from __future__ import annotations

from lasttile.same.play.best_line import BestLine, BestLineQuestion
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.view.commentary import watch_notice
from lasttile.same.play.view.screen import WATCH
from lasttile.same.play.watch import ComputersGame
from lasttile.same.play.widget.display import Display
from lasttile.same.play.widget.viewing import Viewing
from lasttile.same.rules.board import Cell
from lasttile.ui.view.card import Scene

_SEARCHING = 0.45  # the share of a move's time before its group is lit


class Watching(Viewing):
    name = WATCH

    def __init__(self, display: Display, current: CurrentGame) -> None:
        coach = current.coach
        self._computer = ComputersGame(current.game.deal, coach.analysis, coach.is_for_points)
        super().__init__(display, current, self._computer.game)
        self.running = True
        if self._computer.line:
            current.note_advice()

    @property
    def reach(self) -> int:
        return self.last + len(self._computer.line)

    @property
    def at_end(self) -> bool:
        return self.index == self.last and self.game.state.over

    def next_move(self) -> Cell | None:
        return super().next_move() if self.index < self.last else self._computer.choose_move()

    def go_to(self, index: int) -> None:
        self._computer.play_to(index)
        super().go_to(min(index, self.last))

    def next_question(self) -> BestLineQuestion | None:
        return self._computer.next_question(self.move_ms * _SEARCHING / 1000)

    def record(self, question: BestLineQuestion, answer: BestLine) -> None:
        self._computer.record(question, answer)
        if not self.last:
            self.current.note_advice()
            self.announce_change()
            self._run(self.running)  # so that there is time to read the first plan

    def commentary(self) -> Scene:
        return Scene(watch_notice(self._computer, self.index, self.current.game.score))
