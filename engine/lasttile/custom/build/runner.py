"""Runs an author's game file, in a process of its own so that a loop in it can be stopped.

It is a script, and imports nothing of the engine so that it starts at once. It reads a request as
JSON, and writes an answer or a fault as JSON. If it is stuck, it writes its stack instead.
"""

import faulthandler
import json
import os
import sys
import time
import traceback
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import IO, Any

MOST_POSITIONS = 20_000
MOST_MOVES = 200_000  # from all positions together
SECONDS_TO_LOAD, SECONDS_FOR_A_POSITION = 10, 3

Cell = tuple[int, int]
Changes = tuple[tuple[int, str], ...]  # each place in the board's text, and its new piece

_A_MOVE = "a move is the cells to tap and the changes, such as [(0, 0)], {(0, 0): '.'}"


class GameFileError(Exception):
    """Its arguments are a line of the file and a cause."""


class Explorer:
    """A position is board text, with its rows separated by `/`."""

    def __init__(self, game: ModuleType, start: str, out: IO[str]) -> None:
        self.position = start  # the one that the author's code is working on
        self._game, self._out = game, out
        rows = start.split("/")
        self._places = {
            (column, row): (len(rows) - 1 - row) * (len(text) + 1) + column
            for row, text in enumerate(reversed(rows))
            for column, piece in enumerate(text)
            if piece in game.PIECES
        }

    def explore(self) -> dict[str, Any]:
        """For each position: its moves with the numbers of the positions that they lead to, or
        None if it is solved; and a bit for each place that those moves change."""
        positions, numbers = [self.position], {self.position: 0}
        exits: list[list[tuple[str, int]] | None] = []
        changed: list[int] = []
        count, watched_at = 0, -1.0
        for position in positions:
            self.position = position
            if time.monotonic() - watched_at > 0.1:  # to start the watch afresh takes a thread
                _watch(SECONDS_FOR_A_POSITION, self._out)
                watched_at = time.monotonic()
            changed.append(0)
            if self._game.solved(self._board()):
                exits.append(None)
                continue
            found = []
            for move, changes in self._moves():
                pieces = list(position)
                for place, piece in changes:
                    if pieces[place] != piece:
                        pieces[place] = piece
                        changed[-1] |= 1 << place
                after = "".join(pieces)
                if numbers.setdefault(after, len(positions)) == len(positions):
                    positions.append(after)
                found.append((move, numbers[after]))
            exits.append(found)
            count += len(found)
            if len(positions) > MOST_POSITIONS or count > MOST_MOVES:
                return {"too_large": [len(positions), count]}
        return {"positions": positions, "exits": exits, "changed": changed}

    def _board(self) -> dict[Cell, str]:
        return {cell: self.position[place] for cell, place in self._places.items()}

    def _moves(self) -> list[tuple[str, Changes]]:
        """Sorted, so that the table does not depend on the order of a set."""
        found: dict[str, Changes] = {}
        tap_counts: dict[Cell, int] = {}
        for line, move in self._yielded():
            try:
                taps, changes = self._checked(move)
                name = ">".join(f"{column},{row}" for column, row in taps)
                if found.setdefault(name, changes) != changes:
                    raise ValueError(f"two different moves have the same taps, {name}")
                if tap_counts.setdefault(taps[0], len(taps)) != len(taps):
                    raise ValueError(f"a tap on {taps[0]} is a whole move, and starts another too")
            except ValueError as error:
                raise GameFileError(line, f"`moves` gave {move!r:.80}, but {error}") from None
        return sorted(found.items())

    def _yielded(self) -> Iterator[tuple[int, object]]:
        """Each move, with the line that gave it."""
        moves, line = self._game.moves(self._board()), _first_line(self._game.moves)
        if isinstance(moves, str | Mapping) or not hasattr(moves, "__iter__"):
            raise GameFileError(line, f"`moves` returned {moves!r:.80}; it must yield each move")
        for move in moves:
            frame = getattr(moves, "gi_frame", None)
            is_here = frame and frame.f_code.co_filename == self._game.__file__
            yield frame.f_lineno if frame and is_here else line, move

    def _checked(self, move: Any) -> tuple[list[Cell], Changes]:
        match move:
            case [[*taps], Mapping() as changes] if 1 <= len(taps) <= 2:
                places = [self._place(cell) for cell in taps]
            case [[*taps], Mapping()]:
                raise ValueError(f"a move takes one tap or two, not {len(taps)}")
            case _:
                raise ValueError(_A_MOVE)
        if len(set(places)) < len(places):
            raise ValueError("the two taps of a move must be on different cells")
        for piece in changes.values():
            if not (isinstance(piece, str) and piece in self._game.PIECES):
                raise ValueError(f"{piece!r:.20} is not one of PIECES")
        changed = sorted((self._place(cell), piece) for cell, piece in changes.items())
        return [(int(column), int(row)) for column, row in taps], tuple(changed)

    def _place(self, cell: Any) -> int:
        match cell:
            case [int(column), int(row)] if (column, row) in self._places:
                return self._places[column, row]
            case [int(), int()]:
                raise ValueError(f"{cell} is not a cell of the board")
        raise ValueError(f"{cell!r:.20} is not a cell; {_A_MOVE}")


def _load(path: str, source: str) -> ModuleType:
    """As with an MkDocs hook, the file may import what stands beside it."""
    sys.path[0] = str(Path(path).parent)
    game = sys.modules["lasttile_game"] = ModuleType("lasttile_game")
    game.__file__ = path
    exec(compile(source, path, "exec"), vars(game))
    for name in ("GOAL", "PIECES"):
        if not hasattr(game, name):
            raise GameFileError(1, f"the file needs {name} = …")
    for name in ("moves", "solved"):
        if not callable(getattr(game, name, None)):
            raise GameFileError(1, f"the file needs `def {name}(board):`")
    return game


def _first_line(function: object) -> int:
    return int(getattr(getattr(function, "__code__", None), "co_firstlineno", 1))


def _watch(seconds: float, out: IO[str]) -> None:
    faulthandler.dump_traceback_later(seconds, exit=True, file=out)


def _answer(path: str, source: str, board: str, out: IO[str]) -> object:
    """With no board, it describes the game."""
    explorer = None
    try:
        _watch(SECONDS_TO_LOAD, out)
        game = _load(path, source)
        if not board:
            return {"GOAL": game.GOAL, "PIECES": json.loads(json.dumps(game.PIECES, default=str))}
        explorer = Explorer(game, board, out)
        return explorer.explore()
    except GameFileError as error:
        line, cause = error.args
    except BaseException as error:  # the author's code may raise anything, or exit
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == path]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        cause = f"{type(error).__name__}: {error!s:.300}".removesuffix(": ")
    finally:
        faulthandler.cancel_dump_traceback_later()
    return {"fault": [line, f"{cause} (on the board {explorer.position})" if explorer else cause]}


if __name__ == "__main__":
    with os.fdopen(os.dup(sys.stdout.fileno()), "w") as answer:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # for what the author prints
        answer.write(json.dumps(_answer(**json.load(sys.stdin), out=answer), default=str))
