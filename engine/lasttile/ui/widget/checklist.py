"""Ticks off the lesson boards on a page, and its headings, as the reader finishes them.

It watches the boards' attributes, so it serves either game and costs a tap nothing.
"""

from lasttile.core.finished import FinishedBoards
from lasttile.ui.view.checklist import count_html, is_finished, tick_html
from lasttile.ui.widget.browser import (
    Element,
    Event,
    Timer,
    document,
    element_of,
    find_all,
    focus_board,
    guarded,
    loader,
    to_js,
    window,
)
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.slots import Slots

EVENTS = ("click",)

# Free play in a swap lesson may have no end.
_BOARDS = '[data-lesson]:is([data-goal], [data-game="same"])'
_START_MS = 500  # loading the store would hold up a tap that was made as the page loaded


class Checklist:
    def __init__(self, root: Element, page: Page) -> None:
        self._root = root
        self._timer = Timer(root)
        self._stored: FinishedBoards | None = None
        self._boards: list[tuple[Element, str, str]] = []  # each with its id and its heading's
        self._ticked: set[str] = set()
        self._cleared: set[str] = set()  # until another board is finished, for Undo
        self._news: list[str] = []  # the names of boards just finished
        self._watcher = window.MutationObserver.new(
            lambda changes, watcher: guarded(root, lambda: self._changed(changes))
        )
        options = to_js({"subtree": True, "attributeFilter": ["data-tone"]})
        self._watcher.observe(document.body, options)

    def catch_up(self) -> None:
        self._timer.after(0 if self._stored else _START_MS, self._update)

    def handle(self, event: Event) -> None:
        action = event.target.getAttribute("data-action")
        waiting = [board for board, id, heading in self._boards if id not in self._ticked]
        if action == "next" and waiting:
            waiting[0].scrollIntoView(to_js({"block": "center"}))
            focus_board(waiting[0])
        elif action == "clear" and self._stored:
            self._cleared = self._ticked
            for id in self._ticked:
                self._stored.remove(id)
            self._update()
            self._root.querySelector("button").focus()
        elif action == "restore" and self._stored:
            for id in self._cleared:
                self._stored.add(id)
            self._update()
            self._root.querySelector("button").focus()

    def close(self) -> None:
        self._timer.cancel()
        self._watcher.disconnect()
        self._watcher = None  # neither collector can free a cycle that runs through both languages

    def _changed(self, changes: Element) -> None:
        for index in range(changes.length):
            board = changes[index].target
            if is_finished(board.getAttribute("data-tone"), board.hasAttribute("data-goal")):
                self._news.append(board.getAttribute("data-name"))
                self._timer.after(50, self._update)  # once the move has been painted

    def _update(self) -> None:
        from lasttile.core import finished  # late: see _START_MS
        from lasttile.ui.widget.local_storage import store

        page = window.location.pathname[len(loader.sitePath) :]
        stored = self._stored = self._stored or finished.FinishedBoards(store)
        if not self._boards:
            heading = ""
            for found in find_all(document, "h2[id], " + _BOARDS):
                if found.hasAttribute("data-name"):
                    id = finished.board_id(found.getAttribute("data-name"), page)
                    self._boards.append((found, id, heading))
                else:
                    heading = found.id
        while self._news:
            stored.add(finished.board_id(self._news.pop(), page))
        self._show({each[1] for each in self._boards if stored.has(each[1])})

    def _show(self, ticked: set[str]) -> None:
        for board, id, _heading in self._boards:
            if id in ticked and id not in self._ticked:
                board.prepend(element_of(tick_html()))
            elif id in self._ticked and id not in ticked:
                board.querySelector(".lt-tick").remove()
        self._ticked, self._cleared = ticked, set() if ticked else self._cleared
        done = {"#" + heading for board, id, heading in self._boards}
        done -= {"#" + heading for board, id, heading in self._boards if id not in ticked}
        for link in find_all(document, ".md-nav--secondary a"):  # Material's table of contents
            link.classList.toggle("lt-ticked", link.hash in done)
        count = len([each for each in self._boards if each[1] in ticked])
        Slots(self._root).fill({"count": count_html(count, len(self._boards), bool(self._cleared))})


make = Checklist
