"""What the solver has said in one game, and what follows from it with no more search."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.verdict import CLEARABLE, UNKNOWN

if TYPE_CHECKING:
    from lasttile.game.goals import Goal
    from lasttile.same.board import Cell, Group
    from lasttile.same.step import Step


class Finding:
    """A verdict's status and line, for any goal. `seconds` is how long the solver was given."""

    def __init__(self, status: str, line: list[Cell], seconds: float = 0) -> None:
        self.status = status
        self.line = line
        self.seconds = seconds


class Findings:
    """Filed by position, so that an answer can never land on the wrong one."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._by_position: dict[str, Finding] = {}
        self._by_move: dict[str, dict[str, Finding]] = {}

    def about(self, step: Step) -> Finding | None:
        key = self._goal.key(step)
        found = self._by_position.get(key)
        if step.before and (not found or found.status == UNKNOWN):
            inherited = self.after_each(step.before, [step.group])[0]
            if inherited and (not found or inherited.status != UNKNOWN):
                found = self._by_position[key] = inherited
        return found

    def after_each(self, step: Step, groups: list[Group]) -> list[Finding | None]:
        """What is known of the positions that these moves lead to, without playing them."""
        key = self._goal.key(step)
        here = self._by_position.get(key)
        line = here.line if here else []
        by_move = self._by_move.get(key, {})
        return [
            Finding(CLEARABLE, line[1:])
            if line and line[0] in group
            else by_move.get(str(group[0]))
            for group in groups
        ]

    def record(self, step: Step, move: Cell | None, finding: Finding) -> None:
        """File an answer about `step`, or about where `move` leads from it."""
        key = self._goal.key(step)
        if move:
            self._by_move.setdefault(key, {})[str(move)] = finding
        elif finding.status != CLEARABLE and not self._has_line(key):
            self._by_position[key] = finding
        if finding.status == CLEARABLE:
            self._trace_back(step, [move] + finding.line if move else finding.line)

    def _trace_back(self, step: Step, line: list[Cell]) -> None:
        """A line from here is also a line from every position on the way here."""
        while not self._has_line(self._goal.key(step)):
            self._by_position[self._goal.key(step)] = Finding(CLEARABLE, line)
            if not step.before:
                return
            step, line = step.before, [step.group[0]] + line

    def _has_line(self, key: str) -> bool:
        return key in self._by_position and self._by_position[key].status == CLEARABLE
