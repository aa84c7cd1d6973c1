"""The mode that shows a review. It stays at the turning point until the reader moves."""

from lasttile.core.days import day_number
from lasttile.core.messages import _, paragraph
from lasttile.core.verdict import Finding
from lasttile.same.analysis.questions import Question
from lasttile.same.missed.puzzles import OwnPuzzles
from lasttile.same.play.coach import Review
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.estimates import EstimateQuestion
from lasttile.same.play.view.commentary import review_scene, review_text
from lasttile.same.play.view.screen import REVIEW, PlayScene
from lasttile.same.play.widget.display import Display
from lasttile.same.play.widget.viewing import Viewing
from lasttile.ui.widget.storage import local_date, store


class Reviewing(Viewing):
    name = REVIEW

    def __init__(self, display: Display, current: CurrentGame) -> None:
        super().__init__(display, current, current.game)
        self._review = Review(current.game, current.coach.analysis)
        self.index = self._review.turning_point
        self.actions["think"] = self._review.think_longer
        self.actions["why"] = lambda: self._steer(self._review.index_of_reason())
        self.actions["worked"] = lambda: self._steer(self._review.turning_point)
        current.note_advice()
        self._is_kept = False
        self._keep_lost_position()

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

    def commentary(self) -> PlayScene:
        scene = review_scene(self._review, self.index, self.solver.thinking)
        if self._is_kept and self.index == self._review.turning_point:
            scene.text = paragraph(scene.text, _("This position will come back in Practice."))
        return scene

    def _keep_lost_position(self) -> None:
        position = None if self._is_kept else self._review.lost_position()
        if position:
            self._is_kept = True
            OwnPuzzles(store).reviewed(position, day_number(local_date()))
