"""An author's own game for the prover: its whole table, which the page then plays from."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from lasttile.authoring.draft import CELL, NONE, Draft, board_fault
from lasttile.authoring.errors import FalseClaimError, LessonError, MalformedLessonError
from lasttile.authoring.faults import Faults, Keys
from lasttile.authoring.fields import Field, Text, read_words
from lasttile.authoring.game import GOAL, Game, shortest_lines
from lasttile.authoring.prover import prove
from lasttile.core.attempt import cell_of
from lasttile.core.verdict import LOST, MET
from lasttile.custom.build.gamefile import GameFile
from lasttile.custom.build.runner import MOST_MOVES, MOST_POSITIONS
from lasttile.custom.lesson import STATUSES, THEN, CustomLesson, State

SOLVE = "solve"
GAP = "-"  # where a board has no cell, unless the game has such a piece
MAX_SIDE = 20


def prove_custom(root: Field, file: GameFile) -> CustomLesson:
    with Faults() as faults:
        draft = CustomDraft(root, faults, file)
        draft.refuse_scores(faults, "this game has no score")
        game = CustomGame(draft, file)
        game.lesson.solution = prove(game, faults)
        return game.lesson


class CustomDraft(Draft):
    OPTIONAL = ("caption", "success", "solution", "mistakes", "claims", "steps", "puzzle", "notes")
    NUMBER_FACTS = ("par",)
    YES_OR_NO_FACTS = ("clearable",)

    def __init__(self, root: Field, faults: Faults, file: GameFile) -> None:
        self._signs = [piece.letter for piece in file.pieces]
        super().__init__(root, faults)

    def read_own_keys(self, root: Field, keys: Keys) -> None:
        keys.read("goal", lambda field: field.choice((SOLVE,)), "")
        self.board = keys.read("board", self._board, NONE)
        self.hint = keys.read("puzzle", _hint, NONE)

    def read_line(self, field: Field) -> Text:
        advice = "write column,row such as 2,0, or 0,0>2,0 for two taps, with spaces between moves"
        if field.is_list:
            raise field.error(f"{field.name} must be on one line; {advice}")
        moves = []
        for word in re.sub(rf"\s*([,{THEN}])\s*", r"\1", field.text()).split():
            if not re.fullmatch(f"{CELL}({THEN}{CELL})?", word):
                raise field.error(f"{field.name} has {word[:20]!r}; {advice}")
            moves.append(re.sub("[0-9]+", lambda number: str(int(number[0])), word))
        return Text(" ".join(moves), field.line)

    def _board(self, field: Field) -> Text:
        rows: list[str] = []
        for number, line in enumerate(field.board_text().split("\n"), 1):
            for row in filter(None, "".join(line.split()).split("/")):
                rows.append(row)
                if cause := self._fault_in_row(row, len(rows[0])):
                    raise board_fault(field, number, f"board: {cause}")
        if not rows or max(len(rows), len(rows[0])) > MAX_SIDE:
            raise field.error(f"a board has from 1 to {MAX_SIDE} rows and columns")
        return Text("/".join(rows), field.line)

    def _fault_in_row(self, row: str, width: int) -> str:
        gap = "" if GAP in self._signs else f", and {GAP} where there is no cell"
        advice = f"write {' '.join(self._signs)}{gap}"
        for sign in row:
            if sign not in (*self._signs, GAP):
                return f"{sign!r} is not a piece; {advice}"
        if len(row) != width:
            return f"this row has {len(row)} cells, and the first has {width}; {advice}"
        return ""


def _hint(field: Field) -> Text:
    with Keys(field, ("hint",), ()) as keys:
        return keys.read("hint", read_words, NONE)


class CustomGame(Game[State]):
    lesson: CustomLesson
    is_complete = True

    def __init__(self, draft: CustomDraft, file: GameFile) -> None:
        self.draft = draft
        graph = _explored(file, draft.board)
        self._lines = _shortest_lines(graph)
        table = list(_table(graph, self._lines))
        pieces = [(piece.letter, piece.name, piece.plural) for piece in file.pieces]
        self.lesson = lesson = CustomLesson(draft.board.words, pieces, table)
        lesson.game, lesson.goal, lesson.puzzle = file.name, file.goal, draft.hint.words
        lesson.checksum = f"{zlib.crc32(repr(table).encode()):x}"
        lesson.can_be_lost = any(STATUSES[row[0]] == LOST for row in table)
        lesson.par = self._lines.get("0", ("", 0))[1]
        self.start, self.size = State(lesson), lesson.size

    def moves(self, state: State) -> list[str]:
        return state.moves

    def play(self, state: State, move: str) -> State:
        if move in state.moves:
            return state.after(move)
        if not state.moves:
            raise ValueError(f"the game is over before {move}")
        more = " …" if len(state.moves) > 8 else ""
        choices = " ".join(sorted(state.moves)[:8]) + more
        raise ValueError(f"{move} is not a move on {state.board}; choose from {choices}")

    def is_met(self, state: State) -> bool:
        return state.status == MET

    def key(self, state: State) -> str:
        return str(state.row)

    def solve(self, authors_line: list[State], faults: Faults) -> None:
        if self.start.status == LOST:
            count = len(self.lesson.table)
            cause = f"the goal cannot be reached: no position meets it, out of {count:,} in reach"
            raise FalseClaimError(self.draft.goal_line, cause)

    def status(self, state: State) -> str:
        return state.status

    def good_move(self, state: State) -> str:
        return state.good_move

    def fact(self, name: str, state: State) -> int | bool:
        if name == "clearable":
            return state.status != LOST
        if state.status == LOST:
            raise ValueError("the goal is lost after these moves: there is no par")
        return 0 if state.status == MET else self._lines[str(state.row)][1]

    def marked_piece(self, state: State, word: str) -> bool:
        """A cell stays where it is, whichever piece it holds."""
        if not state.sign_at(cell_of(word)):
            raise ValueError("is on no cell")
        return True


def _explored(file: GameFile, board: Text) -> dict[str, Any]:
    try:
        graph = file.explore(board.words)
    except LessonError as error:
        raise MalformedLessonError(board.line, str(error)) from None
    if "too_large" in graph:
        positions, moves = graph["too_large"]
        cause = (
            f"the board is too large: the search stopped at {positions:,} positions and {moves:,}"
            f" moves, and the limit is {MOST_POSITIONS:,} positions or {MOST_MOVES:,} moves;"
            " use fewer pieces or cells"
        )
        raise FalseClaimError(board.line, cause)
    return graph


def _shortest_lines(graph: dict[str, Any]) -> dict[str, tuple[str, int]]:
    """A position is known by its row, and a move as the table writes it."""
    exits = graph["exits"]

    def successors(row: int) -> Iterator[tuple[str, str, int]]:
        for move, to in exits[row] or []:
            yield f"{move}:{to}", GOAL if exits[to] is None else str(to), to

    return shortest_lines("0", 0, successors, MOST_POSITIONS)


def _table(graph: dict[str, Any], lines: dict[str, tuple[str, int]]) -> Iterator[str]:
    positions, exits = graph["positions"], graph["exits"]
    solved = [position for position, each in zip(positions, exits, strict=True) if each is None]
    when_solved = [set(signs) for signs in zip(*solved, strict=True)]
    for row, changeable in enumerate(_changeable_places(graph)):
        board, words = positions[row], [f"{move}:{to}" for move, to in exits[row] or []]
        if exits[row] is None:
            yield f"= {board}"
        elif str(row) in lines:
            yield " ".join(["+", board, *dict.fromkeys([lines[str(row)][0], *words])])
        else:
            # No solved position has such a piece there, and no line from here changes it.
            stuck = [
                (board.count(board[place]), place)
                for place, signs in enumerate(when_solved)
                if board[place] not in signs and not changeable >> place & 1
            ]
            # The rarest piece makes the plainest reason: a stranded peg, and not a hole.
            yield " ".join([f"-{min(stuck)[1]}" if stuck else "-", board, *words])


def _changeable_places(graph: dict[str, Any]) -> list[int]:
    """For each position, a bit for each place that some line from it changes."""
    changeable, parents = list(graph["changed"]), defaultdict(list)
    for row, exits in enumerate(graph["exits"]):
        for _, to in exits or []:
            parents[to].append(row)
    pending = list(range(len(changeable)))
    while pending:
        row = pending.pop()
        for parent in parents[row]:
            if changeable[row] & ~changeable[parent]:
                changeable[parent] |= changeable[row]
                pending.append(parent)
    return changeable
