"""The full game's own questions for the worker: the player's best line, and estimates."""

from __future__ import annotations

import json
from typing import TypeAlias

from lasttile.core.verdict import CLEARABLE, UNKNOWN, Finding
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.analysis.questions import pack_state, unpack_state
from lasttile.same.rules.board import Board, Cell, board_from_key, key_of
from lasttile.same.rules.moves import format_moves, parse_moves
from lasttile.same.rules.rules import Rules
from lasttile.same.rules.state import GameState

Move: TypeAlias = tuple[Cell, int, int]  # with the kind and the size of its group

BEST_LINE = "best-line"
HINT_SECONDS = 2
# The search for a clear is measured in positions, so that a slow device finds the same lines.
CLEAR_POSITIONS = 250_000
MOST_CLEAR_SECONDS = 60
BIG_GROUP = 6  # tiles, and worth saving a kind for
ESTIMATE = "estimate"


class BestLine:
    """`score` is where the game ends if it follows these moves, before undos and potions.

    `status` is CLEARABLE if they clear the board, and otherwise the solver's verdict on it.
    """

    def __init__(self, moves: list[Move], status: str, score: int) -> None:
        self.moves = moves
        self.status = status
        self.cleared = status == CLEARABLE
        self.score = score

    @classmethod
    def along(cls, state: GameState, line: list[Cell], status: str) -> BestLine:
        moves = []
        for column, row in line:
            kind = state.board.kind_at(column, row)
            state = state.take(column, row)
            moves.append(((column, row), kind, len(state.group)))
        return cls(moves, status if state.board.width else CLEARABLE, state.score)

    @property
    def saved_kind(self) -> int:
        """The kind of the line's biggest group, if that is big and still to come, or else 0."""
        sizes = [size for _, _, size in self.moves]
        biggest = sizes.index(max(sizes))
        return self.moves[biggest][1] if biggest and sizes[biggest] >= BIG_GROUP else 0

    def beats(self, other: BestLine | None) -> bool:
        return not other or (self.cleared, self.score) > (other.cleared, other.score)

    def after(self, state: GameState) -> BestLine | None:
        """What is left of it once `state` is played, unless that leaves the line."""
        if len(self.moves) > 1 and self.moves[0][0] in state.group:
            return BestLine(self.moves[1:], self.status, self.score)
        return None

    def to_json(self) -> str:
        return json.dumps([self.moves, self.status, self.score])


class BestLineQuestion:
    """What is the best line from `state`, which has a move? `known` is what the solver has said.

    Unless it is `for_points`, the first line that clears will do.
    """

    def __init__(
        self, state: GameState, known: Finding, seconds_for_points: float, for_points: bool
    ) -> None:
        self.for_points = for_points
        self.state = state
        self.known = known
        self.seconds_for_points = seconds_for_points
        self.seconds = seconds_for_points + (MOST_CLEAR_SECONDS if known.status == UNKNOWN else 0)

    def to_json(self) -> str:
        known = [self.known.status, format_moves(self.known.moves)]
        position = pack_state(self.state)
        return json.dumps([BEST_LINE, position, known, self.seconds_for_points, self.for_points])

    @classmethod
    def from_json(cls, text: str) -> BestLineQuestion:
        _, position, (status, line), seconds, for_points = json.loads(text)
        return cls(unpack_state(position), Finding(status, parse_moves(line)), seconds, for_points)

    def read_answer(self, text: str) -> BestLine:
        moves, status, score = json.loads(text)
        return BestLine(
            [((cell[0], cell[1]), kind, size) for cell, kind, size in moves], status, score
        )


class BestLines:
    """The line to follow from each position. It shares `analysis` with the coach, both ways."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._lines: dict[str, BestLine] = {}

    def line_for(self, state: GameState) -> BestLine | None:
        """None means that `question` must be asked: no line may pass over a clear."""
        earlier = self._lines.get(key_of(state.before.board)) if state.before else None
        # An undecided line is not handed on, since the smaller board may show the solver a clear.
        rest = earlier.after(state) if earlier and earlier.status != UNKNOWN else None
        if rest:
            self.record(state, rest)
        best = self._lines.get(key_of(state.board))
        return None if best and not best.cleared and self._known(state).moves else best

    def question(
        self, state: GameState, for_points: bool, seconds: float = HINT_SECONDS
    ) -> BestLineQuestion:
        return BestLineQuestion(state, self._known(state), seconds, for_points)

    def record(self, state: GameState, best: BestLine) -> None:
        key = key_of(state.board)
        if best.beats(self._lines.get(key)):
            self._lines[key] = best
            if best.status != UNKNOWN:
                line = [cell for cell, _, _ in best.moves] if best.cleared else []
                self._analysis.record(state, None, Finding(best.status, line))

    def _known(self, state: GameState) -> Finding:
        return self._analysis.finding(state) or Finding(UNKNOWN)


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
