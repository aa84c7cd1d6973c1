"""A live annotated game: step along its line, or leave it and come back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.view.walkthrough import WalkthroughScene, place_html
from lasttile.view.words import position_report
from lasttile.widget import keyboard, pointer
from lasttile.widget.board import BoardWidget
from lasttile.widget.browser import to_js, window
from lasttile.widget.demo import SETTLE_MS
from lasttile.widget.timer import Timer

if TYPE_CHECKING:
    from lasttile.same.board import Cell
    from lasttile.view.scene import Scene
    from lasttile.widget.browser import Element
    from lasttile.widget.page import Page

EVENTS = pointer.EVENTS + keyboard.EVENTS


class WalkthroughWidget(BoardWidget):
    def __init__(self, root: Element, page: Page) -> None:
        super().__init__(root, page)
        self._timer = Timer(root)
        self.redraw()

    def close(self) -> None:
        self._timer.cancel()
        super().close()

    def act(self, action: str) -> None:
        move = self._next_move()
        if action == "step" and move:
            self._reveal_next_move()
            self.take(move)
        elif action == "step":
            self.go_to(self.attempt.moves_on_solution, "Back in the game.")
        elif action == "skip" and move:
            self._skip_to_note()
        else:
            super().act(action)

    def redraw(self) -> None:
        super().redraw()
        attempt, move = self.attempt, self._next_move()
        self.panel.label_button("step", "Next move" if attempt.is_on_solution else "Rejoin")
        if attempt.is_on_solution:
            self.panel.fill({"status": place_html(attempt)})
        if move:
            self._tiles.flag("lt-next", self.position.group_at(move[0], move[1]))

    def _new_scene(self, warnings: bool, thinking: bool) -> Scene:
        return WalkthroughScene(self.attempt, warnings, thinking)

    def _moved(self, words: str, backwards: bool) -> None:
        super()._moved(words, backwards)
        # Only once the tiles have landed, so that the reader sees the move.
        self._timer.after(SETTLE_MS, self._reveal_next_move)

    def _next_move(self) -> Cell | None:
        attempt = self.attempt
        rest = attempt.lesson.solution[attempt.history.index :]
        return rest[0] if rest and attempt.is_on_solution else None

    def _skip_to_note(self) -> None:
        attempt, played = self.attempt, self.attempt.history.index
        later = [note[0] for note in attempt.lesson.notes or [] if note[0] > played]
        for column, row in attempt.lesson.solution[played : later[0] if later else None]:
            attempt.take(self.position.group_at(column, row))
        self._moved(position_report(attempt.step), backwards=False)

    def _reveal_next_move(self) -> None:
        """On a phone the board is wider than the screen."""
        move, view = self._next_move(), self.root.querySelector(".lt-view")
        if not move:
            return
        centre = view.scrollWidth * (move[0] + 0.5) / self.attempt.start.width
        if abs(centre - view.scrollLeft - view.clientWidth / 2) > view.clientWidth / 3:
            is_still = window.matchMedia("(prefers-reduced-motion: reduce)").matches
            left = centre - view.clientWidth / 2
            view.scrollTo(to_js({"left": left, "behavior": "instant" if is_still else "smooth"}))


make = WalkthroughWidget
