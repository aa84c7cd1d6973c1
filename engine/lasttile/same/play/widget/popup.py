"""A short live lesson, opened over the game. The page's `@popup` lines hold their cards."""

from lasttile.same.play.view.dialogs import popup_html
from lasttile.ui.widget.browser import (
    Element,
    document,
    find_all,
    focus_board,
    loader,
    markup_in,
    set_content,
)
from lasttile.ui.widget.page import Page


class Popup:
    """Its dialog stands outside the game, whose styles and listeners must not reach a lesson."""

    def __init__(self, game: Element, page: Page) -> None:
        self._game = game
        self._page = page
        self._dialog = game.nextElementSibling
        self._lessons = find_all(document, "template[data-popup]")
        self.titles = [lesson.getAttribute("data-popup") for lesson in self._lessons]
        page.listen(game, self._dialog, "close", lambda event: self._closed())

    def open(self, index: int) -> None:
        set_content(self._dialog, popup_html(self.titles[index], markup_in(self._lessons[index])))
        self._dialog.setAttribute("aria-label", self.titles[index])
        loader.tryCall(self._dialog, "showModal")
        focus_board(self._dialog)
        loader.wake()  # only now is the lesson's Python fetched

    def _closed(self) -> None:
        self._page.dismiss(self._dialog.querySelector("[data-lt]"))
        set_content(self._dialog)
        focus_board(self._game)
