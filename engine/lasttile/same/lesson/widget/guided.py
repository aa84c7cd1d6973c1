"""A live guided lesson.

A foreseen wrong move only borrows the board. It never enters the history, so it cannot be
redone or played on from, and it wakes no solver.
"""

from lasttile.core.messages import _, paragraph
from lasttile.same.lesson.view.guided import add_step, add_wrong_move
from lasttile.same.lesson.widget.board import EVENTS, LessonBoard
from lasttile.same.lesson.widget.marks import keep_marks_in_view
from lasttile.same.rules.board import Cell
from lasttile.same.words import move_report
from lasttile.ui.view.card import Scene
from lasttile.ui.widget.browser import Element, Timer
from lasttile.ui.widget.page import Page

__all__ = ["EVENTS", "make"]

_WRONG_MOVE_MS = 2000  # for the tiles to land, and for a look at them


class GuidedBoard(LessonBoard):
    def __init__(self, root: Element, page: Page) -> None:
        super().__init__(root, page)
        self._reply = ""  # it stays up until the next move, however quick the taps
        self._wrong_move = Timer(root)  # runs while one is on show
        self.on_move.append(lambda backwards: self._forget_wrong_move())
        self.on_draw.append(self._add_step)
        keep_marks_in_view(self)
        undo = self.shell.actions["undo"]
        self.shell.actions.update(
            undo=lambda: self._take_back() if self._wrong_move.running else undo(),
            hint=self._hint,
        )
        self.redraw()

    def close(self) -> None:
        self._wrong_move.cancel()
        super().close()

    def play(self, move: Cell) -> None:
        if self._wrong_move.running:
            meant = self.attempt.move_meant(self.view.state.group, move)
            self._take_back()
            if meant:
                super().play(meant)
            return
        state = self.attempt.state
        group = state.board.group_at(*move)
        reply = self.attempt.reply_to(group)
        if not reply:
            super().play(move)
            return
        after, self._reply = state.after(group), reply
        self.view.show(self.attempt.history.so_far + [after])
        self._wrong_move.after(_WRONG_MOVE_MS, self._take_back)
        self.draw()
        report = move_report(state.board, after)
        self.slots.say(paragraph(report, reply, _("That move will be taken back.")))

    def _take_back(self) -> None:
        self._wrong_move.cancel()
        self.view.show(self.attempt.history.so_far)
        self.slots.say(paragraph(_("Taken back."), self.draw().spoken()))

    def _hint(self) -> None:
        if self._wrong_move.running:
            self._take_back()
        self.give_hint()

    def _forget_wrong_move(self) -> None:
        self._wrong_move.cancel()
        self._reply = ""

    def _add_step(self, scene: Scene) -> None:
        add_step(scene, self.attempt, self._reply)
        if self._wrong_move.running:
            add_wrong_move(scene)


make = GuidedBoard
