"""Proves a guided lesson's steps along every line that they accept, and an author's marks."""

from dataclasses import dataclass
from typing import Generic

from lasttile.authoring.draft import Marks, StepDraft
from lasttile.authoring.errors import FalseClaimError
from lasttile.authoring.faults import Faults
from lasttile.authoring.fields import Text
from lasttile.authoring.game import Game, State, play_line
from lasttile.core.verdict import LOST, OPEN, UNKNOWN

_MOST_POSITIONS = 5000  # at one step


@dataclass(frozen=True)
class _Line(Generic[State]):
    """An accepted line, up to the step that is being proved."""

    state: State
    moves: tuple[str, ...] = ()

    @property
    def where(self) -> str:
        return f"after {' '.join(self.moves)}" if self.moves else "at the start"


def prove_steps(game: Game[State]) -> list[tuple[Text, list[State]]]:
    """Gives each text with the states that it may speak of.

    A false `expect` ends it, since the later steps rest on that.
    """
    steps, lines = game.draft.steps, [_Line(game.start)]
    seen: list[State] = []
    replies: list[tuple[Text, list[State]]] = []
    with Faults() as faults:
        _check_has_goal_to_keep(game)
        for index, step in enumerate(steps):
            if not lines:
                cause = "no reader gets here: the lesson is over by now"
                raise FalseClaimError(step.say.line, cause)
            with faults.noted():
                for line in lines:
                    prove_marks(game, step.marks, line.state, lines[0].state, line.where)
            choices = [(line, _accepted(game, step, line)) for line in lines]
            with faults.noted():
                for line in lines:
                    replies += _wrong_moves(game, step, line)
            following: dict[object, _Line[State]] = {}
            for line, accepted in choices:
                seen += [line.state, *accepted.values()]
                for move, state in accepted.items():
                    if not game.is_met(state) and game.moves(state):
                        longer = _Line(state, (*line.moves, move))
                        following.setdefault(game.identity(state), longer)
            lines = list(following.values())
            if len(lines) > _MOST_POSITIONS or not (step.expect.words or game.is_complete):
                _check_name_no_cells(steps[index + 1 :], game.draft.step_name)
                break
        _check_solution(game)
    says = [(step.say, seen) for step in steps]
    return says + [(reply, [*seen, *states]) for reply, states in replies]


def prove_marks(game: Game[State], marks: Marks, state: State, first: State, where: str) -> None:
    """Each mark, and each arrow's tail, is on a piece of the kind that it has in `first`."""
    marked = [("mark", word, marks.mark.line) for word in marks.mark.words.split()]
    marked += [("arrow", tail, marks.arrow.line) for tail in game.arrow_tails(state, marks.arrow)]
    for name, word, line in marked:
        try:
            if game.marked_piece(state, word) != game.marked_piece(first, word):
                raise ValueError("is on a different kind than it is on another accepted line")
        except ValueError as error:
            raise FalseClaimError(line, f"{where}, the {name} at {word} {error}") from None


def _check_has_goal_to_keep(game: Game[State]) -> None:
    for step in game.draft.steps[:-1]:
        if not step.expect.words and game.status(game.start) != OPEN:
            cause = f"there is no goal to keep on this board, so this {game.draft.step_name}"
            raise FalseClaimError(step.say.line, f"{cause} needs an 'expect'")


def _check_name_no_cells(steps: list[StepDraft], name: str) -> None:
    for step in steps:
        if step.names_cells:
            cause = f"too many lines lead here to check its cells; give each earlier {name}"
            raise FalseClaimError(step.say.line, f"{cause} an 'expect'")


def _accepted(game: Game[State], step: StepDraft, line: _Line[State]) -> dict[str, State]:
    """With no `expect` on a large board, the moves that are not known to lose."""
    if not step.expect.words:
        afters = {move: game.play(line.state, move) for move in game.moves(line.state)}
        return {move: after for move, after in afters.items() if game.status(after) != LOST}
    accepted = _played(game, step.expect, line)
    if game.status(line.state) not in game.safe_statuses:
        return accepted
    for move, after in accepted.items():
        status = game.searched_status(after)
        if status == LOST:
            cause = f"{line.where}, the expected move {move} loses the goal"
            raise FalseClaimError(step.expect.line, cause)
        if status not in game.safe_statuses:
            cause = f"the board is too large to prove that {move} keeps the goal {line.where}"
            raise FalseClaimError(step.expect.line, f"{cause}; expect the move of the 'solution'")
    return accepted


def _wrong_moves(
    game: Game[State], step: StepDraft, line: _Line[State]
) -> list[tuple[Text, list[State]]]:
    replies, answered = [], set()
    for moves, reply in step.wrong:
        played = _played(game, moves, line)
        for move, after in played.items():
            cause = _why_not_wrong(game, step, line.state, move, after)
            if cause or game.spell(line.state, move) in answered:
                cause = f"{line.where}, the wrong move {move} {cause or 'has a reply already'}"
                raise FalseClaimError(moves.line, cause)
            answered.add(game.spell(line.state, move))
        replies.append((reply, list(played.values())))
    return replies


def _why_not_wrong(
    game: Game[State], step: StepDraft, state: State, move: str, after: State
) -> str:
    name = game.draft.step_name
    if game.is_met(after):
        return "meets the goal"
    if step.expect.words:
        return "is one that is expected" if _is_expected(game, step, state, move) else ""
    return {
        OPEN: f"keeps the goal, and so a {name} with no 'expect' accepts it",
        UNKNOWN: f"cannot be proved to lose on this board; give the {name} an 'expect'",
        LOST: "",
    }[game.searched_status(after)]


def _check_solution(game: Game[State]) -> None:
    """A hint plays it, so it must keep to the steps."""
    solution, name = game.draft.solution, game.draft.step_name
    played = zip(game.draft.steps, play_line(game, solution), solution.words.split(), strict=False)
    for number, (step, state, move) in enumerate(played, 1):
        if step.expect.words and not _is_expected(game, step, state, move):
            cause = f"move {number} of the solution is not one that {name} {number} expects"
            raise FalseClaimError(solution.line, cause)


def _is_expected(game: Game[State], step: StepDraft, state: State, move: str) -> bool:
    expected = [game.spell(state, each) for each in step.expect.words.split()]
    return game.spell(state, move) in expected


def _played(game: Game[State], moves: Text, line: _Line[State]) -> dict[str, State]:
    """Each different move, as it is first written, with the state that it leads to."""
    played: dict[str, tuple[str, State]] = {}
    for move in moves.words.split():
        try:
            played.setdefault(game.spell(line.state, move), (move, game.play(line.state, move)))
        except ValueError as error:
            raise FalseClaimError(moves.line, f"{line.where}, {error}") from None
    return dict(played.values())
