"""The "Show me" button: lights each group of a good line, then takes it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.widget.timer import Timer

if TYPE_CHECKING:
    from lasttile.widget.board import BoardWidget

LOOK_MS = 650
SETTLE_MS = 600


class Demo:
    def __init__(self, board: BoardWidget) -> None:
        self._board = board
        self._timer = Timer(board.root)
        self.running = False

    def start(self) -> None:
        rewound = self._board.go_to(self._board.attempt.index_to_show_from(), "Went back.")
        self._board.panel.label_button("show", "Stop")
        self.running = True
        self._timer.after(SETTLE_MS if rewound else 0, self._light)

    def stop(self) -> None:
        if self.running:
            self._timer.cancel()
            self.running = False
            self._board.panel.label_button("show", "Show me")
            self._board.light(None)

    def _light(self) -> None:
        self._board.light(self._board.attempt.move_to_show())
        self._timer.after(LOOK_MS, self._take)

    def _take(self) -> None:
        attempt = self._board.attempt
        move = attempt.move_to_show()
        if move:
            self._board.take(move)
        if attempt.move_to_show():
            self._timer.after(SETTLE_MS, self._light)
        else:
            self.stop()
