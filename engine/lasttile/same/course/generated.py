"""A generated board as a lesson: for the page, or as a file for an author."""

import json

from lasttile.same.analysis.explain import with_reasons
from lasttile.same.analysis.graph import GameGraph, Move
from lasttile.same.analysis.tablebase import Tablebase
from lasttile.same.lesson.lesson import Lesson
from lasttile.same.puzzles import wording
from lasttile.same.puzzles.generator import PuzzleSpec
from lasttile.same.puzzles.grading import grade
from lasttile.same.puzzles.puzzle import ASK_CLEARABLE
from lasttile.same.puzzles.wording import puzzle_of
from lasttile.same.rules.board import key_of
from lasttile.same.rules.goals import FreePlay
from lasttile.same.rules.kinds import KIND_LETTERS
from lasttile.same.rules.moves import format_moves
from lasttile.same.rules.state import GameState

_SHOW = ["score", "counters"]


def as_lesson(graph: GameGraph, spec: PuzzleSpec) -> Lesson:
    traps, hint = _traps(graph, spec), wording.hint(graph, spec.idea, spec.ask)
    lesson = Lesson(
        graph.start.board,
        FreePlay() if spec.ask == ASK_CLEARABLE else graph.goal,
        _SHOW if graph.start.board.rules.has_score else ["counters"],
        wording.caption(graph, spec.ask),
    )
    lesson.solution = graph.solution()
    lesson.mistakes = {key_of(trap.to.board): wording.advice(graph, trap) for trap in traps}
    lesson.table = with_reasons(_table(graph), GameState(graph.start.board), graph.goal)
    lesson.can_be_lost = graph.start.winnable
    lesson.puzzle = puzzle_of(graph, spec.idea, spec.ask, hint).fields()
    return lesson


def as_lesson_file(graph: GameGraph, spec: PuzzleSpec) -> str:
    lesson = as_lesson(graph, spec)
    goal = lesson.goal.name if lesson.goal.is_clear else f"{{score: {lesson.goal.target}}}"
    letters = {ord(str(kind)): letter for kind, letter in enumerate(KIND_LETTERS, 1)}
    lines = [
        f"# {grade(graph)}",
        "format: 1",
        "game: same",
        "board: |",
        *(f"  {' '.join(row)}" for row in str(lesson.board).translate(letters).splitlines()),
        f"goal: {goal}",
        f"caption: {_as_yaml(lesson.caption)}",
        f"show: [{', '.join(_SHOW)}]",
        "puzzle:",
        f"  idea: {spec.idea.name}",
        *([f"  ask: {spec.ask}"] if spec.ask else []),
        f"  hint: {_quoted(wording.hint(graph, spec.idea, spec.ask))}",
    ]
    traps = _traps(graph, spec)
    if traps:
        lines.append("mistakes:")
    for trap in traps:
        lines.append(f"  - moves: {format_moves(trap.group[:1])}")
        lines.append(f"    message: {_as_yaml(wording.advice(graph, trap))}")
    return "\n".join([*lines, ""])


def _as_yaml(words: str) -> str:
    """Quoted only if it must be, as a kind's name may make it."""
    is_plain = words[0].isalnum() and ":" not in words and "#" not in words
    return words if is_plain else _quoted(words)


def _quoted(words: str) -> str:
    return json.dumps(words, ensure_ascii=False)


def _table(graph: GameGraph) -> Tablebase:
    """The lowest score is written last, and its move serves for any higher score too."""
    positions = sorted(graph.positions.values(), key=lambda here: -here.score)
    entries = {
        key_of(here.board): (line[0].group[0], None if graph.goal.is_clear else here.score)
        for here in positions
        if (line := here.best_line())
    }
    return Tablebase.of(entries, complete=True)


def _traps(graph: GameGraph, spec: PuzzleSpec) -> list[Move]:
    """One for each position that a losing first move leads to, if there is advice to give."""
    traps = [] if spec.ask == ASK_CLEARABLE else graph.start.traps
    return list({trap.to.board: trap for trap in traps if wording.advice(graph, trap)}.values())
