"""A small picture of a whole board that is too wide for the screen. A tap on it pans there."""

from lasttile.same.play.view.screen import overview_html
from lasttile.same.rules.board import Board
from lasttile.ui.widget.browser import Element, Event, Timer, set_content
from lasttile.ui.widget.page import Page

_DRAW_MS = 120  # so that it adds nothing to a tap


class Overview:
    """The stylesheet says when it is shown."""

    def __init__(self, root: Element, page: Page) -> None:
        self._box = root.querySelector(".lt-overview")
        self._view = root.querySelector(".lt-view")
        self._timer = Timer(root)
        self._board: Board | None = None
        page.listen(root, self._view, "scroll", lambda event: self._move_frame())
        page.listen(root, self._box, "pointerdown", self._pan)
        page.listen(root, self._box, "pointermove", self._pan)

    def close(self) -> None:
        self._timer.cancel()

    def show(self, start: Board, board: Board) -> None:
        self._box.hidden = start.width <= start.height
        self._board = board
        self.redraw()

    def redraw(self) -> None:
        self._timer.cancel()
        self._timer.after(_DRAW_MS, self._draw)

    def _draw(self) -> None:
        if self._board and self._box.offsetWidth:
            set_content(self._box, overview_html(self._board))
            self._move_frame()

    def _move_frame(self) -> None:
        view, style = self._view, self._box.style
        style.setProperty("--from", view.scrollLeft / max(view.scrollWidth, 1))
        style.setProperty("--span", view.clientWidth / max(view.scrollWidth, 1))

    def _pan(self, event: Event) -> None:
        if event.buttons:
            box, view = self._box.getBoundingClientRect(), self._view
            across = (event.clientX - box.left) / box.width
            view.scrollLeft = across * view.scrollWidth - view.clientWidth / 2
