"""A live puzzle of an author's own game: a board that gives hints and awards stars."""

from lasttile.core.days import day_number
from lasttile.core.progress import GROUP, LINE, Progress
from lasttile.core.verdict import OPEN
from lasttile.custom import view
from lasttile.custom.lesson import PuzzleSession
from lasttile.custom.widget.board import EVENTS, CustomBoard
from lasttile.ui.view.card import Scene
from lasttile.ui.widget.browser import Element
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.storage import local_date, store

__all__ = ["EVENTS", "make"]


class PuzzleBoard(CustomBoard):
    def __init__(self, root: Element, page: Page) -> None:
        super().__init__(root, page)
        self._name, self._progress = root.getAttribute("data-name"), Progress(store)
        self._progress.opened(self._name)
        self._session = page.unfinished.resume(root, "session", lambda: PuzzleSession(self.attempt))
        self.shell.actions.update(hint=self._give_hint, restart=self._restart)
        self.shell.on_hint.append(self._charge_for_hint)

    def catch_up(self) -> None:
        self._session.best = self._progress.stars_of(self._name)
        self._session.has_slipped = self._progress.has_slipped(self._name, _today())
        self.redraw()

    def moved(self, words: str) -> None:
        session, progress, name = self._session, self._progress, self._name
        if self.attempt.was_just_lost:
            progress.note_slip(name, _today())
        session.has_slipped = progress.has_slipped(name, _today())
        if session.stars > progress.stars_of(name):
            progress.award(name, session.stars)
        session.best = progress.stars_of(name)
        super().moved(words)

    def scene(self) -> Scene:
        scene = super().scene()
        view.add_puzzle(scene, self._session)
        scene.slots["unsaved"] = store.message
        return scene

    def _give_hint(self) -> None:
        if self._session.idea_told_at or self.attempt.status != OPEN:
            self.shell.give_hint()
        else:
            self._session.idea_told_at = self.attempt.state
            self.report("")

    def _charge_for_hint(self) -> None:
        self._session.charge_for(LINE if self.shell.is_showing else GROUP)

    def _restart(self) -> None:
        self._session.restart()
        self.shell.restart()


def _today() -> int:
    return day_number(local_date())


make = PuzzleBoard
