"""A proved lesson of an author's own game, and a reader's go at it.

The page has none of the game's code, and plays from the lesson's table. A position is board text,
with its rows separated by `/`, and a *place* is an index of that text.
"""

from __future__ import annotations

import json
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
        moves: list[tuple[str, list[tuple[int, str]]]],
        table: list[str],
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
        self.moves = moves  # each one's name, and the pieces that it puts in places
        # A row for each position, as in "-4 2.15 6.16": its status, any place that shows why it
        # is lost, and then each move with the row that it leads to. A good move comes first.
        self.table = table
        self.par = par  # the fewest moves that meet the goal
        self.solution = solution
        self.mistakes = mistakes  # messages, by the row of the position that they explain
        rows, signs = board.split("/"), [piece[0] for piece in pieces]
        self.size = len(rows[0]), len(rows)
        # In reading order. A gap in the board is no cell.
        self.cells = [self.cell_at(place) for place, sign in enumerate(board) if sign in signs]

    @property
    def can_be_lost(self) -> bool:
        return any(STATUSES[row[0]] == LOST for row in self.table)

    def cell_at(self, place: int) -> Cell:
        columns, rows = self.size
        return place % (columns + 1), rows - 1 - place // (columns + 1)

    def to_json(self) -> str:
        """The page and the code that reads this are built together, so it has no version."""
        fields = dict(self.__dict__, table=";".join(self.table))
        del fields["size"], fields["cells"]
        return json.dumps(fields, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> CustomLesson:
        fields = json.loads(text)
        fields["table"] = fields["table"].split(";")
        return cls(**fields)


class State:
    """A row of the table, with its position and the move that led to it."""

    def __init__(self, lesson: CustomLesson, row: int = 0, board: str = "", move: str = "") -> None:
        words = lesson.table[row].split()
        self.lesson = lesson
        self.row = row
        self.board = board or lesson.board
        self.move = move
        self.status = STATUSES[words[0][0]]
        self.stuck = lesson.cell_at(int(words[0][1:])) if words[0][1:] else None
        self._exits = [[int(number) for number in word.split(".")] for word in words[1:]]
        self.moves = [lesson.moves[number][0] for number, row in self._exits]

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
        number, row = self._exits[self.moves.index(move)]
        signs = list(self.board)
        for place, sign in self.lesson.moves[number][1]:
            signs[place] = sign
        return State(self.lesson, row, "".join(signs), move)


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
