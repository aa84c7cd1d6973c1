"""The warning's Why? button.

A showing only borrows the board. The reader's history, and so their stars, stay as they were.
"""

from collections.abc import Callable
from typing import Protocol

from lasttile.core.messages import _, paragraph
from lasttile.core.verdict import CLEARABLE, IMPOSSIBLE, LOST, OPEN
from lasttile.same.board.widget.board import BoardView
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.view.hints import frame_notice, rescue_notice, shown_notice
from lasttile.same.lesson.why import Frame, why_frames
from lasttile.same.words import move_report
from lasttile.ui.view.card import Notice, Scene
from lasttile.ui.widget.browser import Element, Timer
from lasttile.ui.widget.lesson import LessonShell
from lasttile.ui.widget.slots import Slots

_BEFORE_THE_LOSS = {IMPOSSIBLE: CLEARABLE, LOST: OPEN}


class ExplainedBoard(Protocol):
    root: Element
    attempt: SameAttempt
    shell: LessonShell
    slots: Slots
    view: BoardView
    on_move: list[Callable[[bool], object]]

    def draw(self) -> Scene: ...


class Why:
    def __init__(self, board: ExplainedBoard) -> None:
        self._board = board
        self._timer = Timer(board.root)
        self._frames: list[Frame] = []  # the first is on show
        self._notice: Callable[[SameAttempt], Notice] | None = None
        board.on_move.append(lambda backwards: self._moved())

    def show_why(self) -> None:
        attempt = self._board.attempt
        self._board.shell.go_to(attempt.loss().marked_index, _("Went back."))
        states, reason = attempt.history.so_far, attempt.loss().reason
        self._frames = why_frames(states, attempt.lesson.goal, reason)
        self._notice = shown_notice if self._frames else rescue_notice
        self._show()

    def stop(self) -> bool:
        """End a showing, and say whether there was one."""
        if not self._frames:
            return False
        self.close()
        self._notice = None
        self._show()
        return True

    def close(self) -> None:
        self._timer.cancel()
        self._frames = []

    def add_to(self, scene: Scene) -> None:
        attempt = self._board.attempt
        if self._frames:
            scene.notice, scene.marks = frame_notice(self._frames[0]), {}
            if len(self._frames[0].states) <= (attempt.last_safe_index or 0) + 1:
                scene.attributes = [
                    (name, _BEFORE_THE_LOSS.get(value or "", value))
                    for name, value in scene.attributes
                ]
        elif self._notice and scene.notice and scene.notice.tone == "warning":
            scene.notice = self._notice(attempt)

    def _moved(self) -> None:
        self.close()
        if not (self._notice is rescue_notice and self._board.attempt.was_lost):
            self._notice = None

    def _show(self) -> None:
        board, frame = self._board, self._frames[0] if self._frames else None
        states = frame.states if frame else board.attempt.history.so_far
        last, now = board.view.state, states[-1]
        report = move_report(last.board, now) if now.before is last else ""
        board.view.show(states)
        scene = board.draw()
        if frame:
            board.view.hold(frame.move)
            self._timer.after(frame.milliseconds, self._next_frame)
        board.slots.say(paragraph(report, scene.spoken()))

    def _next_frame(self) -> None:
        self._frames.pop(0)
        self._show()
