"""`solve`, `explain` and `replay`: the commands that read board files."""

import json
import sys
import textwrap
import time
from argparse import Namespace
from collections.abc import Mapping

import lasttile
from lasttile.cli.board_files import read_file
from lasttile.cli.errors import BadInputError
from lasttile.core.messages import as_clause
from lasttile.core.verdict import IMPOSSIBLE, Verdict
from lasttile.same.analysis.explain import explain_board
from lasttile.same.analysis.plans import Plan
from lasttile.same.rules.board import MAX_KINDS, Board, Cell
from lasttile.same.rules.goals import ClearBoard
from lasttile.same.rules.kinds import KIND_LETTERS
from lasttile.same.rules.moves import format_moves, parse_moves
from lasttile.same.rules.proofs import NO_MOVES, NO_PARTNER, SEARCHED, Reason
from lasttile.same.rules.text import Reading
from lasttile.same.words import goal_title, reason_text

_KEY = "in each plan, [ ] is the tile to rescue and ( ) is its partner"
_LINE_LENGTH = 80


def solve(options: Namespace) -> int:
    # Read them all first, so that a typo in the last file does not wait for the others.
    for name, reading in [(name, _read_for_a_clear(name, options)) for name in options.files]:
        report_reading(name, reading, options.json)
        deadline = time.monotonic() + options.seconds
        verdict = lasttile.solve(reading.board, options.seconds)
        reason, doomed = _why(reading.board, verdict, deadline)
        if options.json:
            fields = {"verdict": verdict.status, "moves": verdict.moves, "reason": reason}
            print_json({**fields, "doomed": doomed}, reading)
        else:
            print(f"{name}: {verdict.status}: {format_moves(verdict.moves) or reason}", flush=True)
    return 0


def explain(options: Namespace) -> int:
    readings = [(name, _read_for_a_clear(name, options)) for name in options.files]
    for name, reading in readings:
        if options.tile and not reading.board.kind_at(*options.tile):
            cause = f"{name}: --tile: there is no tile at {format_moves([options.tile])}"
            raise BadInputError(" ".join([f"{cause}.", *reading.sentences()]))
    for name, reading in readings:
        report_reading(name, reading, options.json)
        deadline = time.monotonic() + options.seconds
        told = lasttile.explain(reading.board, options.seconds)
        reason = _why(reading.board, told, deadline)[0]
        found = told.tile(*options.tile) if options.tile else None
        if options.json:
            plans = [
                {"moves": at.moves, "rescues": at.rescues, "text": at.text} for at in told.plans
            ]
            fields: dict[str, object] = {"verdict": told.status, "reason": reason, "plans": plans}
            if options.tile:
                fields["tile"] = found and {"plan": found[0], "partner": found[1]}
            print_json(fields, reading)
            continue
        print(f"{name}: {told.status}: {_KEY if told.plans else reason}")
        for number, plan in enumerate(told.plans, 1):
            print(f"\n{_plan_picture(plan)}")
            print(textwrap.fill(f"{number}. {plan.text}", _LINE_LENGTH))
            print(f"Moves: {format_moves(plan.moves)}")
        if found:
            tile, partner = format_moves([options.tile]), format_moves([found[1]])
            print(f"\nThe tile at {tile} goes in plan {found[0] + 1}, with the one at {partner}.")
        sys.stdout.flush()
    return 0


def _plan_picture(plan: Plan) -> str:
    """In the kinds' letters, since the sentence uses their names."""
    board, frames = plan.board, {plan.tile: "[{}]", plan.partner: "({})"}
    letters = [".", *KIND_LETTERS, *map(str, range(len(KIND_LETTERS) + 1, MAX_KINDS + 1))]
    return "\n".join(
        "".join(
            frames.get((column, row), " {} ").format(letters[board.kind_at(column, row)])
            for column in range(board.span)
        ).rstrip()
        for row in reversed(range(board.height))
    )


def _read_for_a_clear(name: str, options: Namespace) -> Reading:
    file = read_file(name, options)
    if not file.goal.is_clear:
        goal = as_clause(goal_title(file.goal))
        file.reading.notes.append(f"This is about a clear, and not the lesson's goal ({goal}).")
    return file.reading


def _why(board: Board, verdict: Verdict, deadline: float) -> tuple[str, list[Cell]]:
    """The reason for a verdict, and the tiles that no line takes."""
    if verdict.status != IMPOSSIBLE:
        return verdict.reason, []
    reason, doomed = explain_board(board, deadline)
    return _in_words(reason), doomed


def _in_words(reason: Reason) -> str:
    """A terminal has no marks, so the tiles are listed, unless the words leave no doubt."""
    words = as_clause(reason_text(reason, ClearBoard()))
    if reason.code in (NO_MOVES, NO_PARTNER, SEARCHED):
        return words
    blockers = f"; in the way: {format_moves(reason.blockers)}" if reason.blockers else ""
    return f"{words} (marked: {format_moves(reason.cells)}{blockers})"


def replay(options: Namespace) -> int:
    file = read_file(options.file, options)
    reading, game = file.reading, lasttile.Game(file.reading.board)
    try:
        moves = file.solution if options.moves is None else parse_moves(options.moves)
    except ValueError as error:
        raise BadInputError(f"--moves: {error}") from None
    if moves is None:
        raise BadInputError("give --moves, or a lesson that has a 'solution'")
    for number, move in enumerate(moves, 1):
        try:
            game.take(*move)
        except lasttile.IllegalMoveError as error:
            cause = f"move {number} cannot be played: {error}"
            raise BadInputError(" ".join([f"{cause}.", *reading.sentences()])) from None
    report_reading(options.file, reading, options.json)
    board = game.board
    if options.json:
        print_json(
            {"score": game.score, "tiles_left": board.tiles_left, "over": board.over}, reading
        )
    elif board.tiles_left:
        ending = "no moves are left" if board.over else "the game goes on"
        tiles = "tile" if board.tiles_left == 1 else "tiles"
        print(f"{board}\nScore {game.score}, {board.tiles_left} {tiles} left; {ending}.")
    else:
        print(f"Score {game.score}; the board is clear.")
    return 0


def report_reading(name: str, reading: Reading, as_json: bool) -> None:
    """On standard error, so that standard output holds only results. JSON has the size in it."""
    sentences = reading.notes if as_json else reading.sentences()
    if sentences:
        print(f"{name}: {' '.join(sentences)}", file=sys.stderr, flush=True)


def print_json(fields: Mapping[str, object], reading: Reading) -> None:
    size = {"rows": reading.board.height, "columns": reading.board.span}
    print(json.dumps({**fields, **size}), flush=True)
