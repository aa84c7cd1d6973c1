"""Questions for the solver's worker, and which one to ask next.

A question is sent as a JSON list that starts with the name of the worker's job for it.
"""

from __future__ import annotations

import json
from typing import Any, TypeAlias

from lasttile.core.verdict import IMPOSSIBLE, LOST, MET, UNKNOWN, Finding
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.analysis.loss import Loss
from lasttile.same.rules.board import Board, Cell, Group, board_from_key, key_of
from lasttile.same.rules.goals import GOALS, Goal
from lasttile.same.rules.moves import format_moves, parse_moves
from lasttile.same.rules.rules import Rules
from lasttile.same.rules.state import GameState

# An earlier position, a line that clears it, and the moves that have been played instead.
Lead: TypeAlias = tuple[Board, list[Cell], list[Cell]]

JUDGE = "judge"
EXPLAIN = "explain"

SECONDS = 6
SECONDS_ON_REQUEST = 30
_SECONDS_TO_BISECT = 1.5
SECONDS_TO_EXPLAIN = 2
_SECONDS_FOR_LABELS = (1, SECONDS)  # every group gets a quick look before any gets a long one
# How many of the likeliest moves get a look of so many seconds. Then the device rests.
_LOOKS_AHEAD = ((16, 1), (4, SECONDS))
_MOST_SPARE = 3  # questions: one for each worker, and one that may be under way
_MOST_MOVES_TO_REPAIR = 3


class Question:
    """Can the goal be met from `state`, or from where `move` leads?"""

    job = JUDGE

    def __init__(self, goal: Goal, state: GameState, move: Cell | None, seconds: float) -> None:
        self.goal = goal
        self.state = state
        self.move = move
        self.seconds = seconds
        self.lead: Lead | None = None

    def to_json(self) -> str:
        goal, position = self.goal, pack_state(self.state)
        lead = self.lead and [key_of(self.lead[0]), self.lead[1], self.lead[2]]
        return json.dumps(
            [self.job, goal.name, goal.target, position, self.move, self.seconds, lead]
        )

    @classmethod
    def from_json(cls, text: str) -> Question:
        name, target, position, move, seconds, lead = json.loads(text)[1:]
        state = unpack_state(position)
        question = cls(GOALS[name](target), state, (move[0], move[1]) if move else None, seconds)
        if lead:
            line, played = [[(column, row) for column, row in moves] for moves in lead[1:]]
            question.lead = board_from_key(lead[0], state.board.rules), line, played
        return question

    def read_answer(self, text: str) -> Finding:
        status, _, line = text.partition(" ")
        return Finding(status, parse_moves(line), self.seconds)


class ReasonQuestion(Question):
    """Why is the goal lost in `state`?"""

    job = EXPLAIN

    def read_answer(self, text: str) -> Finding:
        return Finding(IMPOSSIBLE, reason=text)


def write_answer(finding: Finding) -> str:
    return finding.status + " " + format_moves(finding.moves)


def pack_state(state: GameState) -> list[Any]:
    return [key_of(state.board), state.board.rules.fields(), state.points, state.kinds_at_start]


def unpack_state(position: list[Any]) -> GameState:
    key, rules, points, kinds_at_start = position
    return GameState.resumed(board_from_key(key, Rules(*rules)), points, kinds_at_start)


def next_question(
    analysis: Analysis,
    states: list[GameState],
    seconds: float = SECONDS,
    labelled: list[Group] | None = None,
) -> Question | None:
    """The last state comes first, then its `labelled` moves or the move that lost the goal."""
    state, status = states[-1], analysis.statuses(states)[-1]
    if analysis.is_complete or status == MET:
        return None
    if status == LOST:
        return question_to_narrow(analysis, states) or question_to_explain(
            analysis, states, analysis.statuses(states)
        )
    if status == UNKNOWN and _is_worth_asking(analysis.finding(state), seconds):
        return _question(analysis, state, None, seconds)
    looks = [(len(labelled or []), allowed) for allowed in _SECONDS_FOR_LABELS]
    return _first(_questions_on_moves(analysis, state, labelled or [], looks, 1))


