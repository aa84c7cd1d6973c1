"""A reader's go at a lesson: free undo, and where the goal stands after every move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.findings import Findings
from lasttile.game.history import History
from lasttile.game.verdict import CLEARABLE, IMPOSSIBLE, UNKNOWN
from lasttile.same.board import key_of
from lasttile.same.proofs import Proof
from lasttile.same.step import Step

if TYPE_CHECKING:
    from lasttile.game.findings import Finding
    from lasttile.game.lesson import Lesson
    from lasttile.same.board import Board, Cell, Group

OPEN = "open"
MET = "met"
LOST = "lost"

VERDICTS = {OPEN: CLEARABLE, MET: "cleared", LOST: IMPOSSIBLE, UNKNOWN: UNKNOWN}
_STANDINGS = {CLEARABLE: OPEN, IMPOSSIBLE: LOST, UNKNOWN: UNKNOWN}


def standing_of(finding: Finding | None) -> str:
    return _STANDINGS[finding.status] if finding else UNKNOWN


class Turn:
    """A step, and its `standing`: OPEN, MET, LOST or UNKNOWN."""

    def __init__(self, step: Step, standing: str) -> None:
        self.step = step
        self.standing = standing


class Attempt:
    def __init__(self, lesson: Lesson, board: Board | None = None) -> None:
        self.lesson = lesson
        self.start = board or lesson.board
        self.findings = Findings(lesson.goal)
        self.history = History(self._judge(Step(self.start), UNKNOWN))

    @property
    def step(self) -> Step:
        return self.history.now.step

    @property
    def standing(self) -> str:
        return self.history.now.standing

    @property
    def needs_solver(self) -> bool:
        return self.lesson.table is not None and not self.lesson.table.complete

    @property
    def verdict(self) -> str | None:
        """Whether the board can be cleared. A lesson with another goal does not say."""
        gives_verdict = self.lesson.goal.is_clear and self.lesson.table
        return VERDICTS[self.standing] if gives_verdict else None

    @property
    def last_open_index(self) -> int | None:
        """The latest turn so far from which the goal was known to be in reach."""
        turns = enumerate(self.history.so_far)
        indexes = [index for index, turn in turns if turn.standing == OPEN]
        return indexes[-1] if indexes else None

    @property
    def slipped_away(self) -> bool:
        """Whether the reader's own moves lost the goal."""
        return self.standing == LOST and self.last_open_index is not None

    @property
    def moves_on_solution(self) -> int:
        """For how many moves from the start the reader has followed the author's line."""
        turns, solution = self.history.so_far[1:], self.lesson.solution
        same = [turn.step.group[0] == move for turn, move in zip(turns, solution)]
        return (same + [False]).index(False)

    @property
    def is_on_solution(self) -> bool:
        return self.moves_on_solution == self.history.index

    def after(self, group: Group) -> Turn:
        return self._judge(self.step.after(group), self.standing)

    def take(self, group: Group) -> None:
        self.history.push(self.after(group))

    def learn(self, step: Step, move: Cell | None, finding: Finding) -> None:
        """Take in the solver's answer about `step`, or about where `move` leads from it."""
        self.findings.record(step, move, finding)
        before = UNKNOWN
        for turn in self.history.states:
            if turn.standing == UNKNOWN:
                found = self.findings.about(turn.step)
                turn.standing = LOST if before == LOST else standing_of(found)
            before = turn.standing

    def why_lost(self) -> Proof:
        goal = self.lesson.goal
        return goal.cheap_proof(self.step.board) or Proof(goal.searched_reason())

    def foreseen_mistake(self) -> str:
        """The author's message, if the last move lost the goal in a way that they foresaw."""
        if self.standing != LOST or self.last_open_index != self.history.index - 1:
            return ""
        return self.lesson.mistakes.get(key_of(self.step.board), "")

    def score_when_met(self) -> int:
        return next(turn.step.score for turn in self.history.so_far if turn.standing == MET)

    def move_to_show(self) -> Cell | None:
        """The author's next move while the reader is on that line, or else any that works."""
        played, solution = self.history.index, self.lesson.solution
        if played < len(solution) and self.is_on_solution:
            return solution[played]
        return self._good_move(self.step) if self.standing == OPEN else None

    def line_from(self, step: Step) -> list[Cell]:
        """A known line from this step to the goal, or no moves."""
        line: list[Cell] = []
        while True:
            finding = self.findings.about(step)
            if finding and finding.line:
                return line + finding.line
            move = None if self.lesson.goal.is_met_by(step) else self._good_move(step)
            if not move:
                return line
            line.append(move)
            step = step.take(move[0], move[1])

    def line_from_start(self) -> list[Cell]:
        """The reader's own line if it met the goal, or else any that is known to."""
        turns = self.history.so_far
        if self.standing == MET:
            return [turn.step.group[0] for turn in turns[1:]]
        return self.line_from(turns[0].step)

    def index_to_show_from(self) -> int:
        """Here if there is a move to show, or else the nearest turn back that has one."""
        if self.move_to_show():
            return self.history.index
        return 0 if self.standing == MET else self.last_open_index or 0

    def _good_move(self, step: Step) -> Cell | None:
        finding, table = self.findings.about(step), self.lesson.table
        if finding and finding.line:
            return finding.line[0]
        return table.good_move(step) if table else None

    def _judge(self, step: Step, before: str) -> Turn:
        goal, table = self.lesson.goal, self.lesson.table
        if before in (MET, LOST):
            return Turn(step, before)
        if goal.is_met_by(step):
            return Turn(step, MET)
        if table and table.good_move(step):
            return Turn(step, OPEN)
        if table and (table.complete or goal.cheap_proof(step.board)):
            return Turn(step, LOST)
        return Turn(step, standing_of(self.findings.about(step)))
