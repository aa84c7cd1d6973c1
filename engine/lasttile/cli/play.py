"""`play`: the best line that the player finds in the time given."""

import sys
import time
from argparse import Namespace

from lasttile.cli.board_files import read_file
from lasttile.cli.boards import print_json, report_reading
from lasttile.cli.errors import INTERRUPTED
from lasttile.cli.jobs import ExtraPlayers
from lasttile.same.rules.board import Board
from lasttile.same.rules.moves import format_moves
from lasttile.same.search.budget import MEMORY_BYTES
from lasttile.same.search.player import Line, Player, rank
from lasttile.same.words import MANY, kind_name

PROGRESS_SECONDS = 3.0


def play(options: Namespace) -> int:
    # Read them all first, so that a typo in the last file does not wait for the others.
    readings = [(name, read_file(name, options).reading) for name in options.files]
    for name, reading in readings:
        report_reading(name, reading, options.json)
        line, interrupted = _best_line(name, reading.board, options)
        if options.json:
            fields = {"score": line.score, "cleared": line.cleared, "moves": line.moves}
            print_json(fields, reading)
        elif line.moves:
            print(
                f"{name}: {_outcome(line)}{_keeping(line)}: {format_moves(line.moves)}", flush=True
            )
        else:
            print(f"{name}: {_outcome(line)}, no moves", flush=True)
        if interrupted:
            return INTERRUPTED
    return 0


def _best_line(name: str, board: Board, options: Namespace) -> tuple[Line, bool]:
    """The best line, and whether Ctrl-C cut the search short."""
    started = reported = time.monotonic()
    memory_bytes = MEMORY_BYTES // options.jobs
    player = Player(board, memory_bytes, jobs=options.jobs)
    best, interrupted = player.best, False
    extras = ExtraPlayers()
    try:
        extras.start(options.jobs, board, memory_bytes, options.seconds)
        for _ in player.search(started + options.seconds):
            best = max(best, player.best, *extras.news(), key=rank)
            now = time.monotonic()
            if now - started >= options.seconds:
                break
            if now - reported >= PROGRESS_SECONDS:
                reported = now
                spent = f"{now - started:.0f} of {options.seconds:g} s"
                print(f"{name}: {spent}: {_outcome(best)}", file=sys.stderr, flush=True)
    except KeyboardInterrupt:
        interrupted = True
    finally:
        extras.stop()
    return max(best, player.best, key=rank), interrupted


def _keeping(line: Line) -> str:
    return f", keeping the {kind_name(line.kept_kind, MANY)} for last" if line.kept_kind else ""


def _outcome(line: Line) -> str:
    return f"score {line.score}, {'cleared' if line.cleared else 'not cleared'}"