def spare_questions(
    analysis: Analysis, states: list[GameState], asked: Question | None
) -> list[Question]:
    """What a worker can do while it has nothing to do for `asked`, the most useful first.

    That is to judge the reader's likely moves, or to help to find where the goal was lost.
    """
    state, status = states[-1], analysis.statuses(states)[-1]
    if analysis.is_complete or status == MET:
        return []
    spare = spare_questions_to_narrow(analysis, states, asked) if asked else []
    if spare or status == LOST:
        return spare
    groups = likely_moves(state)
    if asked and asked.move:
        groups = [group for group in groups if asked.move not in group]
    return _questions_on_moves(analysis, state, groups, list(_LOOKS_AHEAD), _MOST_SPARE)


def likely_moves(state: GameState) -> list[Group]:
    """A guess that plays no move, since a tap waits for it: large groups near the last move."""
    near = state.group[0][0] if state.group else 0
    return sorted(
        state.board.groups(),
        key=lambda group: (abs(group[0][0] - near) - 4 * len(group), group[0]),
    )


def question_to_narrow(
    analysis: Analysis, states: list[GameState], seconds: float = SECONDS
) -> Question | None:
    """Bisect each run of undecided states with quick looks, then look long at its two ends."""
    return _first(_questions_to_narrow(analysis, states, seconds, None, 1))


def spare_questions_to_narrow(
    analysis: Analysis, states: list[GameState], asked: Question, seconds: float = SECONDS
) -> list[Question]:
    return _questions_to_narrow(analysis, states, seconds, asked.state, _MOST_SPARE)


def question_to_explain(
    analysis: Analysis, states: list[GameState], statuses: list[str]
) -> Question | None:
    """Ask about the state that lost the goal and, if that was too large, about the last one."""
    loss = Loss(analysis, states, statuses)
    lost = states[loss.index]
    for state in [lost] if loss.reason.cells else [lost, states[-1]]:
        if analysis.lacks_reason(state):
            return ReasonQuestion(analysis.goal, state, None, SECONDS_TO_EXPLAIN)
    return None


def _questions_to_narrow(
    analysis: Analysis, states: list[GameState], seconds: float, taken: GameState | None, most: int
) -> list[Question]:
    """Another question is out about the state that is `taken`, so it divides its run."""
    runs: list[list[GameState]] = []
    for state, status in zip(states, analysis.statuses(states)):
        if status == UNKNOWN and state is not taken:
            if not runs or runs[0][-1] is not state.before:
                runs.insert(0, [])
            runs[0].append(state)
    quick, long = [], []
    for run in runs:
        fresh = [at for at in run if _is_worth_asking(analysis.finding(at), _SECONDS_TO_BISECT)]
        if fresh:
            quick.append(fresh[len(fresh) // 2])
        ends = [run[-1], run[0]] if len(run) > 1 else run
        long += [at for at in ends if _is_worth_asking(analysis.finding(at), seconds)]
    allowed = _SECONDS_TO_BISECT if quick else seconds
    return [_question(analysis, state, None, allowed) for state in (quick or long)[:most]]


def _questions_on_moves(
    analysis: Analysis,
    state: GameState,
    groups: list[Group],
    looks: list[tuple[int, int]],
    most: int,
) -> list[Question]:
    """Each of `looks` gives the first so many groups so many seconds, one look after another."""
    known = list(zip(groups, analysis.findings_after(state, groups)))
    for count, seconds in looks:
        moves = [group[0] for group, found in known[:count] if _is_worth_asking(found, seconds)]
        if moves:
            return [_question(analysis, state, move, seconds) for move in moves[:most]]
    return []


def _question(analysis: Analysis, state: GameState, move: Cell | None, seconds: float) -> Question:
    """With the last clearing line, if it is near enough to be worth repairing."""
    question = Question(analysis.goal, state, move, seconds)
    played = [move] if move else []
    while analysis.goal.is_clear and len(played) <= _MOST_MOVES_TO_REPAIR:
        finding = analysis.finding(state)
        if finding and finding.moves:
            question.lead = state.board, finding.moves, played
        if question.lead or not state.before:
            break
        state, played = state.before, [state.group[0]] + played
    return question


def _first(questions: list[Question]) -> Question | None:
    return questions[0] if questions else None


def _is_worth_asking(finding: Finding | None, seconds: float) -> bool:
    return not finding or (finding.status == UNKNOWN and finding.seconds < seconds)
