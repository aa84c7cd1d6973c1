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
    def __init__(self, board: Board, goal: Goal, show: list[str], caption: str = "") -> None:
        super().__init__(caption)
        self.board = board
        self.goal = goal
        self.show = show
        self.solution: list[Cell] = []
        self.table: Tablebase | None = None  # None where the board gives no verdict
        self.can_be_lost = False
        self.deal_kinds = 0  # unless the reader may deal again
        self.puzzle: dict[str, Any] | None = None  # the fields of a Puzzle
        self.lens = ""  # the one that is on at first

    def to_json(self) -> str:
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
        board = board_from_key(fields.pop("board"), Rules(*fields.pop("rules", ())))
        goal_name, target = fields.pop("goal")
        lesson = cls(board, GOALS[goal_name](target), fields["show"])
        fields["solution"] = parse_moves(fields["solution"])
        fields["table"] = Tablebase(*fields["table"]) if fields["table"] else None
        lesson.restore(fields)
        return lesson
