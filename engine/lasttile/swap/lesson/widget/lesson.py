"""A live swap lesson: the board and the lesson shell, joined to an attempt."""

from collections.abc import Callable

from lasttile.swap.board.widget import controls
from lasttile.swap.board.widget.board import SwapBoard
from lasttile.swap.lesson.attempt import SwapAttempt
from lasttile.swap.lesson.lesson import SwapLesson
from lasttile.swap.lesson.view.lesson import add_hint, hint_notices, lesson_scene
from lasttile.ui.view.card import Scene
from lasttile.ui.widget.browser import Element
from lasttile.ui.widget.lesson import HintSteps, LessonShell
from lasttile.ui.widget.page import Page

EVENTS = controls.EVENTS

TICK_MS = 60
SLOW_MOTION_TICK_MS = 220  # where the locks themselves are the lesson


class SwapLessonBoard:
    """A feature builds on one by adding to `board.actions`, `on_move` and `on_draw`."""

    look_ms = 520
    settle_ms = 0

    def __init__(self, root: Element, page: Page, attempt: SwapAttempt) -> None:
        tick_ms = SLOW_MOTION_TICK_MS if attempt.lesson.real_time else TICK_MS
        self.attempt = attempt
        self.shell = LessonShell(root, page, self)
        self.board = SwapBoard(root, attempt.run, tick_ms, self._scene, self._play_all)
        self.board.on_press.append(self.shell.act)
        self.handle, self.redraw = self.board.controls.handle, self.board.redraw
        self.on_move: list[Callable[[], object]] = []
        self.on_draw: list[Callable[[Scene], object]] = []  # each may change the scene
        self._page = page
        self.shell.actions["solution"] = self._play_solution
        if attempt.lesson.steps:  # the build draws no marks or pointers
            self.redraw()

    def start(self, attempt: SwapAttempt, words: str) -> None:
        """Show another attempt, which may be at another lesson."""
        self.shell.close()
        self.shell.forget_hint()
        self.attempt = attempt
        self.board.start(attempt.run, words)

    def close(self) -> None:
        self.shell.close()
        self.board.close()

    def hinter(self) -> HintSteps:
        return self.shell.hint_steps(lambda: hint_notices(self.attempt))

    def say(self, words: str) -> None:
        self.board.say(words)

    def play(self, move: str) -> None:
        self.board.submit(0, move)
        ticks_to_go = self.attempt.state.world.tick - self.attempt.run.world.tick
        self.settle_ms = 0 if self.attempt.lesson.real_time else ticks_to_go * TICK_MS

    def jumped(self, words: str, backwards: bool) -> None:
        self.settle_ms = 0
        self._moved()
        self.board.jumped(words)

    def _play_solution(self) -> None:
        self.shell.give_hint()
        while self.attempt.move_to_show() and not self.shell.is_showing:
            self.shell.give_hint()

    def _play_all(self, actions: list[tuple[int, str]]) -> list[bool]:
        done = [self.attempt.play(action, self.shell.is_showing) for who, action in actions]
        if any(done):
            self._moved()
        return done

    def _moved(self) -> None:
        for listener in self.on_move:
            listener()

    def _scene(self) -> Scene:
        scene = lesson_scene(self.attempt, self._page.warnings.on)
        for change in self.on_draw:
            change(scene)
        if self.shell.hint:
            add_hint(scene, self.attempt)
        return self.shell.add_to(scene)


def make(root: Element, page: Page) -> SwapLessonBoard:
    text = root.getAttribute("data-lesson")
    attempt = page.unfinished.resume(root, text, lambda: SwapAttempt(SwapLesson.from_json(text)))
    board = SwapLessonBoard(root, page, attempt)
    if attempt.history.index:
        attempt.run.world.settle().events = []
        board.start(attempt, "")
    return board
