"""A proved lesson of an author's own game, and a reader's go at it.

The page has none of the game's code, and plays from the lesson's table. A position is board text,
with its rows separated by `/`, and a *place* is an index of that text.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any, TypeAlias

from lasttile.core.attempt import Attempt
from lasttile.core.history import History
from lasttile.core.steps import Prompter
from lasttile.core.verdict import LOST, MET, OPEN

Cell: TypeAlias = tuple[int, int]

THEN = ">"  # between the two taps of a move
STATUSES = {"+": OPEN, "-": LOST, "=": MET}


class CustomLesson:
    def __init__(
        self,
        *,
        game: str,
        goal: str,
        pieces: list[tuple[str, str, str]],
        board: str,
        caption: str,
        success: str,
        puzzle: str,
        steps: list[dict[str, Any]],
        notes: list[tuple[int, str, str, str]],
        table: Sequence[str],
        checksum: str,
        can_be_lost: bool,
        par: int,
        solution: list[str],
        mistakes: dict[str, str],
    ) -> None:
        self.game = game
        self.goal = goal
        self.pieces = pieces  # each one's character, name and plural
        self.board = board
        self.caption = caption
        self.success = success
        self.puzzle = puzzle  # its hint, if it is one
        self.steps = steps  # the fields of each `Step`
        self.notes = notes  # after so many moves of the solution: words, marks and arrows
        # A row for each position, as in "-4 oo./.o. 0,1>2,1:15 1,1>1,3:16": its status, with any
        # place that shows why it is lost; its board; and each move, with the row that it leads to.
        # A good move comes first.
        self.table = table
        self.checksum = checksum  # of the table, so that a half-done attempt never meets another
        self.can_be_lost = can_be_lost
        self.par = par  # the fewest moves that meet the goal
        self.solution = solution
        self.mistakes = mistakes  # messages, by the row of the position that they explain
        rows, signs = board.split("/"), [piece[0] for piece in pieces]
        self.size = len(rows[0]), len(rows)
        # In reading order. A gap in the board is no cell.
        self.cells = [self.cell_at(place) for place, sign in enumerate(board) if sign in signs]

    def cell_at(self, place: int) -> Cell:
        columns, rows = self.size
        return place % (columns + 1), rows - 1 - place // (columns + 1)

    def to_json(self) -> str:
        """All but the table. It has no version: the page and its code are built together."""
        fields = dict(self.__dict__)
        del fields["size"], fields["cells"], fields["table"]
        return json.dumps(fields, ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str, table: Sequence[str]) -> CustomLesson:
        return cls(table=table, **json.loads(text))


class State:
    """A row of the table, with its position and the move that led to it."""

    def __init__(self, lesson: CustomLesson, row: int = 0, move: str = "") -> None:
        words = lesson.table[row].split()
        self.lesson = lesson
        self.row = row
        self.board = words[1]
        self.move = move
        self.status = STATUSES[words[0][0]]
        self.stuck = lesson.cell_at(int(words[0][1:])) if words[0][1:] else None
        self._exits = [word.split(":") for word in words[2:]]
        self.moves = [each[0] for each in self._exits]

    @property
    def good_move(self) -> str:
        return self.moves[0] if self.status == OPEN else ""

    def sign_at(self, cell: Cell) -> str:
        """Empty where the board has no such cell."""
        columns, rows = self.lesson.size
        if not (0 <= cell[0] < columns and 0 <= cell[1] < rows):
            return ""
        sign = self.board[(rows - 1 - cell[1]) * (columns + 1) + cell[0]]
        return sign if sign in [piece[0] for piece in self.lesson.pieces] else ""

    def after(self, move: str) -> State:
        return State(self.lesson, int(self._exits[self.moves.index(move)][1]), move)


class CustomAttempt(Attempt):
    history: History[State]

    def __init__(self, lesson: CustomLesson) -> None:
        self.lesson = lesson
        self.history = History(State(lesson))
        self.prompter = Prompter(lesson.steps, self, lambda index, move: self.line[index] == move)

    @property
    def state(self) -> State:
        return self.history.now

    @property
    def line(self) -> list[str]:
        return [state.move for state in self.history.so_far[1:]]

    @property
    def moves_on_solution(self) -> int:
        """For how many moves from the start the reader has followed the author's line."""
        same = [move == wanted for move, wanted in zip(self.line, self.lesson.solution)]
        return (same + [False]).index(False)

    def statuses(self) -> list[str]:
        return [state.status for state in self.history.so_far]

    def move_at(self, index: int) -> str:
        state = self.history.so_far[index]
        if state.status != OPEN:
            return ""
        if index <= self.moves_on_solution:
            return self.lesson.solution[index]
        step = self.prompter.step_at(index)
        return step.expect[0] if step and step.expect else state.good_move

    def play(self, move: str) -> None:
        self.history.push(self.state.after(move))

    def foreseen_mistake(self) -> str:
        """The author's message, if the last move lost the goal in a way that they foresaw."""
        return self.lesson.mistakes.get(str(self.state.row), "") if self.was_just_lost else ""
