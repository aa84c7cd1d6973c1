"""`solve` and `replay`: the commands that read board files."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from pathlib import Path

import lasttile
from lasttile.cli.errors import BadInputError
from lasttile.lesson.files import UnreadableFileError, read_stream, read_text
from lasttile.same.moves import format_moves, parse_moves
from lasttile.view.words import counted


def solve(options: Namespace) -> int:
    # Read them all first, so that a typo in the last file does not wait for the others.
    boards = [(name, read_board(name)) for name in options.files]
    for name, board in boards:
        verdict = lasttile.solve(board, options.seconds)
        if options.json:
            fields = {"verdict": verdict.status, "moves": verdict.moves, "reason": verdict.reason}
            print(json.dumps(fields), flush=True)
        else:
            detail = format_moves(verdict.moves) or verdict.reason
            print(f"{name}: {verdict.status}: {detail}", flush=True)
    return 0


def replay(options: Namespace) -> int:
    game = lasttile.Game(read_board(options.file), scoring=options.scoring)
    try:
        moves = parse_moves(options.moves)
    except ValueError as error:
        raise BadInputError(f"--moves: {error}") from None
    for number, move in enumerate(moves, 1):
        try:
            game.take(*move)
        except lasttile.IllegalMoveError as error:
            raise BadInputError(f"move {number} cannot be played: {error}") from None
    board = game.board
    if options.json:
        print(json.dumps({"score": game.score, "tiles_left": board.tiles_left, "over": board.over}))
    elif board.tiles_left:
        ending = "no moves are left" if board.over else "the game goes on"
        print(f"{board}\nScore {game.score}, {counted(board.tiles_left, 'tile')} left; {ending}.")
    else:
        print(f"Score {game.score}; the board is clear.")
    return 0


def read_board(name: str) -> lasttile.Board:
    try:
        text = read_stream(sys.stdin.buffer) if name == "-" else read_text(Path(name))
        return lasttile.parse_board(text)
    except (UnreadableFileError, lasttile.BoardTextError) as error:
        raise BadInputError(f"{name}: {error}") from None
