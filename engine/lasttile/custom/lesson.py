"""A proved lesson of an author's own game, and a reader's go at it.

The page has none of the game's code, and plays from the lesson's table. A position is board text,
with its rows separated by `/`, and a *place* is an index of that text.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TypeAlias

from lasttile.core.attempt import Attempt, BaseLesson, Prompter
from lasttile.core.history import History
from lasttile.core.progress import MOST_STARS, STARS_AFTER_HINT, STARS_AFTER_SLIP
from lasttile.core.verdict import LOST, MET, OPEN

Cell: TypeAlias = tuple[int, int]

THEN = ">"  # between the two taps of a move
STATUSES = {"+": OPEN, "-": LOST, "=": MET}
_STARS_OVER_PAR = 2


class CustomLesson(BaseLesson):
    def __init__(self, board: str, pieces: list[tuple[str, str, str]], table: Sequence[str]):
        super().__init__()
        self.board = board
        self.pieces = pieces  # each one's character, name and plural
        # A row for each position, as in "-4 oo./.o. 0,1>2,1:15 1,1>1,3:16": its status, with any
        # place that shows why it is lost; its board; and each move, with the row that it leads to.
        # A good move comes first.
        self.table = table
        self.checksum = ""  # of the table, so that a half-done attempt never meets another
        self.game = ""
        self.goal = ""
        self.puzzle = ""  # its hint, if it is one
        self.can_be_lost = False
        self.par = 0  # the fewest moves that meet the goal
        self.solution: list[str] = []
        rows, signs = board.split("/"), [piece[0] for piece in pieces]
        self.size = len(rows[0]), len(rows)
        # In reading order. A gap in the board is no cell.
        self.cells = [self.cell_at(place) for place, sign in enumerate(board) if sign in signs]

    def cell_at(self, place: int) -> Cell:
        columns, rows = self.size
        return place % (columns + 1), rows - 1 - place // (columns + 1)

    def to_json(self) -> str:
        """All but the table."""
        fields = dict(self.__dict__)
        del fields["size"], fields["cells"], fields["table"]
        return json.dumps(fields, ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str, table: Sequence[str]) -> CustomLesson:
        fields = json.loads(text)
        lesson = cls(fields["board"], fields["pieces"], table)
        lesson.restore(fields)
        return lesson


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


class PuzzleSession:
    def __init__(self, attempt: CustomAttempt) -> None:
        self.attempt = attempt
        self.best = 0  # the most stars ever won here
        self.has_slipped = False
        self.restart()

    @property
    def is_in_progress(self) -> bool:
        return self.attempt.is_in_progress

    @property
    def is_over_par(self) -> bool:
        return self.attempt.history.index > self.attempt.lesson.par

    @property
    def stars(self) -> int:
        """0 until the puzzle is solved."""
        if self.attempt.status != MET:
            return 0
        stars = min(self.stars_allowed, STARS_AFTER_SLIP if self.has_slipped else MOST_STARS)
        return min(stars, _STARS_OVER_PAR) if self.is_over_par else stars

    def restart(self) -> None:
        self.stars_allowed = MOST_STARS
        self.idea_told_at: State | None = None  # the author's hint, which is free

    def charge_for(self, hint: str) -> None:
        self.stars_allowed = min(self.stars_allowed, STARS_AFTER_HINT[hint])
