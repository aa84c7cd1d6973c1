"""Everything on a lesson board that changes in play, tiles apart.

The build prints a scene and the page patches one in, so the two cannot disagree.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.verdict import THINKING, UNKNOWN
from lasttile.same.board import text_rows
from lasttile.view.notice import notice_for
from lasttile.view.plank import counters_html, dog_html, dog_mood
from lasttile.view.words import group_label, number

if TYPE_CHECKING:
    from lasttile.game.attempt import Attempt
    from lasttile.view.html import Attributes
    from lasttile.view.notice import Notice


class Scene:
    def __init__(self, attempt: Attempt, warnings: bool, thinking: bool = False) -> None:
        start, step, history = attempt.start, attempt.step, attempt.history
        verdict = attempt.verdict
        self.attempt = attempt
        self._show = attempt.lesson.show
        self._taken = len(step.group)
        self._over = step.board.over
        self.notice = self.choose_notice(warnings)
        self.attributes: Attributes = [
            ("data-rows", "/".join(text_rows(step.board, start.width, start.height))),
            ("data-score", str(step.score)),
            ("data-verdict", THINKING if thinking and verdict == UNKNOWN else verdict),
            ("data-goal", None if attempt.lesson.goal.name == "free" else attempt.standing),
            ("data-tone", self.notice.tone if self.notice else None),
        ]
        self.enabled = {
            "undo": history.index > 0,
            "redo": history.can_redo,
            "restart": history.index > 0,
        }
        self._slots = {"notice": self.notice.html() if self.notice else ""}
        if "score" in self._show:
            self._slots["score"] = number(step.score)
        if "counters" in self._show:
            self._slots["counters"] = counters_html(start, step.board)

    def choose_notice(self, warnings: bool) -> Notice | None:
        return notice_for(self.attempt, warnings)

    def slots(self, pointed: int | None = None) -> dict[str, str]:
        """Markup by slot name. `pointed` is the size of the group pointed at; 0 is a lone tile."""
        slots = dict(self._slots)
        if pointed is not None:
            slots["label"] = group_label(pointed)
        else:
            slots["label"] = "Score" if "score" in self._show else ""
        if "dog" in self._show:
            slots["dog"] = dog_html(dog_mood(pointed or self._taken, self._over))
        return slots
