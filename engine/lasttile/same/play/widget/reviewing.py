"""The mode that shows a review. It stays at the turning point until the reader moves."""

from lasttile.core.days import day_number
from lasttile.core.messages import _, paragraph
from lasttile.core.verdict import Finding
from lasttile.same.analysis.questions import Question
from lasttile.same.lesson.why import Frame
from lasttile.same.missed.puzzles import OwnPuzzles
from lasttile.same.play.coach import Review
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.estimates import EstimateQuestion
from lasttile.same.play.view.commentary import add_challenge, frame_scene, review_scene, review_text
from lasttile.same.play.view.screen import REVIEW, PlayScene
from lasttile.same.play.widget.display import Display
from lasttile.same.play.widget.viewing import Viewing
from lasttile.ui.widget.storage import local_date, store
from lasttile.ui.widget.timer import Timer


class Reviewing(Viewing):
    name = REVIEW

    def __init__(self, display: Display, current: CurrentGame) -> None:
        super().__init__(display, current, current.game)
        self._review = Review(current.game, current.coach.analysis)
        self.index = self._review.turning_point
        self.actions["think"] = self._review.think_longer
        self.actions["why"] = self._show_why
        self.actions["stop"] = lambda: self.go_to(self.index)
        self.actions["worked"] = lambda: self._steer(self._review.turning_point)
        self._frames: list[Frame] = []  # the first is on show
        self._frame_timer = Timer(display.root)
        self._is_challenge = False
        current.note_advice()
        self._is_kept = False
        self._keep_lost_position()

    def leave(self) -> None:
        super().leave()
        self._frame_timer.cancel()

    def go_to(self, index: int) -> None:
        self._frame_timer.cancel()
        self._frames, self._is_challenge = [], False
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

    def commentary(self) -> PlayScene:
        scene = review_scene(self._review, self.index, self.solver.thinking)
        if self._frames:
            shown = frame_scene(self._frames[0])
            shown.slots, shown.enabled = scene.slots, scene.enabled
            return shown
        if self._is_challenge:
            add_challenge(scene, self._review.loss_at(self.index).reason)
        if self._is_kept and self.index == self._review.turning_point:
            scene.text = paragraph(scene.text, _("This position will come back in Practice."))
        return scene

    def _show_why(self) -> None:
        self._steer(self._review.index_of_reason())
        frames = self._review.frames_at(self.index)
        self._is_challenge = not (frames or self.game.states[self.index].over)
        if frames:
            self._show_frames(frames)

    def _show_frames(self, frames: list[Frame]) -> None:
        if not frames:
            self.go_to(self.index)
            return
        self._frames, frame = frames, frames[0]
        gain = frame.states[-1].score - self.game.states[self.index].score
        self.display.show_states(frame.states, self.game.score_at(self.index) + gain)
        self.announce_change()
        self.display.board.hold(frame.move)
        self._frame_timer.after(frame.milliseconds, lambda: self._show_frames(frames[1:]))

    def _keep_lost_position(self) -> None:
        position = None if self._is_kept else self._review.lost_position()
        if position:
            self._is_kept = True
            OwnPuzzles(store).reviewed(position, day_number(local_date()))
