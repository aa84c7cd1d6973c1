"""A proved lesson, as the build hands it to the page."""

from __future__ import annotations

import json
from typing import Any

from lasttile.core.attempt import BaseLesson
from lasttile.same.analysis.tablebase import Tablebase
from lasttile.same.rules.board import Board, Cell, board_from_key, key_of
from lasttile.same.rules.goals import GOALS, Goal
from lasttile.same.rules.moves import format_moves, parse_moves
from lasttile.same.rules.rules import DEFAULT_RULES, Rules


class Lesson(BaseLesson):
    def __init__(
        self,
        *,
        board: Board,
        goal: Goal,
        caption: str,
        show: list[str],
        success: str,
        solution: list[Cell],
        mistakes: dict[str, str],
        table: Tablebase | None,
        can_be_lost: bool,
        deal_kinds: int,
        puzzle: dict[str, Any] | None = None,
        notes: list[tuple[int, str, str, str]] | None = None,
        steps: list[dict[str, Any]] | None = None,
        lens: str = "",
    ) -> None:
        super().__init__(caption)
        self.board = board
        self.goal = goal
        self.show = show
        self.success = success
        self.solution = solution
        self.mistakes = mistakes  # messages, by the key of the position that they explain
        self.table = table  # None where the board gives no verdict
        self.can_be_lost = can_be_lost
        self.deal_kinds = deal_kinds  # 0 unless the reader may deal again
        self.puzzle = puzzle  # the fields of a Puzzle
        self.notes = notes or []
        self.steps = steps or []
        self.lens = lens  # the one that is on at first

    def to_json(self) -> str:
        """The page and the code that reads this are built together, so it has no version."""
        fields = dict(self.__dict__)
        fields["board"] = key_of(self.board)
        if self.board.rules != DEFAULT_RULES:
            fields["rules"] = self.board.rules.fields()
        fields["goal"] = [self.goal.name, self.goal.target]
        fields["solution"] = format_moves(self.solution)
        table = self.table
        fields["table"] = [table.text, table.complete, table.reasons] if table else None
        for name in ("lens", "puzzle", "notes", "steps"):
            if not fields[name]:
                del fields[name]
        return json.dumps(fields)

    @classmethod
    def from_json(cls, text: str) -> Lesson:
        fields = json.loads(text)
        goal_name, target = fields["goal"]
        fields["board"] = board_from_key(fields["board"], Rules(*fields.pop("rules", ())))
        fields["goal"] = GOALS[goal_name](target)
        fields["solution"] = parse_moves(fields["solution"])
        fields["table"] = Tablebase(*fields["table"]) if fields["table"] else None
        return cls(**fields)
