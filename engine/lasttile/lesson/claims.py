"""Proves the facts that a lesson states, and the figures that its text quotes."""

from __future__ import annotations

import itertools
import re

from lasttile.game.goals import ClearBoard, Goal
from lasttile.game.verdict import CLEARABLE, UNKNOWN, Verdict
from lasttile.lesson.draft import Claim, Draft, Moves, Text
from lasttile.lesson.errors import FalseClaimError
from lasttile.lesson.tablebase import TooLargeError, best_score
from lasttile.same.board import IllegalMoveError
from lasttile.same.score import UNDO_COST
from lasttile.same.step import Step
from lasttile.search.budget import advance
from lasttile.search.goals import search_for_goal
from lasttile.search.solver import search_for_clear

_SOLVER_WORK = 8_000_000  # positions times tiles

_FIGURES_IN_THE_RULES = {-1, -UNDO_COST}  # for each tile, and for each undo

# The reader's own score depends on the line that they took.
_READERS_SCORE = re.compile(
    r"\byou (?:scored|end(?:ed)? on|finish(?:ed)? on) [-−]?\d", re.IGNORECASE
)

_FIGURE = r"(?:\d{1,3}(?:,\d{3})+|\d{1,9})"
_QUOTED_SCORE = re.compile(
    rf"(?<![\w)])([-−+]{_FIGURE})(?!\d)"
    rf"|(?<![\w.,])({_FIGURE}) points?\b"
    rf"|\bscore (?:of |is )?({_FIGURE})(?!\d)"
    rf"|\bscore[sd] ({_FIGURE})(?!\d)",
    re.IGNORECASE,
)


def play(start: Step, moves: Moves) -> list[Step]:
    """The start, and the step after each move."""
    steps = [start]
    for number, cell in enumerate(moves.cells, 1):
        try:
            steps.append(steps[-1].take(*cell))
        except IllegalMoveError as error:
            raise FalseClaimError(moves.line, f"move {number} cannot be played: {error}") from None
    return steps


def solve_within_budget(step: Step, goal: Goal) -> Verdict:
    positions = _SOLVER_WORK // (step.board.tiles_left + 1)
    if goal.is_clear:
        return search_for_clear(step.board, positions=positions)
    steps = itertools.count(1)
    verdict = advance(search_for_goal(step, goal), lambda: next(steps) < positions)
    return verdict or Verdict(UNKNOWN, "the search ran out of positions")


def prove_claim(start: Step, claim: Claim) -> None:
    step = play(start, claim.moves)[-1]
    try:
        truth = _fact(claim.name, step)
    except TooLargeError:
        raise FalseClaimError(claim.line, f"the board is too large to prove {claim.name}") from None
    if truth != claim.value:
        where = "after these moves" if claim.moves.cells else "at the start"
        cause = f"{claim.name} {where} is {truth}, not {claim.value}".lower()
        raise FalseClaimError(claim.line, cause)


def _fact(name: str, step: Step) -> int | bool:
    if name == "score":
        return step.score
    if name == "tiles_left":
        return step.board.tiles_left
    if name == "best_score":
        return best_score(step)
    status = solve_within_budget(step, ClearBoard()).status
    if status == UNKNOWN:
        raise TooLargeError
    return status == CLEARABLE


def prove_quoted_scores(draft: Draft, solution: Moves) -> None:
    """A score in the text must be one that really comes up on the lesson's own lines."""
    start = Step(draft.board)
    figures = {claim.value for claim in draft.claims if claim.name.endswith("score")}
    figures |= _FIGURES_IN_THE_RULES
    if draft.goal.name == "score":
        figures.add(draft.goal.target)
    claimed = [claim.moves for claim in draft.claims]
    for moves in [solution, *claimed]:
        figures |= _figures_along(play(start, moves))
    figures |= _figures_along([start, *map(start.after, draft.board.groups())], scores=False)

    _check_quotes(draft.caption, figures)
    _check_quotes(draft.success, figures)
    if draft.puzzle:
        _check_quotes(draft.puzzle.hint, figures)
    for note in draft.notes:
        _check_quotes(note.text, figures)
    for mistake in draft.mistakes:
        _check_quotes(mistake.message, figures | _figures_along(play(start, mistake.moves)))


def _figures_along(steps: list[Step], scores: bool = True) -> set[int]:
    gains = {gain for step in steps for gain in (step.gain, step.bonus, step.gain - step.bonus)}
    return gains | {step.score for step in steps if scores}


def _check_quotes(text: Text, figures: set[int]) -> None:
    if _READERS_SCORE.search(text.words):
        raise FalseClaimError(text.line, "the reader's score depends on their line; write {score}")
    for match in _QUOTED_SCORE.finditer(text.words):
        written = next(group for group in match.groups() if group)
        figure = int(written.replace(",", "").replace("−", "-"))
        # "It costs 10 points" quotes a loss.
        if figure not in figures and not (match[2] and -figure in figures):
            raise FalseClaimError(
                text.line,
                f"the text quotes {match[0]!r}, but no score, gain or bonus on this lesson's"
                " lines is that; correct it, add a claim whose moves reach it, or spell it out",
            )
