"""The mode in which the reader plays: moves, undo, potions, hints and the coach."""

from collections.abc import Callable

from lasttile.core.messages import _, paragraph
from lasttile.core.verdict import CLEARABLE, THINKING, UNKNOWN, Finding
from lasttile.same.analysis.questions import Question
from lasttile.same.lesson.view.hints import partner_notice
from lasttile.same.play.best_line import BestLine
from lasttile.same.play.coach import AnyQuestion
from lasttile.same.play.current import CurrentGame
from lasttile.same.play.game import potion_cost
from lasttile.same.play.saved_games import COACH, HINTS
from lasttile.same.play.view import playing as view
from lasttile.same.play.view.names import potion_text, priced
from lasttile.same.play.view.screen import PLAYING
from lasttile.same.play.widget.dialogs import Dialogs, path_link
from lasttile.same.play.widget.display import Display
from lasttile.same.play.widget.mode import Mode
from lasttile.same.rules.board import Cell
from lasttile.same.rules.state import GameState
from lasttile.same.words import move_report, position_report, refusal
from lasttile.ui import tunes
from lasttile.ui.view.card import Notice, Scene
from lasttile.ui.widget.browser import Timer, focus_board

PAUSE_MS = 2000
# Lets the last move land, and keeps a quick extra tap off the result's buttons.
RESULT_MS = 800


class Playing(Mode):
    name = PLAYING

    def __init__(self, display: Display, current: CurrentGame, dialogs: Dialogs) -> None:
        super().__init__(display, current)
        self._game, self._coach = current.game, current.coach
        self._dialogs = dialogs
        self._pause = Timer(display.root)
        self._ending = Timer(display.root)
        self._partner: Notice | None = None  # of the lone tile that was just tapped
        self._has_refused = False  # the last tap
        self.actions["undo"] = self.actions["take-back"] = lambda: self._undo(1)
        self.actions["back"] = lambda: self._undo(self._coach.moves_back)
        self.actions["potion"] = self.actions["rescue"] = self._flip_potion
        self.actions["escape"] = lambda: self._flip_potion() if self._has_potion else None
        self.actions["hint"] = self._give_hint
        self.actions["why"] = lambda: self.show_frames(self._coach.setback().frames())
        self.actions["think"] = self._coach.think_longer
        self.actions[HINTS] = lambda: self._flip(HINTS)
        self.actions[COACH] = lambda: self._flip(COACH)

    @property
    def _has_potion(self) -> bool:
        """Whether the next tap uses a potion."""
        return bool(self.display.board.single_tile_label)

    def position(self) -> tuple[list[GameState], int]:
        return self._game.states, self._game.score

    def leave(self) -> None:
        super().leave()
        self._pause.cancel()
        self._ending.cancel()
        self.display.board.single_tile_label = ""

    def act(self, action: str) -> None:
        if action in self.actions:
            self._partner, self._has_refused = None, False
        super().act(action)

    def tap(self, cell: Cell) -> None:
        if self.stop_frames():  # the tile was on a borrowed board
            return
        game, before = self._game, self._game.state.board
        if not (self._has_potion or before.group_at(*cell)):
            self._refuse(cell)
            return
        self.current.move(cell, self._has_potion, self.solver.is_ready)
        if self._has_potion:
            words = potion_text(game, game.history.index)
            self._moved(lambda: paragraph(words, position_report(game.state, game.score)))
        else:
            self._moved(lambda: move_report(before, game.state, game.score))
        self.display.celebrate(game, game.history.index)

    def next_question(self) -> AnyQuestion | None:
        return self._coach.next_question()

    def spare_questions(self, asked: AnyQuestion | None) -> list[Question]:
        return self._coach.spare_questions(asked)

    def record(self, question: AnyQuestion, answer: Finding | BestLine) -> None:
        self._coach.record(question, answer)

    def scene(self) -> Scene:
        current, scene, solver = self.current, Scene(), self.solver
        if current.may_advise(solver.is_unavailable and solver.question is not None):
            scene = view.advice_scene(self._coach, solver.thinking, paused=not self._pause.running)
            scene.notice = self._partner or scene.notice
            if scene.notice or ("data-verdict", CLEARABLE) in scene.attributes:
                current.note_advice()
        elif self._coach.statuses:
            scene.attributes.append(("data-verdict", THINKING if solver.thinking else UNKNOWN))
        today, has_path = current.tab.utc_date(), self._game.state.over and bool(path_link())
        view.add_game(scene, current.session, self._has_potion, today, has_path)
        if self._has_refused and not scene.notice:
            scene.slots["tip"] = refusal(self._game.state.board)
        return scene

    def under_more(self) -> list[str]:
        return view.under_more(self._coach, self.solver.thinking)

    def _give_hint(self) -> None:
        move = view.hinted_move(self.display.scene)
        if move:
            self.tap(move)
        else:
            self.display.board.single_tile_label = ""
            self.solver.try_again()
            self._coach.ask_for_hint()

    def _refuse(self, tile: Cell) -> None:
        display, board = self.display, self._game.state.board
        display.board.refuse(tile)
        display.sound.play(tunes.refusal())
        partner = self._coach.partner(tile)
        self._partner = partner_notice(board, tile, partner) if partner else None
        self._has_refused = True
        self.refresh()
        if partner:
            display.slots.say(paragraph(refusal(board), display.scene.spoken()))

    def _flip(self, option: str) -> None:
        self.current.flip(option)
        self.solver.try_again()

    def _undo(self, moves: int) -> None:
        game = self._game
        if game.can_undo:
            self.current.undo(moves)
            self.display.sound.play(tunes.undo())
            self._moved(lambda: paragraph(_("Undone."), position_report(game.state, game.score)))
        else:
            why = _("A potion can’t be undone.") if game.potions else _("Nothing to undo.")
            self.display.sound.play(tunes.refusal())
            self.display.slots.say(why)

    def _flip_potion(self) -> None:
        if self._has_potion:
            self.display.board.single_tile_label = ""
            self.refresh()
            self.display.slots.say(_("No potion used."))
        elif self._game.potions_left:
            self.display.board.single_tile_label = priced(_("Potion"), potion_cost())
            self._ending.cancel()
            self._dialogs.hide_result()
            focus_board(self.display.root)

    def _moved(self, report: Callable[[], str]) -> None:
        display, is_over = self.display, self._game.state.over
        display.board.single_tile_label, self._partner, self._has_refused = "", None, False
        self._ending.cancel()
        if is_over:
            self._ending.after(RESULT_MS, self._dialogs.show_result)
        if self._coach.is_for_points:
            self._pause.after(PAUSE_MS, self.announce_change)
        self.enter()
        self._dialogs.hide_result()
        notice = display.scene.spoken() if display.scene.notice else ""
        display.after_drawing(lambda: display.slots.say(paragraph(report(), notice)))
