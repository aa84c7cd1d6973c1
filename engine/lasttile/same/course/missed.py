"""How a missed puzzle comes back: whole if it is of the course, or else as one position."""

from lasttile.core.messages import N_, _
from lasttile.same.analysis.tablebase import Entry, Tablebase
from lasttile.same.course.session import PuzzleSession
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.missed import position as own_position
from lasttile.same.missed.position import FROM_GAME, FROM_PUZZLE, OwnPosition, position_at
from lasttile.same.missed.puzzles import OwnPuzzles
from lasttile.same.puzzles.puzzle import ASK_MOVE, Puzzle
from lasttile.same.rules.board import key_of
from lasttile.same.rules.goals import ClearBoard

COURSE_FOLDER = "practice"

_CAPTIONS = {
    FROM_GAME: N_("One of your games lost its clear here. Find a group that keeps it."),
    FROM_PUZZLE: N_("You missed a puzzle here. Find a group that keeps the clear."),
}


def keep_result(session: PuzzleSession, own: OwnPuzzles) -> None:
    name, today = session.name, session.today
    if not session.missed_at:
        own.solved(name, today)
    elif name.startswith(COURSE_FOLDER + "/") or name.startswith(own_position.PREFIX):
        own.missed(name, today)
    elif position := position_at(session.missed_at, session.attempt.analysis, FROM_PUZZLE):
        own.missed_position(position, today)


def lesson_of(position: OwnPosition) -> Lesson:
    """Its table knows only the stored lines, so the solver judges any other move."""
    entries: dict[str, Entry] = {}
    for line in position.lines:
        for state, move in zip(position.states_along(line), line):
            entries[key_of(state.board)] = (move, None)
    hint = _("For each group, ask which tiles it would leave with no way to meet their kind.")
    return Lesson(
        board=position.board,
        goal=ClearBoard(),
        caption=_(_CAPTIONS[position.source]),
        show=["score", "counters"],
        success="",
        solution=[],
        mistakes={},
        table=Tablebase.of(entries, complete=False),
        can_be_lost=True,
        deal_kinds=0,
        puzzle=Puzzle(ASK_MOVE, hint, 0, 0, traps=position.traps).fields(),
    )
