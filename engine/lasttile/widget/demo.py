"""The "Show me" button: lights each group of a good line, then takes it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.widget.browser import guarded, window

if TYPE_CHECKING:
    from collections.abc import Callable

    from lasttile.widget.board import BoardWidget

LOOK_MS = 650
SETTLE_MS = 600


class Demo:
    def __init__(self, board: BoardWidget) -> None:
        self._board = board
        self._timer: int | None = None

    @property
    def running(self) -> bool:
        return self._timer is not None

    def start(self) -> None:
        rewound = self._board.go_to(self._board.attempt.index_to_show_from(), "Went back.")
        self._board.panel.label_button("show", "Stop")
        self._later(SETTLE_MS if rewound else 0, self._light)

    def stop(self) -> None:
        if self.running:
            window.clearTimeout(self._timer)
            self._timer = None
            self._board.panel.label_button("show", "Show me")
            self._board.light(None)

    def _light(self) -> None:
        self._board.light(self._board.attempt.move_to_show())
        self._later(LOOK_MS, self._take)

    def _take(self) -> None:
        attempt = self._board.attempt
        move = attempt.move_to_show()
        if move:
            self._board.take(move)
        if attempt.move_to_show():
            self._later(SETTLE_MS, self._light)
        else:
            self.stop()

    def _later(self, delay_ms: int, action: Callable[[], None]) -> None:
        self._timer = window.setTimeout(lambda: guarded(self._board.root, action), delay_ms)
