"""Clear-out, live: a lesson board with a choice of levels."""

import json

from lasttile.core.verdict import MET
from lasttile.swap.board.widget import controls
from lasttile.swap.board.widget.board import Actions
from lasttile.swap.lesson.lesson import SwapLesson
from lasttile.swap.lesson.widget.lesson import SwapLessonBoard
from lasttile.swap.play.levels import LevelSession
from lasttile.swap.play.saved_games import SavedGames
from lasttile.swap.play.view.levels import add_level, levels_panel, opening_words, progress_html
from lasttile.swap.play.widget.shell import Panels, SwapShell, with_storage
from lasttile.ui.markup import Markup
from lasttile.ui.widget.browser import Element
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.storage import store

EVENTS = controls.EVENTS


class LevelsBoard:
    kept = "progress"

    def __init__(self, root: Element, page: Page) -> None:
        shipped = json.loads(root.getAttribute("data-levels"))
        levels = [(name, SwapLesson.from_json(text)) for name, text in shipped]
        session = LevelSession(root.getAttribute("data-name"), levels, SavedGames(store))
        lesson = self._lesson = SwapLessonBoard(root, page, session.attempt)
        lesson.on_move.append(session.record)
        lesson.on_draw += [lambda scene: add_level(scene, session), with_storage]
        self.session, self.board, self.close = session, lesson.board, lesson.close
        step = self.board.actions["step"]
        self.board.actions["step"] = lambda value: session.attempt.status != MET and step(value)
        self.panels: Panels = {"choose": lambda: levels_panel(session)}
        self.actions: Actions = {
            "next": lambda value: session.go_on(),
        }

    def show(self, is_first: bool = False) -> None:
        if is_first or self.session.attempt is not self._lesson.attempt:
            self._lesson.start(self.session.attempt, opening_words(self.session))
        else:
            self.board.redraw()

    def outcome(self) -> tuple[bool, bool]:
        won = self.session.attempt.status == MET
        return won or self.session.attempt.state.world.over, won

    def results_html(self) -> Markup:
        return progress_html(self.session)


def make(root: Element, page: Page) -> SwapShell:
    return SwapShell(root, page, LevelsBoard(root, page))
