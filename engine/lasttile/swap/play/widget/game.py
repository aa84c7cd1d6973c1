"""A live game of Six moves, Two at once or a quest."""

from lasttile.core.messages import _
from lasttile.swap.board.widget import controls
from lasttile.swap.board.widget.board import Actions, SwapBoard
from lasttile.swap.play.saved_games import SavedGames
from lasttile.swap.play.session import SwapSession
from lasttile.swap.play.view.game import (
    TITLES,
    complications_panel,
    opening_words,
    quests_panel,
    scores_html,
    session_scene,
)
from lasttile.swap.play.widget.shell import Panels, SwapShell, with_storage
from lasttile.swap.rules.goals import CLEAR
from lasttile.swap.rules.rules import MAX_SEED
from lasttile.swap.rules.variants import VARIANTS, Variant
from lasttile.swap.rules.world import World
from lasttile.ui.markup import Markup, join
from lasttile.ui.view.dialog import other_games_html
from lasttile.ui.widget.browser import Element, random_below, window
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.storage import local_date, store

EVENTS = controls.EVENTS

TICK_MS = 40


class GameBoard:
    kept = "scores"

    def __init__(self, root: Element) -> None:
        name, variants = root.getAttribute("data-name"), root.getAttribute("data-variants").split()
        self.session = session = SwapSession(
            name, [VARIANTS[each] for each in variants], SavedGames(store), self._deal, local_date
        )
        self.board = board = SwapBoard(
            root, session.game, TICK_MS, lambda: with_storage(session_scene(session)), session.play
        )
        self.close = board.close
        board.on_events.append(lambda events: session.record_if_over())
        self.panels: Panels = {
            "complications": lambda: complications_panel(session.game.world),
            "choose": lambda: quests_panel(session),
        }
        self.actions: Actions = {
            "other-start": lambda value: session.pick(1 - session.index, replace_ended=True),
            "next": lambda value: session.pick(session.index + 1, replace_ended=True),
            "deal": lambda value: session.new_game(),
            "again": lambda value: session.new_game(is_sure=True),
        }

    def show(self, is_first: bool = False) -> None:
        game = self.session.game
        if is_first or game is not self.board.run:
            self.board.start(game, opening_words(game.variant), game.variant.goal.name == CLEAR)
        else:
            self.board.update()

    def outcome(self) -> tuple[bool, bool]:
        return self.session.game.over, self.session.game.won

    def results_html(self) -> Markup:
        others = [
            (id, _(TITLES[game.variant.name]), _("Score {score}", score=game.score))
            for id, game in self.session.others()
        ]
        return join(scores_html(self.session), other_games_html(others))

    def _deal(self, variant: Variant) -> World:
        is_tall = window.matchMedia("(max-aspect-ratio: 5 / 8)").matches
        return variant.deal(random_below(MAX_SEED), is_tall)


def make(root: Element, page: Page) -> SwapShell:
    return SwapShell(root, page, GameBoard(root))
