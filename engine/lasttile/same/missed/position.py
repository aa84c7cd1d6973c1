"""Format 1 of what a reader missed, with what is proved of it: a position, or a whole puzzle."""

from __future__ import annotations

from binascii import crc32

from lasttile.core.verdict import LOST, OPEN
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.rules.board import MAX_SIDE, Board, Cell, board_from_key, key_of, legal_group
from lasttile.same.rules.goals import GOALS, FreePlay, Goal
from lasttile.same.rules.moves import format_moves, parse_moves
from lasttile.same.rules.site import rules_tag, site_rules, tagged
from lasttile.same.rules.sliding import same_line, trimmed
from lasttile.same.rules.state import GameState, states_along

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
        return f"{PREFIX}{crc32(tagged(key_of(self.board)).encode()):08x}"

    def to_text(self) -> str:
        moves = [format_moves(line) for line in [self.traps] + self.lines]
        return "|".join([self.source, key_of(self.board)] + moves)

    @classmethod
    def from_text(cls, text: str) -> OwnPosition:
        """Raises ValueError unless every line does clear the board."""
        source, key, traps, *lines = text.split("|")
        board = _read_board(key)
        if not (source in (FROM_GAME, FROM_PUZZLE) and lines):
            raise ValueError("not a position")
        position = cls(source, board, parse_moves(traps), [parse_moves(line) for line in lines])
        for trap in position.traps:
            legal_group(board, *trap)
        if any(states_along(GameState(board), line)[-1].board.width for line in position.lines):
            raise ValueError("a line does not clear the board")
        return position


class OwnPuzzle:
    """`line` meets the goal. Free play asks whether the board clears, and no line means no."""

    def __init__(self, board: Board, goal: Goal, par: int, line: list[Cell]) -> None:
        self.board = board
        self.goal = goal
        self.par = par
        self.line = line

    @property
    def name(self) -> str:
        return f"{PREFIX}{crc32(tagged(self.to_text()).encode()):08x}"

    def to_text(self) -> str:
        task = f"{self.goal.name} {self.goal.target} {self.par}"
        return "|".join([task, key_of(self.board), format_moves(self.line)])

    @classmethod
    def from_text(cls, text: str) -> OwnPuzzle:
        task, key, moves = text.split("|")
        name, target, par = task.split(" ")
        if name not in GOALS:
            raise ValueError("not a goal")
        board, goal, line = _read_board(key), GOALS[name](int(target)), parse_moves(moves)
        if (line or name != FreePlay.name) and not goal.is_met_by(
            states_along(GameState(board), line)[-1]
        ):
            raise ValueError("the line does not meet the goal")
        return cls(board, goal, int(par), line)


def can_be_stored(board: Board) -> bool:
    """The formats hold no rules, so the collection's must be the board's."""
    return board.rules == site_rules() and _has_storable_kinds(key_of(board))


def _has_storable_kinds(key: str) -> bool:
    """Older versions of a site share the usual rules' collections, and read only five kinds."""
    return not key.strip("123456789-" if rules_tag() else "12345-")


def _read_board(key: str) -> Board:
    board = board_from_key(key, site_rules())
    if not (_has_storable_kinds(key) and board.width) or max(board.span, board.height) > MAX_SIDE:
        raise ValueError("not a board")
    return board


def position_at(state: GameState, analysis: Analysis, source: str) -> OwnPosition | None:
    """None unless one move is known to keep the clear, and another to lose it."""
    if not can_be_stored(state.board):
        return None
    traps, lines = [], []
    for group in state.board.groups() if analysis.goal.name == "clear" else []:
        after = state.after(group)
        status = analysis.statuses([after])[0]
        if status == LOST:
            traps.append(group[0])
        elif status == OPEN:
            lines.append([group[0]] + analysis.line_from(after))
    if not (traps and lines):
        return None
    board = trimmed(state.board)
    traps = [same_line([trap], state.board, board)[0] for trap in traps]
    return OwnPosition(
        source, board, traps, [same_line(line, state.board, board) for line in lines]
    )
