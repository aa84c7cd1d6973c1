"""What every mode draws on: the board, the counting score, the card, the banner and the sound."""

import gc
from collections.abc import Callable

from lasttile.core.messages import number, paragraph
from lasttile.core.verdict import MET, VERDICTS
from lasttile.same.board.widget.board import BoardView
from lasttile.same.play.game import FullGame
from lasttile.same.play.view.screen import OPTIONAL, banner_html, overview_html
from lasttile.same.rules.board import Board, Cell
from lasttile.same.rules.state import GameState
from lasttile.ui import tunes
from lasttile.ui.view.card import Scene
from lasttile.ui.widget.browser import Element, Event, Timer, find_by, set_content, window
from lasttile.ui.widget.page import Page
from lasttile.ui.widget.slots import Slots
from lasttile.ui.widget.sound import Sound
from lasttile.ui.widget.storage import store

_COUNT_TICKS = 10
_COUNT_MS = 40
_MOVES_BETWEEN_COLLECTIONS = 16
_MOST_BESIDE_NOTES = 10  # columns
_DRAW_MS = 120  # so that it adds nothing to a tap


class Display:
    def __init__(
        self, root: Element, page: Page, tap: Callable[[Cell], None], act: Callable[[str], None]
    ):
        self.root = root
        self.slots = Slots(root)
        self.board = BoardView(root, self.slots, tap, act)
        self.sound = Sound(root)
        self.scene = Scene()
        self.fault = ""  # for the banner
        self._overview = Overview(root, page)
        if self.board.zoom:
            self.board.zoom.on_change = self._overview.redraw
        self._more = root.querySelector(".lt-more")
        self._tools = find_by(self._more, "data-action")
        self._hidden: list[str] = []
        self._start: GameState | None = None
        self._counter = Timer(root)
        self._counted = 0
        self._put_off: list[Callable[[], object]] = []
        self._afterwards = Timer(root)
        self._moves = 0
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")

    def after_drawing(self, action: Callable[[], object]) -> None:
        """For saving, counting and speaking, which a tap need not wait for."""
        self._put_off.append(action)
        if not self._afterwards.running:
            self._afterwards.after(0, self._tidy)

    def finish(self) -> None:
        """Do now what was put off. It must come before the next input, and before the tab goes."""
        if self._put_off:
            self._afterwards.cancel()
            while self._put_off:
                self._put_off.pop(0)()
            self.show_banner()

    def close(self) -> None:
        self.finish()
        self._counter.cancel()
        self._overview.close()
        self.board.close()
        self.sound.close()

    def show_states(self, states: list[GameState], score: int) -> None:
        start = states[0].board
        if states[0] is not self._start:
            self.root.classList.toggle("lt-wide", start.span > _MOST_BESIDE_NOTES)
        self.board.show(states, score, counts=False)
        if self.board.zoom and states[-1].over:  # the last tiles are in the corner
            corner = start.span - 1 if start.rules.slides_right else 0, 0
            self.board.zoom.frame([corner], start, states[-1].board)
        self._overview.show(start, states[-1].board)
        is_new, self._start = states[0] is not self._start, states[0]
        start, board = states[0].board, states[-1].board

        def count() -> None:
            self.board.count(start, board, score)
            self._count_to(score, 1 if is_new or self._reduced_motion.matches else _COUNT_TICKS)

        self.after_drawing(count)
        if is_new:
            self.finish()

    @property
    def is_more_open(self) -> bool:
        return not self._more.hidden

    def show(self, scene: Scene, under_more: list[str]) -> None:
        """Whatever the scene leaves out is taken off the card."""
        self.scene, given = scene, dict(scene.attributes)
        verdict = given.get("data-verdict")
        scene.attributes = [
            ("data-verdict", verdict if self.board.state.board.width else VERDICTS[MET]),
            ("data-save", given.get("data-save")),
            ("data-running", given.get("data-running")),
        ]
        scene.slots["tip"] = scene.slots.get("tip", "")
        if scene.notice:
            scene.slots["caption"] = scene.unseen = ""
        in_row = [button[0] for button in scene.row()]
        hidden = [action for action, _ in OPTIONAL if action in in_row or action not in under_more]
        for action in set(hidden) ^ set(self._hidden):
            self._tools[action].hidden = action in hidden
        self._hidden = hidden
        self.board.mark(scene.all_marks())
        self.show_banner()
        self.slots.show(scene)

    def show_banner(self) -> None:
        self.slots.fill({"banner": banner_html(paragraph(self.fault, store.message))})

    def say_remark(self) -> None:
        self.slots.say(self.scene.spoken())

    def celebrate(self, game: FullGame, index: int) -> None:
        """The sounds, the sparkle and the flying bonus of the move that led to this state."""
        before, state = game.states[index - 1 : index + 1]
        bonus, notes = state.bonus, tunes.burst(len(state.group))
        if index in game.potions:
            bonus, notes = state.score - before.score, tunes.magic()
            self.board.tiles.animate(game.potions[index], "data-sparkle")
        if bonus:
            self.slots.fly_bonus(bonus)
        if state.over:
            notes += tunes.game_over() if state.board.width else tunes.victory()
        elif bonus > 0:
            notes += tunes.bonus()
        self.sound.play(notes)

    def _tidy(self) -> None:
        """A collection takes longer than a tap, so it is best had before one sets it off."""
        self.finish()
        self._moves += 1
        if self._moves % _MOVES_BETWEEN_COLLECTIONS == 0:
            gc.collect()

    def _count_to(self, score: int, ticks: int) -> None:
        self._counted += (score - self._counted) // ticks
        self.slots.fill({"score": number(self._counted)})
        self._counter.cancel()
        if self._counted != score:
            self._counter.after(_COUNT_MS, lambda: self._count_to(score, ticks - 1))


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
