"""The answer to "why is the goal lost?", as frames to play on a board, in a lesson or a review."""

from __future__ import annotations

from lasttile.core.messages import _, ngettext, paragraph
from lasttile.same.analysis.loss import refutation
from lasttile.same.rules.board import Cell
from lasttile.same.rules.causes import origins
from lasttile.same.rules.goals import Goal, ReachScore
from lasttile.same.rules.proofs import SEARCHED, Reason
from lasttile.same.rules.state import GameState
from lasttile.same.words import MANY, kind_name, reason_text

_MOVE_MS = 1300
_READ_MS = 2600


class Frame:
    """The last of `states`, with the tiles of `marked`, and the `move` that is about to be made."""

    def __init__(
        self, states: list[GameState], title: str, text: str, marked: Reason, move: Cell | None
    ) -> None:
        self.states = states
        self.title = title
        self.text = text
        self.marked = marked
        self.move = move
        self.milliseconds = _READ_MS if text else _MOVE_MS


def why_frames(states: list[GameState], goal: Goal, reason: Reason) -> list[Frame]:
    """For the `reason` in the last of `states`. Empty if there are too many lines to watch.

    They play every line until the reason is plain, or the last move again if it is plain already.
    """
    lines = refutation(states[-1], goal, reason) or []
    if lines and len(lines[0]) == 1:
        return [move_again(states, reason.cells)] if states[-1].before else []
    frames = []
    for number, line in enumerate(lines, 1):
        title = _("Try {number} of {tries}.", number=number, tries=len(lines))
        if len(lines) == 1:
            title = _("Watch the score.") if _is_for_score(goal) else _("Watch the marked tiles.")
        played = [state for state, marked in line]
        for index, (state, marked) in enumerate(line):
            shown = states + played[1 : index + 1]
            if state is played[-1]:
                frames.append(Frame(shown, title, _ending(played, goal, marked), marked, None))
            else:
                frames.append(Frame(shown, title, "", marked, played[index + 1].group[0]))
    return frames


def conclusion(goal: Goal) -> str:
    """What the frames have shown, where they played lines."""
    return _("Every try falls short.") if _is_for_score(goal) else _("It ends that way every time.")


def challenge(reason: Reason) -> str:
    """What to say in place of frames."""
    doomed = len(reason.doomed)
    if not doomed:
        return _("Try to prove it wrong.")
    return ngettext("Try to rescue the marked tile.", "Try to rescue the marked tiles.", doomed)


def _is_for_score(goal: Goal) -> bool:
    return isinstance(goal, ReachScore)


def _ending(line: list[GameState], goal: Goal, reason: Reason) -> str:
    if not _is_for_score(goal):
        return reason_text(reason, goal)
    best = max([state.score for state in line])
    short = _("This way reaches {score}, short of {target}.", score=best, target=goal.target)
    return paragraph(reason_text(reason, goal) if line[-1].board.width else "", short)


def move_again(states: list[GameState], cells: list[Cell]) -> Frame:
    """The last move, about to be made, with the tiles that it leaves in `cells` marked."""
    state = states[-1]
    assert state.before
    before, group = state.before.board, state.group
    watched = origins(before, group, cells)
    text = ngettext(
        "Watch the marked tile as the {tiles} go.",
        "Watch the marked tiles as the {tiles} go.",
        len(watched),
        tiles=kind_name(before.kind_at(*group[0]), MANY),
    )
    marked = Reason(SEARCHED, blamed=watched)
    return Frame(states[:-1], _("One move earlier."), text, marked, group[0])
