"""Searches the whole of a lesson's game for the positions that keep its goal in reach."""

from __future__ import annotations

import gzip
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lasttile.game.goals import Goal, ReachScore
from lasttile.game.table import Table
from lasttile.same.board import key_of
from lasttile.same.step import Step

if TYPE_CHECKING:
    from lasttile.game.table import Entry
    from lasttile.same.board import Cell

MAX_TABLE_BYTES = 10 * 1024  # after gzip
# Work is counted in tiles handled, not seconds, so that every machine builds the same site.
MAX_WORK = 6_000_000
MAX_TILES = 200  # keeps the recursion shallow


class TooLargeError(Exception):
    """The game has too many positions to search or to ship."""


@dataclass(frozen=True)
class Tablebase:
    table: Table
    can_be_lost: bool


def build_tablebase(start: Step, goal: Goal) -> Tablebase:
    if isinstance(goal, ReachScore):
        entries, can_be_lost = _ScoreSearch(start).entries(goal.target)
    else:
        entries, can_be_lost = _GoalSearch(start, goal).entries()
    table = Table.of(entries, complete=True)
    if len(gzip.compress(table.text.encode())) > MAX_TABLE_BYTES:
        raise TooLargeError
    return Tablebase(table, can_be_lost and bool(entries))


def best_score(step: Step) -> int:
    return step.score + _ScoreSearch(step).best_gain(step)


def table_of_line(steps: list[Step], goal: Goal) -> Table:
    """An incomplete table that knows one line, for a lesson too large for a whole one."""
    entries: dict[str, Entry] = {}
    for step in steps:
        if before := step.before:
            least_score = before.score if isinstance(goal, ReachScore) else None
            entries[key_of(before.board)] = (step.group[0], least_score)
    return Table.of(entries, complete=False)


class _Search:
    def __init__(self, start: Step) -> None:
        if start.board.tiles_left > MAX_TILES:
            raise TooLargeError
        self._start = start
        self._work = 0

    def _successors(self, step: Step) -> list[Step]:
        groups = step.board.groups()
        self._work += (len(groups) + 1) * step.board.tiles_left
        if self._work > MAX_WORK:
            raise TooLargeError
        return [step.after(group) for group in groups]


class _GoalSearch(_Search):
    """For a goal that does not depend on the score: the shortest line from each position."""

    def __init__(self, start: Step, goal: Goal) -> None:
        super().__init__(start)
        self._goal = goal
        self._shortest: dict[str, tuple[int, Cell] | None] = {}

    def entries(self) -> tuple[dict[str, Entry], bool]:
        self._moves_needed(self._start)
        entries: dict[str, Entry] = {
            key: (found[1], None) for key, found in self._shortest.items() if found
        }
        return entries, len(entries) < len(self._shortest)

    def _moves_needed(self, step: Step) -> int | None:
        if self._goal.is_met_by(step):
            return 0
        key = key_of(step.board)
        if key not in self._shortest:
            successors = [] if self._goal.cheap_proof(step.board) else self._successors(step)
            lines = [
                (needed + 1, after.group[0])
                for after in successors
                if (needed := self._moves_needed(after)) is not None
            ]
            self._shortest[key] = min(lines, default=None)
        found = self._shortest[key]
        return found[0] if found else None


class _ScoreSearch(_Search):
    """What is still to be gained depends on the position alone, so one search serves any score."""

    def __init__(self, start: Step) -> None:
        super().__init__(start)
        self._best: dict[str, tuple[int, Cell]] = {}

    def best_gain(self, step: Step) -> int:
        key = key_of(step.board)
        if key not in self._best:
            lines = [
                (after.gain + self.best_gain(after), after.group[0])
                for after in self._successors(step)
            ]
            self._best[key] = max(lines, default=(0, (0, 0)))
        return self._best[key][0]

    def entries(self, target: int) -> tuple[dict[str, Entry], bool]:
        entries: dict[str, Entry] = {}
        can_be_lost = False
        visited: set[tuple[str, int]] = set()
        pending = [self._start]
        while pending:
            step = pending.pop()
            key = key_of(step.board)
            if step.score >= target or (key, step.score) in visited:
                continue
            visited.add((key, step.score))
            least_score = target - self.best_gain(step)
            if step.score < least_score:
                can_be_lost = True
            else:
                entries[key] = (self._best[key][1], least_score)
                pending += self._successors(step)
        return entries, can_be_lost
