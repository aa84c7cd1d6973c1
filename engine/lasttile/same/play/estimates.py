"""How promising each position of a game looks. An estimate is never a verdict."""

from __future__ import annotations

import json

from lasttile.same.rules.board import Board, board_from_key, key_of
from lasttile.same.rules.rules import Rules

ESTIMATE = "estimate"


class EstimateQuestion:
    """Roughly what is the chance, in percent, that each of these boards can be cleared?"""

    seconds = 5

    def __init__(self, boards: list[Board]) -> None:
        self.boards = boards

    def to_json(self) -> str:
        keys = [key_of(board) for board in self.boards]
        return json.dumps([ESTIMATE, keys, self.boards[0].rules.fields()])

    @classmethod
    def from_json(cls, text: str) -> EstimateQuestion:
        _, keys, rules = json.loads(text)
        return cls([board_from_key(key, Rules(*rules)) for key in keys])

    def read_answer(self, text: str) -> list[int]:
        return [int(word) for word in text.split()]
