"""The shell that a live lesson of any game plugs into: Undo, Hint, Continue and the warnings."""

from collections.abc import Callable
from typing import Any, Protocol

from lasttile.core.attempt import Attempt
from lasttile.core.messages import _
from lasttile.ui.markup import tag
from lasttile.ui.view.card import Notice, Scene
from lasttile.ui.widget.browser import (
    Element,
    Timer,
    document,
    element_of,
    find_all,
    focus_board,
    to_js,
)
from lasttile.ui.widget.page import Page

_FOLLOWS = 4  # Node.DOCUMENT_POSITION_FOLLOWING


class Hinter(Protocol):
    def more(self) -> bool: ...  # tell a little more about the position, if there is more
    def notice(self) -> Notice | None: ...  # what has been told of it


class HintSteps:
    """A hint whose steps hold for one position. `steps` gives those of the position in hand."""

    def __init__(self, attempt: Attempt, steps: Callable[[], list[Notice]]) -> None:
        self._attempt = attempt
        self._steps = steps
        self._state: object = None
        self._told = 0

    def more(self) -> bool:
        if self._state is not self._attempt.history.now:
            self._state, self._told = self._attempt.history.now, 0
        self._told += 1
        return self._told <= len(self._steps())

    def notice(self) -> Notice | None:
        steps = self._steps()[: self._told] if self._state is self._attempt.history.now else []
        return steps[-1] if steps else None


class LessonGame(Protocol):
    """The game's side of a lesson."""

    look_ms: int  # how long the last hint points at a move before it plays it
    settle_ms: int  # and how long it then waits for the board to come to rest

    @property
    def attempt(self) -> Attempt: ...

    def hinter(self) -> Hinter: ...  # for the position in hand

    def play(self, move: Any) -> None: ...

    def jumped(self, words: str, backwards: bool) -> None: ...  # to another state

    def redraw(self) -> object: ...

    def say(self, words: str) -> None: ...


class LessonShell:
    """`actions` has what each button does. A game or a feature may add to it, or replace one."""

    def __init__(self, root: Element, page: Page, game: LessonGame) -> None:
        self.is_showing = False  # whether the last hint is playing the line
        self.on_hint: list[Callable[[], object]] = []
        self.onward: Callable[[], Element | None] = lambda: _next_after(root)
        self.actions: dict[str, Callable[[], object]] = {
            "undo": lambda: self.go_to(game.attempt.history.index - 1, _("Undone.")),
            "redo": lambda: self.go_to(game.attempt.history.index + 1, _("Redone.")),
            "restart": self.restart,
            "back": lambda: self.go_to(game.attempt.last_safe_index or 0, _("Went back.")),
            "steps": lambda: self.go_to(game.attempt.prompter.left_at or 0, _("Went back.")),
            "hint": self.give_hint,
            "continue": lambda: _go_to(self.onward(), root),
            "warnings": page.flip_warnings,
        }
        self._game = game
        self._hinter: Hinter | None = None
        self._timer = Timer(root)

    @property
    def hint(self) -> Notice | None:
        return self._hinter.notice() if self._hinter else None

    def act(self, action: str) -> None:
        """Carry out a button's `data-action`. Any button but More stops a line that is playing."""
        is_stop = self.is_showing and action == "hint"
        if action != "more":
            self.stop_showing()
        if action in self.actions and not is_stop:
            self.actions[action]()

    def add_to(self, scene: Scene) -> Scene:
        notice, hint = scene.notice, self.hint
        if hint and not (notice and notice.tone in ("success", "warning")):
            scene.notice = hint
        elif notice and notice.action == "continue" and not self.onward():
            notice.offer, notice.action = _("Restart"), "restart"
        if self.is_showing and not (scene.notice and scene.notice.tone == "success"):
            scene.controls, scene.main, scene.labels["hint"] = ["undo", "hint"], "hint", _("Stop")
            if scene.notice:
                scene.notice.offer = ""
        return scene

    def go_to(self, index: int, words: str) -> bool:
        backwards = index < self._game.attempt.history.index
        moved = self._game.attempt.go_to(index)
        if moved:
            self._game.jumped(words, backwards)
        return moved

    def restart(self) -> None:
        self.forget_hint()
        if not self.go_to(0, _("Back at the start.")):
            self._game.redraw()

    def hint_steps(self, steps: Callable[[], list[Notice]]) -> HintSteps:
        """A game's hinter. It is kept here, so that a forgotten hint starts at its first step."""
        kept = self._hinter
        return kept if isinstance(kept, HintSteps) else HintSteps(self._game.attempt, steps)

    def forget_hint(self) -> None:
        self._hinter = None

    def give_hint(self) -> None:
        """A little more at each press, from the nearest position that has a move. Then the line."""
        game = self._game
        went_back = self.go_to(game.attempt.index_to_show_from(), _("Went back."))
        self._hinter = game.hinter()
        if not self._hinter.more() and not went_back and game.attempt.move_to_show():
            self.is_showing = True
            self._timer.after(0, self._play)
        for listener in self.on_hint:
            listener()
        game.redraw()
        hint = self.hint
        if hint and not self.is_showing:
            game.say(Scene(hint).spoken())

    def stop_showing(self) -> None:
        if self.is_showing:
            self.close()
            self._game.redraw()

    def close(self) -> None:
        self._timer.cancel()
        self.is_showing = False

    def _point(self) -> None:
        """Each move is told as a hint would tell it, so that the line comes with its reasons."""
        game = self._game
        self._hinter = game.hinter()
        while self._hinter.more():
            pass
        game.redraw()
        self._timer.after(game.look_ms, self._play)

    def _play(self) -> None:
        game = self._game
        if game.attempt.move_to_show():
            game.play(game.attempt.move_to_show())
        if game.attempt.move_to_show():
            self._timer.after(game.settle_ms, self._point)
        else:
            self.stop_showing()


def _next_after(board: Element) -> Element | None:
    """The page's next board or link onward, or else its next page. A pop-up leads to its game."""
    if board.closest("dialog"):
        return board.closest("dialog").querySelector("form button")
    for found in find_all(document, ".lt-board, a[data-continue], a[data-next-puzzle]"):
        if board.compareDocumentPosition(found) & _FOLLOWS and not _is_folded_away(found):
            return found
    return document.querySelector('link[rel="next"]') or None


def _is_folded_away(part: Element) -> bool:
    tab = part.closest(".tabbed-block")
    return bool(part.closest("details:not([open])") or (tab and not tab.offsetParent))


def _go_to(target: Element | None, board: Element) -> None:
    if not target:
        return
    if target.matches(".lt-board"):
        # As little as will do, which leaves in view the words that lead up to it.
        target.scrollIntoView(to_js({"block": "nearest"}))
        focus_board(target)
    elif target.matches("link"):  # through a real link, for instant navigation to see
        link = board.appendChild(element_of(tag("a", href=target.href, hidden=True)))
        link.click()
        link.remove()
    else:
        target.click()
