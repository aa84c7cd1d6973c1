"""The mode that shows a review. It stays at the turning point until the reader moves."""

from lasttile.core.days import day_number
from lasttile.core.messages import _, paragraph
from lasttile.core.verdict import LOST, OPEN, UNKNOWN, Finding
from lasttile.same.analysis.questions import SECONDS, Question
from lasttile.same.missed import OwnPuzzles
from lasttile.same.play.best_line import EstimateQuestion
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.review import Review
from lasttile.same.play.view.commentary import review_scene, review_text
from lasttile.same.play.view.screen import REVIEW
from lasttile.same.play.widget.display import Display
from lasttile.same.play.widget.viewing import Viewing
from lasttile.ui.view.card import Scene
from lasttile.ui.widget.storage import local_date, store


class Reviewing(Viewing):
    name = REVIEW

    def __init__(self, display: Display, current: CurrentGame) -> None:
        super().__init__(display, current, current.game)
        self._review = Review(current.game, current.coach.analysis)
        self.index = self._review.turning_point
        self.actions["think"] = self._review.think_longer
        self.actions["why"] = self._show_why
        self.actions["hint"] = self._give_hint
        self._has_hint = False
        current.note_advice()
        self._is_kept = False
        self._keep_lost_position()

    def go_to(self, index: int) -> None:
        self.stop_frames()
        self._has_hint = False
        super().go_to(index)

    def place_text(self) -> str:
        return paragraph(super().place_text(), review_text(self._review, self.index))

    def next_question(self) -> Question | EstimateQuestion | None:
        return self._review.question_to_ask(self.index)

    def spare_questions(
        self, asked: Question | EstimateQuestion | None
    ) -> list[Question] | list[EstimateQuestion]:
        return self._review.spare_questions(asked)

    def record(self, question: Question | EstimateQuestion, answer: Finding | list[int]) -> None:
        self._review.record(question, answer)
        self._keep_lost_position()
        if not self.is_steered and self.index != self._review.turning_point:
            self.go_to(self._review.turning_point)

    def commentary(self) -> Scene:
        scene = review_scene(self._review, self.index, self.solver.thinking, self._has_hint)
        notice, is_turn = scene.notice, self.index == self._review.turning_point
        if notice and self._is_kept and is_turn and not self._has_hint:
            notice.text = paragraph(notice.text, _("This position will come back as a puzzle."))
        return scene

    def under_more(self) -> list[str]:
        review, offered = self._review, ["run"]
        if not self.game.states[self.index].over:
            offered.append("practise")
        if UNKNOWN in review.statuses and review.seconds == SECONDS and not self.solver.thinking:
            offered.append("think")
        return offered

    def _show_why(self) -> None:
        self._steer(self._review.statuses.index(LOST, self.index))
        self.show_frames(self._review.setback_at(self.index).frames())

    def _give_hint(self) -> None:
        """From here if the board could still be cleared, and else from where it last could."""
        review = self._review
        self._steer(self.index if review.statuses[self.index] == OPEN else review.turning_point)
        self._has_hint = review.hints.more(self.game.states[self.index]) is not None

    def _keep_lost_position(self) -> None:
        position = None if self._is_kept else self._review.lost_position()
        if position:
            self._is_kept = True
            OwnPuzzles(store).reviewed(position, day_number(local_date()))
