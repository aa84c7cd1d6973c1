"""An annotated game: a lesson board that follows its solution, with notes on the way."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.attempt import Attempt
from lasttile.view.card import fitted_card_html, status_html
from lasttile.view.notice import Notice, notice_for
from lasttile.view.scene import Scene

if TYPE_CHECKING:
    from lasttile.game.lesson import Lesson

_CONTROLS = [("restart", "Restart"), ("undo", "Undo"), ("step", "Next move"), ("skip", "Next note")]


class WalkthroughScene(Scene):
    def __init__(self, attempt: Attempt, warnings: bool, thinking: bool = False) -> None:
        super().__init__(attempt, warnings, thinking)
        del self.enabled["redo"]
        in_game = attempt.is_on_solution
        has_more = not in_game or attempt.history.index < len(attempt.lesson.solution)
        self.enabled["step"], self.enabled["skip"] = has_more, has_more and in_game

    def choose_notice(self, warnings: bool) -> Notice | None:
        notice = notice_for(self.attempt, warnings)
        played = self.attempt.history.index
        notes = [note for note in self.attempt.lesson.notes or [] if note[0] <= played]
        if notice or not notes or not self.attempt.is_on_solution:
            return notice
        return _note(notes[-1][0], notes[-1][1])


def walkthrough_html(name: str, lesson: Lesson) -> str:
    attempt = Attempt(lesson)
    scene = WalkthroughScene(attempt, warnings=True)
    notes = [_note(after, words) for after, words in lesson.notes or []]
    return fitted_card_html(
        "walkthrough",
        name,
        scene,
        title="Replay",
        warns=lesson.can_be_lost,
        strip=status_html(attempt),
        controls=_CONTROLS,
        more_notices=notes,
    )


def place_html(attempt: Attempt) -> str:
    return f"<span>Move {attempt.history.index} of {len(attempt.lesson.solution)}</span>"


def _note(after: int, words: str) -> Notice:
    return Notice("hint", f"After move {after}." if after else "The deal.", words)
