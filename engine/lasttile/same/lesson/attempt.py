"""A reader's go at a SameGame lesson."""

from __future__ import annotations

from lasttile.core.attempt import Attempt, Prompter
from lasttile.core.history import History
from lasttile.core.verdict import LOST, MET, OPEN, VERDICTS
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.analysis.hints import Hints
from lasttile.same.analysis.loss import Loss
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.rules.board import Board, Cell, Group, key_of
from lasttile.same.rules.causes import landed, origins
from lasttile.same.rules.moves import parse_moves
from lasttile.same.rules.state import GameState


class SameAttempt(Attempt):
    history: History[GameState]

    def __init__(self, lesson: Lesson, board: Board | None = None) -> None:
        self.lesson = lesson
        self.start = board or lesson.board
        self.analysis = Analysis(lesson.goal, lesson.table)
        self.history = History(GameState(self.start))
        self._hints: Hints | None = None
        cell = lesson.puzzle and lesson.puzzle["rescue"]
        self._rescue = (cell[0], cell[1]) if cell else None
        self._landings: dict[GameState, Cell | None] = {}
        self.prompter = Prompter(lesson.steps, self, self._was_played)

    @property
    def state(self) -> GameState:
        return self.history.now

    @property
    def needs_solver(self) -> bool:
        return self.lesson.table is not None and not self.analysis.is_complete

    @property
    def verdict(self) -> str | None:
        """Whether the board can be cleared. A lesson with another goal does not say."""
        gives_verdict = self.lesson.goal.is_clear and self.lesson.table
        return VERDICTS[self.analysis.statuses(self.history.so_far)[-1]] if gives_verdict else None

    @property
    def moves_on_solution(self) -> int:
        """For how many moves from the start the reader has followed the author's line."""
        states, solution = self.history.so_far[1:], self.lesson.solution
        same = [state.group[0] == move for state, move in zip(states, solution)]
        return (same + [False]).index(False)

    @property
    def is_on_solution(self) -> bool:
        return self.moves_on_solution == self.history.index

    def statuses(self) -> list[str]:
        """A rescue is met where its tile has gone and the clear is proved to be kept."""
        states = self.history.so_far
        statuses = self.analysis.statuses(states)
        for index, state in enumerate(states if self._rescue else []):
            if statuses[index] in (OPEN, MET) and not self.tile_to_rescue(state):
                return statuses[:index] + [MET] * (len(states) - index)
        return statuses

    def tile_to_rescue(self, state: GameState) -> Cell | None:
        """Where a puzzle's tile stands, until it is taken."""
        if not (self._rescue and state.before):
            return self._rescue
        if state not in self._landings:
            cell = self.tile_to_rescue(state.before)
            cells = landed(state.before.board, state.group, [cell] if cell else [])
            self._landings[state] = cells[0] if cells else None
        return self._landings[state]

    def hints(self) -> Hints:
        from lasttile.same.analysis import hints  # late: it would hold up the first tap

        self._hints = self._hints or hints.Hints(self.analysis, self.tile_to_rescue)
        return self._hints

    def forget_hints(self) -> None:
        self._hints = None

    def move_at(self, index: int) -> Cell | None:
        if self._rescue and self.statuses()[index] == MET:
            return None  # the solution goes on, to prove the clear
        hint = self._hints.shown(self.history.so_far[index]) if self._hints else None
        if hint:
            return hint.plan.moves[0]
        if index < len(self.lesson.solution) and index <= self.moves_on_solution:
            return self.lesson.solution[index]
        step = self.prompter.step_at(index)
        if step and step.expect and self.statuses()[index] != MET:
            return parse_moves(step.expect[0])[0]
        is_open = self.statuses()[index] == OPEN
        return self.analysis.good_move(self.history.so_far[index]) if is_open else None

    def group_to_show(self) -> Group:
        move = self.move_to_show()
        return self.state.board.group_at(*move) if move else []

    def take(self, group: Group) -> None:
        self.history.push(self.state.after(group))
        if self._hints:  # a move that keeps to a plan has a line, and so needs no search
            self._hints.shown(self.state)

    def reply_to(self, group: Group) -> str:
        """The author's reply, if taking this group is a wrong move that this step foresees."""
        return self.prompter.reply_to(lambda wrong: parse_moves(wrong)[0] in group)

    def move_meant(self, wrong: Group, tapped: Cell) -> Cell | None:
        """For a tap on the board that a `wrong` move left: that tile's move here, if it is right.

        Any other tap was meant for a position that does not stand.
        """
        board, step = self.state.board, self.prompter.step
        cells = origins(board, wrong, [tapped])
        group = board.group_at(*cells[0]) if cells else []
        if not (step and group) or self.reply_to(group):
            return None
        if step.expect:
            is_right = any(parse_moves(move)[0] in group for move in step.expect)
        else:
            is_right = self.analysis.move_statuses(self.state, [group]) != [LOST]
        return cells[0] if is_right else None

    def loss(self) -> Loss:
        """Only while the goal is lost."""
        return Loss(self.analysis, self.history.so_far, self.statuses())

    def foreseen_mistake(self) -> str:
        """The author's message, if the last move lost the goal in a way that they foresaw."""
        return self.lesson.mistakes.get(key_of(self.state.board), "") if self.was_just_lost else ""

    def score_when_met(self) -> int:
        return self.history.so_far[self.statuses().index(MET)].score

    def _was_played(self, index: int, move: str) -> bool:
        return parse_moves(move)[0] in self.history.so_far[index + 1].group
