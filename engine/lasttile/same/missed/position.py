"""Own position format 1: a position where the reader went wrong, and what is proved of it."""

from __future__ import annotations

from binascii import crc32

from lasttile.core.verdict import LOST, OPEN
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.rules.board import MAX_SIDE, Board, Cell, board_from_key, key_of, legal_group
from lasttile.same.rules.moves import format_moves, parse_moves
from lasttile.same.rules.rules import DEFAULT_RULES
from lasttile.same.rules.state import GameState

PREFIX = "own/"  # of a position's name
FROM_GAME, FROM_PUZZLE = "game", "puzzle"


class OwnPosition:
    """Each of `lines` clears the board, and each of `traps` is a move that loses the clear."""

    def __init__(self, source: str, board: Board, traps: list[Cell], lines: list[list[Cell]]):
        self.source = source
        self.board = board
        self.traps = traps
        self.lines = lines

    @property
    def name(self) -> str:
        return f"{PREFIX}{crc32(key_of(self.board).encode()):08x}"

    def to_text(self) -> str:
        moves = [format_moves(line) for line in [self.traps] + self.lines]
        return "|".join([self.source, key_of(self.board)] + moves)

    @classmethod
    def from_text(cls, text: str) -> OwnPosition:
        """Raises ValueError unless every line does clear the board."""
        source, key, traps, *lines = text.split("|")
        board = board_from_key(key)
        is_playable = not key.strip("12345-") and max(board.width, board.height) <= MAX_SIDE
        if not (source in (FROM_GAME, FROM_PUZZLE) and is_playable and board.width and lines):
            raise ValueError("not a position")
        position = cls(source, board, parse_moves(traps), [parse_moves(line) for line in lines])
        for trap in position.traps:
            legal_group(board, *trap)
        if any(position.states_along(line)[-1].board.width for line in position.lines):
            raise ValueError("a line does not clear the board")
        return position

    def states_along(self, line: list[Cell]) -> list[GameState]:
        states = [GameState(self.board)]
        for move in line:
            states.append(states[-1].take(*move))
        return states


def position_at(state: GameState, analysis: Analysis, source: str) -> OwnPosition | None:
    """None unless one move is known to keep the clear, and another to lose it."""
    if state.board.rules != DEFAULT_RULES or max(state.board.counts(), default=0) > 5:
        return None  # the format holds no rules, and five kinds
    traps, lines = [], []
    for group in state.board.groups() if analysis.goal.name == "clear" else []:
        after = state.after(group)
        status = analysis.statuses([after])[0]
        if status == LOST:
            traps.append(group[0])
        elif status == OPEN:
            lines.append([group[0]] + analysis.line_from(after))
    return OwnPosition(source, state.board, traps, lines) if traps and lines else None
