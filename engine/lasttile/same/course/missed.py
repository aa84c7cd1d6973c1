"""How a missed puzzle comes back: as the position that lost its clear, or else whole."""

from lasttile.core.messages import N_, _
from lasttile.same.analysis.tablebase import Entry, Tablebase
from lasttile.same.course.session import PuzzleSession
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.missed import (
    FROM_GAME,
    FROM_PUZZLE,
    PREFIX,
    OwnPosition,
    OwnPuzzle,
    OwnPuzzles,
    can_be_stored,
    position_at,
)
from lasttile.same.puzzles.puzzle import ASK_CLEARABLE, ASK_MOVE, Puzzle
from lasttile.same.rules.board import Board, Cell, key_of
from lasttile.same.rules.goals import ClearBoard, FreePlay, Goal
from lasttile.same.rules.state import GameState, states_along

COURSE_FOLDER = "practice"

_CAPTIONS = {
    FROM_GAME: N_("One of your games lost its clear here. Find a group that keeps it."),
    FROM_PUZZLE: N_("You missed a puzzle here. Find a group that keeps the clear."),
}


def keep_result(session: PuzzleSession, own: OwnPuzzles) -> None:
    name, today = session.name, session.today
    if not session.missed_at:
        own.solved(name, today)
    elif name.startswith(COURSE_FOLDER + "/") or name.startswith(PREFIX):
        own.missed(name, today)
    elif position := _what_was_missed(session):
        own.missed_position(position, today)


def lesson_of(missed: OwnPosition | OwnPuzzle) -> Lesson:
    """Its table knows only the stored lines, so the solver judges any other move."""
    board, line = missed.board, []
    hint = _("For each group, ask which tiles it would leave with no way to meet their kind.")
    if isinstance(missed, OwnPosition):
        goal: Goal = ClearBoard()
        caption, puzzle = (
            _(_CAPTIONS[missed.source]),
            Puzzle(ASK_MOVE, hint, 0, 0, traps=missed.traps),
        )
        table: Tablebase | None = _table(board, goal, missed.lines)
    elif missed.goal.name == FreePlay.name:
        goal, line, puzzle = missed.goal, missed.line, Puzzle(ASK_CLEARABLE, hint, 0, 0)
        caption = _("Try any moves you like, with no warnings. Then answer for the starting board.")
        table = None if line else Tablebase("", complete=True)  # the solver would give it away
    else:
        goal, line, caption = missed.goal, missed.line, _("You missed this puzzle. Try it again.")
        hint = _("Before you take a group, ask whether another move could make it larger.")
        puzzle, table = Puzzle("", hint, missed.par, missed.par), _table(board, goal, [line])
    lesson = Lesson(
        board, goal, ["score", "counters"] if board.rules.has_score else ["counters"], caption
    )
    lesson.solution = line
    lesson.table = table
    lesson.can_be_lost = puzzle.ask != ASK_CLEARABLE
    lesson.puzzle = puzzle.fields()
    return lesson


def _what_was_missed(session: PuzzleSession) -> OwnPosition | OwnPuzzle | None:
    attempt, is_question = session.attempt, session.puzzle.ask == ASK_CLEARABLE
    if attempt.lesson.goal.is_clear and not is_question:
        assert session.missed_at
        return position_at(session.missed_at, attempt.analysis, FROM_PUZZLE)
    line = attempt.lesson.solution or attempt.analysis.line_from(attempt.history.so_far[0])
    board, goal = attempt.start, FreePlay() if is_question else attempt.lesson.goal
    if is_question and not session.is_clearable:
        line = []
    elif not goal.is_met_by(states_along(GameState(board), line)[-1]):
        return None
    par = 0 if is_question else session.puzzle.par
    return OwnPuzzle(board, goal, par, line) if can_be_stored(board) else None


def _table(board: Board, goal: Goal, lines: list[list[Cell]]) -> Tablebase:
    entries: dict[str, Entry] = {}
    for line in lines:
        for state, move in zip(states_along(GameState(board), line), line):
            entries[key_of(state.board)] = (move, None if goal.is_clear else state.score)
    return Tablebase.of(entries, complete=False)
