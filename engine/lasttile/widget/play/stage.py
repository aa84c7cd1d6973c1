"""Draws a position of the full game: its tiles, and the plank under them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.board import text_rows
from lasttile.view.plank import counters_html, dog_html, dog_mood
from lasttile.view.tiles import tiles_html
from lasttile.view.words import group_label, number, tile_label
from lasttile.widget.browser import replay_animation, window
from lasttile.widget.keyboard import Cursor
from lasttile.widget.tiles import Tiles, cell_of
from lasttile.widget.timer import Timer
from lasttile.widget.zoom import Zoom

if TYPE_CHECKING:
    from lasttile.game.play.game import Turn
    from lasttile.same.board import Cell
    from lasttile.widget.browser import Element
    from lasttile.widget.panel import Panel

_COUNT_STEPS = 10
_COUNT_MS = 40


class _PotionTiles(Tiles):
    """Tiles that can change their kind."""

    def __init__(self, container: Element, start: Turn) -> None:
        super().__init__(container, start.step)
        self._dealt: dict[int, int] = {}
        self._painted: dict[int, int] = {}

    def show_turns(self, turns: list[Turn], backwards: bool) -> None:
        self.show([turn.step for turn in turns], backwards)
        if not (turns[-1].potions or self._dealt):
            return
        changed = {}
        for index, turn in enumerate(turns):
            if turn.potion_at:
                column, row = turn.potion_at
                tile = self._path[index][1][column][row]
                self._dealt.setdefault(tile, turns[index - 1].step.board.kind_at(column, row))
                changed[tile] = turn.step.board.kind_at(column, row)
        for tile, dealt in self._dealt.items():
            self._paint(tile, self._painted.get(tile, dealt), changed.get(tile, dealt))

    def sparkle(self, cell: Cell) -> None:
        replay_animation(self._element(self._tile_at(cell)), "data-sparkle")

    def _paint(self, tile: int, old: int, new: int) -> None:
        if old != new:
            self._painted[tile] = new
            element = self._element(tile)
            element.classList.replace(f"lt-k{old}", f"lt-k{new}")
            cell = cell_of(element)
            if cell:
                element.setAttribute("aria-label", tile_label(new, cell))


class Stage:
    tiles: _PotionTiles
    turn: Turn

    def __init__(self, root: Element, panel: Panel) -> None:
        self.grid = root.querySelector(".lt-grid")
        self.cursor = Cursor(root.querySelector(".lt-cursor"))
        self.zoom = Zoom(root)
        self._root = root
        self._panel = panel
        self._box = root.querySelector(".lt-tiles")
        self._start: Turn | None = None
        self._shown = 0
        self._counter = Timer(root)
        self._counted = 0
        self._calm = window.matchMedia("(prefers-reduced-motion: reduce)")

    def close(self) -> None:
        self._counter.cancel()
        self.zoom.close()

    def show(self, turns: list[Turn], score: int) -> None:
        """`turns` run from the deal to the position to show."""
        start, board = turns[0].step.board, turns[-1].step.board
        is_new = turns[0] is not self._start
        if is_new:
            self._start = turns[0]
            self._root.setAttribute("style", f"--columns:{start.width};--rows:{start.height}")
            self._box.innerHTML = tiles_html(start)
            self.tiles = _PotionTiles(self._box, turns[0])
        self.tiles.show_turns(turns, backwards=len(turns) < self._shown and not is_new)
        self.turn, self._shown = turns[-1], len(turns)
        self.cursor.move_to(board, self.cursor.cell)
        self._root.setAttribute("data-rows", "/".join(text_rows(board, start.width, start.height)))
        self._root.setAttribute("data-score", score)
        self._panel.fill({"counters": counters_html(start, board)})
        self._count_to(score, 1 if is_new or self._calm.matches else _COUNT_STEPS)

    def light(self, cell: Cell | None, only_this: str = "") -> None:
        """Show what a tap here would take, or with `only_this` as its label, one tile alone."""
        step = self.turn.step
        if cell and not step.board.kind_at(cell[0], cell[1]):
            cell = None
        group = step.board.group_at(cell[0], cell[1]) if cell and not only_this else []
        self.tiles.flag("lt-lit", [cell] if cell and only_this else group)
        mood = dog_mood(len(group) or len(step.group), self.turn.over)
        label = (only_this or group_label(len(group))) if cell else "Score"
        self._panel.fill({"label": label, "dog": dog_html(mood)})

    def point_out(self, flag: str, cells: list[Cell]) -> None:
        is_news = cells and not self.tiles.has_flag(flag, cells[0])
        self.tiles.flag(flag, cells)
        if is_news:
            self.zoom.reveal(self._box.querySelector("." + flag))

    def _count_to(self, score: int, steps: int) -> None:
        self._counted += (score - self._counted) // steps
        self._panel.fill({"score": number(self._counted)})
        if self._counted == score:
            self._counter.cancel()
        else:
            self._counter.after(_COUNT_MS, lambda: self._count_to(score, steps - 1))
