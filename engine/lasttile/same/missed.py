"""The reader's own puzzles: what they missed, in format 1, and the day on which each comes back."""

from __future__ import annotations

from binascii import crc32

from lasttile.core.store import Store
from lasttile.core.verdict import LOST, OPEN
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.rules.board import MAX_SIDE, Board, Cell, board_from_key, key_of, legal_group
from lasttile.same.rules.goals import GOALS, FreePlay, Goal
from lasttile.same.rules.moves import format_moves, parse_moves
from lasttile.same.rules.site import ruled_name, rules_tag, site_rules, tagged
from lasttile.same.rules.sliding import same_line, trimmed
from lasttile.same.rules.state import GameState, states_along

PREFIX = "own/"  # of a position's name
FROM_GAME, FROM_PUZZLE = "game", "puzzle"
GAPS = (1, 3, 7, 30)  # days to wait: after a miss, and then after each success
_MOST_POSITIONS = 60
_MOST_NAMES = 500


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


class OwnPuzzles:
    """A name is that of a course puzzle or of a position. Days are `day_number`s.

    One that has been learnt keeps its entry, so that an old export cannot bring it back.
    """

    def __init__(self, store: Store) -> None:
        self._schedule = store.collection("own", 1, _read_schedule)
        self._positions = store.collection(ruled_name("own-position"), 1, OwnPosition.from_text)
        self._puzzles = store.collection(ruled_name("own-puzzle"), 1, OwnPuzzle.from_text)

    def waiting(self) -> list[tuple[int, str]]:
        """Each one's day and name, the earliest first."""
        return sorted(
            [
                (day, entry.id)
                for entry, (successes, day) in self._schedule.ranked()
                if successes < len(GAPS) and self._can_be_shown(entry.id)
            ]
        )

    def due(self, today: int) -> list[str]:
        return [name for day, name in self.waiting() if _has_come(day, today)]

    def is_due(self, name: str, today: int) -> bool:
        found = self._schedule.get(name)
        return bool(found and found[1][0] < len(GAPS) and _has_come(found[1][1], today))

    def position(self, name: str) -> OwnPosition | OwnPuzzle | None:
        found = self._positions.get(name) or self._puzzles.get(name)
        return found[1] if found else None

    def missed(self, name: str, today: int) -> None:
        self._schedule.add_latest(name, f"0 {today + GAPS[0]}", _MOST_NAMES)

    def missed_position(self, position: OwnPosition | OwnPuzzle, today: int) -> None:
        kept = self._puzzles if isinstance(position, OwnPuzzle) else self._positions
        kept.add_latest(position.name, position.to_text(), _MOST_POSITIONS)
        self.missed(position.name, today)

    def reviewed(self, position: OwnPosition, today: int) -> None:
        """To look at the same review again is no new miss."""
        if not self._schedule.get(position.name):
            self.missed_position(position, today)

    def solved(self, name: str, today: int) -> None:
        """It counts only once the puzzle is due: until then, the answer is fresh in the mind."""
        found = self._schedule.get(name)
        if found and self.is_due(name, today):
            successes = found[1][0] + 1
            is_learnt = successes == len(GAPS)
            self._schedule.save(
                name, f"{successes} {today + (0 if is_learnt else GAPS[successes])}"
            )
            if is_learnt:
                self._positions.remove(name)
                self._puzzles.remove(name)

    def reset(self) -> None:
        self._schedule.clear()
        self._positions.clear()
        self._puzzles.clear()

    def _can_be_shown(self, name: str) -> bool:
        if not name.startswith(PREFIX):
            return True
        return bool(self._positions.text_of(name) or self._puzzles.text_of(name))


def _has_come(day: int, today: int) -> bool:
    """A day further off than any gap, even across the date line, came from a wrong clock."""
    return not today < day <= today + GAPS[-1] + 2


def _read_schedule(text: str) -> tuple[int, int]:
    successes, day = [int(word) for word in text.split(" ")]
    if successes < 0:
        raise ValueError("not a count")
    return successes, day
