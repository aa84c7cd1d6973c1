"""What a generated puzzle says: its caption, and why each trap is one."""

from __future__ import annotations

from lasttile.game.puzzle import ASK_CLEARABLE, ASK_MOVE
from lasttile.same.kinds import kind_name
from lasttile.search.puzzles.effects import splits
from lasttile.search.puzzles.grading import grade
from lasttile.search.puzzles.ideas import Idea
from lasttile.search.puzzles.survey import Move, Survey

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def caption(survey: Survey, ask: str) -> str:
    start = survey.start
    if ask == ASK_CLEARABLE:
        return "Try as many moves as you like, then answer. This board gives no warning."
    if ask == ASK_MOVE:
        return f"Only one of these {_spelt(len(start.moves))} groups keeps the clear. Tap it."
    if not survey.goal.is_clear:
        return "Clearing the board is not enough here. You need a big group too."
    traps, choices = _spelt(len(start.traps)).capitalize(), _spelt(len(start.moves))
    verb = "is a trap" if len(start.traps) == 1 else "are traps"
    length = _spelt(len(start.best_line()))
    return f"It can be done in {length} moves. {traps} of the {choices} ways to start {verb}."


def explanation(survey: Survey, trap: Move) -> str:
    """It follows the warning's own reason, so it adds what the reason does not say."""
    start = survey.start
    for other in start.safe_moves:
        if splits(start.board, trap.group, other.group):
            return f"That move broke up a group of {kind_name(other.kind)}s."
    if survey.goal.is_clear and trap.to.longest > 1:
        return f"It can look fine for {_spelt(trap.to.longest)} more moves, but it never works."
    return f"It was too soon to take those {kind_name(trap.kind)}s."


def hint(survey: Survey, idea: Idea) -> str:
    # An impossible board has no line, and so no kind to name.
    return idea.hint.format(kind=kind_name(idea.subject(survey) or 1))


def measurements(survey: Survey) -> str:
    measured = grade(survey)
    odds = f"1 game in {1 / measured.chance:,.1f}" if measured.chance else "no game"
    return f"Difficulty {measured.difficulty:g}: random play wins {odds}."


def _spelt(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)
