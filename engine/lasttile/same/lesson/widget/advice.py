"""A lesson board's advice: its question for the solver, its labels, and a hint that must wait."""

from typing import Protocol

from lasttile.core.messages import _
from lasttile.core.verdict import LOST, MET, OPEN, UNKNOWN, Finding
from lasttile.same.analysis.questions import (
    SECONDS,
    SECONDS_ON_REQUEST,
    Question,
    next_question,
    spare_questions,
)
from lasttile.same.board.view.board import KEEPS, LOSES, UNSURE, reason_marks
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.lesson.view.board import labels_html, status_html
from lasttile.same.rules.board import Group
from lasttile.same.rules.state import GameState
from lasttile.ui.view.card import Scene
from lasttile.ui.widget.browser import Element, Timer
from lasttile.ui.widget.lesson import LessonShell
from lasttile.ui.widget.slots import Slots
from lasttile.ui.widget.solver import SolverClient


class AdvisedBoard(Protocol):
    root: Element
    attempt: SameAttempt
    shell: LessonShell
    slots: Slots

    def draw(self) -> Scene: ...


_MARKS = {OPEN: KEEPS, LOST: LOSES, UNKNOWN: UNSURE}
_DRAWING_MS = 50  # spare questions wait this long, so that a move or a verdict is drawn first


class Advice:
    def __init__(self, board: AdvisedBoard) -> None:
        self._board = board
        self._solver = SolverClient(board.root, self._learn, self._changed)
        self._labelling = False
        self._hint_awaited: GameState | None = None
        self._labelled: list[Group] = []
        self._drawn: tuple[GameState, str] | None = None
        self._drawing = Timer(board.root)
        self._verdict = ""  # as last drawn, so that only a change is announced
        board.shell.actions["retry"] = self._announce

    @property
    def _awaits_hint(self) -> bool:
        return self._hint_awaited is self._board.attempt.state

    def delays_hint(self) -> bool:
        """Ask the solver for a line, if none is known here. A second press will not wait."""
        attempt = self._board.attempt
        if attempt.status != UNKNOWN or not attempt.needs_solver or self._awaits_hint:
            return False
        self._hint_awaited = attempt.state
        self._announce()
        return True

    def ask(self, warnings: bool) -> bool:
        """Put the board's next question to the solver, and say whether it is thinking."""
        attempt = self._board.attempt
        has_labels = self._labelling and attempt.status != MET
        self._labelled = attempt.state.board.groups() if has_labels else []
        # A reader who wants no advice is spared the solver's download.
        is_wanted = attempt.needs_solver and (warnings or self._labelling or self._awaits_hint)
        seconds = SECONDS_ON_REQUEST if self._awaits_hint else SECONDS
        line = attempt.analysis, attempt.history.so_far
        question = next_question(*line, seconds, self._labelled) if is_wanted else None
        if is_wanted and (attempt.state, attempt.status) != self._drawn:
            self._drawn = attempt.state, attempt.status
            self._drawing.after(_DRAWING_MS, self._board.draw)
        has_time = is_wanted and self._solver.is_ready and not self._drawing.running
        self._solver.ask(question, spare_questions(*line, question) if has_time else ())
        return self._solver.thinking

    def add_to(self, scene: Scene, warnings: bool) -> None:
        attempt, groups, thinking = self._board.attempt, self._labelled, self._solver.thinking
        is_lost = attempt.status == LOST
        statuses = (
            [LOST] * len(groups)
            if is_lost
            else attempt.analysis.move_statuses(attempt.state, groups)
        )
        for group, status in zip(groups, statuses):
            if not (status == UNKNOWN and thinking):  # a group gets its mark when it is judged
                scene.marks.setdefault(_MARKS[status], []).extend(group)
        is_told = warnings or self._awaits_hint
        if is_lost and not (attempt.was_lost or attempt.state.over) and is_told:
            scene.marks.update(reason_marks(attempt.loss().reason))  # for the status line's reason
        words = status_html(attempt, thinking) if is_told else ""
        words = labels_html(statuses, thinking) if groups and not is_lost else words
        broken = _("Advice isn’t working just now. You can play on.")
        scene.slots["status"] = self._solver.trouble_html(broken, has_retry=False) or words
        scene.pressed["label"] = self._labelling
        if self._solver.failure(broken):
            scene.controls, scene.main = ["undo", "retry"], "retry"
            scene.labels["retry"] = _("Try again")
        self._verdict = str(scene.all_attributes()) + (
            attempt.loss().reason.code if is_lost else ""
        )

    def flip_labels(self) -> None:
        self._labelling = not self._labelling
        self._announce()

    def close(self) -> None:
        self._drawing.cancel()
        self._solver.close()

    def _announce(self) -> None:
        """The reader has asked for advice, so a solver that had failed gets another try."""
        self._solver.try_again()
        self._board.draw()
        self._board.slots.say(self._board.slots.text_of("status"))

    def _learn(self, question: Question, finding: Finding) -> None:
        attempt = self._board.attempt
        attempt.analysis.record(question.state, question.move, finding)
        self._changed()
        if self._awaits_hint and attempt.status == OPEN:
            self._hint_awaited = None
            self._board.shell.give_hint()

    def _changed(self) -> None:
        before, slots = self._verdict, self._board.slots
        scene = self._board.draw()
        if self._verdict != before:
            slots.say(scene.spoken() or slots.text_of("status"))
