"""The computer's game on a deal. It plays a known clear plan by plan, and otherwise for points."""

from __future__ import annotations

from lasttile.same.analysis.analysis import Analysis
from lasttile.same.analysis.hints import MOVE, Hint, Hints
from lasttile.same.play.best_line import BestLine, BestLineQuestion, BestLines
from lasttile.same.play.game import Deal, FullGame
from lasttile.same.rules.board import Cell

OPENING_SECONDS = 6


class ComputersGame:
    """`game` holds the moves that it has made so far."""

    def __init__(self, dealt: Deal, analysis: Analysis, for_points: bool) -> None:
        self.game = FullGame(dealt)
        self.best_line: BestLine | None = None
        self._for_points = for_points
        self._hints = Hints(analysis)
        self._best_lines = BestLines(analysis)
        self._plan_starts: list[int] = []
        self._searched = -1  # the latest index that has had its search

    @property
    def line(self) -> list[Cell]:
        """The moves that it means to make. Empty while it is still thinking."""
        moves = self.best_line.moves if self.best_line else []
        return self._clearing_line() or [move[0] for move in moves]

    def hint_at(self, index: int) -> Hint | None:
        """The plan behind the move from this state. Moves that were skipped over have none."""
        state = self.game.states[index]
        hint = self._hints.shown(state)
        if state is self.game.state and self._clearing_line():
            if not hint:
                self._plan_starts.append(index)
            while not (hint and hint.step == MOVE):
                hint = self._hints.more(state)
        if hint and hint.move and state is not self.game.state:
            return hint if hint.move in self.game.cells_played(index + 1) else None
        return hint if hint and hint.move else None

    def plan_number(self, index: int) -> int:
        return len([start for start in self._plan_starts if start <= index])

    def choose_move(self) -> Cell | None:
        """From now on, no search changes its next move."""
        line = self.line
        if line:
            self._searched = self.game.history.index
        return line[0] if line else None

    def play_to(self, index: int) -> None:
        """Or as far as it knows its moves."""
        while self.game.history.index < index and self.line:
            self.game.take(self.line[0])
            self.best_line = self._best_lines.line_for(self.game.state)

    def next_question(self, seconds: float) -> BestLineQuestion | None:
        """`seconds` is the time that there is between two moves."""
        state, index = self.game.state, self.game.history.index
        if state.over or self._searched == index or self._clearing_line():
            return None
        seconds = seconds if index else OPENING_SECONDS
        return self._best_lines.question(state, self._for_points, seconds)

    def record(self, question: BestLineQuestion, answer: BestLine) -> None:
        index = self.game.history.index
        if question.state is self.game.state and self._searched < index:
            self._searched = index
            self._best_lines.record(question.state, answer)
            self.best_line = self._best_lines.line_for(question.state)

    def _clearing_line(self) -> list[Cell]:
        return [] if self._for_points else self._hints.line_from(self.game.state)
