"""What a lesson board has to say: success, the warning, or the end of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.attempt import MET
from lasttile.same.proofs import NO_MOVES
from lasttile.view.html import escape
from lasttile.view.words import counted, number, sentence

if TYPE_CHECKING:
    from lasttile.game.attempt import Attempt
    from lasttile.game.lesson import Lesson
    from lasttile.same.board import Cell

SCORE_PLACEHOLDER = "{score}"


class Notice:
    """`tone` is "success", "warning", "over" or "hint". `back` labels a button for `action`."""

    def __init__(
        self,
        tone: str,
        title: str,
        text: str,
        back: str = "",
        marked: list[Cell] | None = None,
        action: str = "back",
    ) -> None:
        self.tone = tone
        self.title = title
        self.text = text
        self.back = back
        self.marked = marked or []
        self.action = action

    def spoken(self) -> str:
        return f"{self.title} {self.text}"

    def html(self) -> str:
        text = f"<p><strong>{self.title}</strong> {escape(self.text)}</p>"
        button = f'<button type="button" class="lt-offer" data-action="{self.action}">'
        return text + button + self.back + "</button>" if self.back else text


def notice_for(attempt: Attempt, warnings: bool) -> Notice | None:
    lesson, step = attempt.lesson, attempt.step
    if attempt.standing == MET:
        return success_notice(lesson, attempt.score_when_met())
    if warnings and attempt.slipped_away:
        proof = attempt.why_lost()
        mistake = with_score(attempt.foreseen_mistake(), step.score)
        return warning_notice(lesson, proof.reason, mistake, proof.cells)
    if step.board.over:
        return over_notice(step.board.tiles_left, step.score)
    return None


def success_notice(lesson: Lesson, score: int) -> Notice:
    title = "Cleared!" if lesson.goal.is_clear else "You did it!"
    return Notice("success", title, with_score(lesson.success, score))


def warning_notice(lesson: Lesson, reason: str, mistake: str, marked: list[Cell]) -> Notice:
    text = (sentence(reason) + " " + mistake).strip()
    if lesson.goal.is_clear:
        title, back = "The board can’t be cleared now.", "Back to the last clearable position"
    else:
        title, back = "The goal is out of reach now.", "Back to the last winnable position"
    return Notice("warning", title, text, back, marked)


def over_notice(tiles_left: int, score: int) -> Notice:
    ending = f"You end on {number(score)}, with {counted(tiles_left, 'tile')} on the board."
    return Notice("over", "Game over.", sentence(NO_MOVES) + " " + ending)


def with_score(message: str, score: int) -> str:
    return message.replace(SCORE_PLACEHOLDER, number(score))
