"""Writes the course's rescue puzzles, from positions on the stock's lines."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lasttile.authoring.errors import TooLargeError
from lasttile.authoring.files import write_whole
from lasttile.same.analysis.graph import GameGraph
from lasttile.same.analysis.plans import Plan, next_plan
from lasttile.same.deals.stock import LISTS, proved_lines
from lasttile.same.deals.variant import STANDARD_KINDS, ClearedDeal
from lasttile.same.rules.board import Board, Cell
from lasttile.same.rules.causes import landed
from lasttile.same.rules.goals import ClearBoard
from lasttile.same.rules.kinds import KIND_LETTERS
from lasttile.same.rules.moves import format_moves, read_spelt_moves
from lasttile.same.rules.state import GameState
from lasttile.same.words import kind_name


class Level(NamedTuple):
    fewest_tiles: int
    moves: int
    has_table: bool  # and so needs no solver in the page


LEVELS = (
    Level(28, 2, True),
    Level(32, 2, True),
    Level(34, 3, True),
    Level(38, 3, True),
    Level(40, 3, True),
    Level(36, 4, True),
    Level(46, 3, False),
    Level(52, 3, False),
    Level(60, 3, False),
    Level(68, 3, False),
)
_MORE_TILES = 6
_LARGEST_SHARE = 0.42
_LONGEST_SIDES = {True: 10, False: 13}  # by `has_table`. A phone shows them whole
_MOST_IN_A_TABLE = 5000  # positions, which keeps the build quick
_NUMBERS = {2: "Two", 3: "Three", 4: "Four"}
# By how many columns lie from the tile to its partner.
_HINTS = (
    "One way joins it to another {tile} in its own column. What lies between the two?",
    "One way joins it to another {tile} in the next column. Which has to fall, and how far?",
    "One way joins it to another {tile} with a slide. What has to go from between them?",
)
_LESSON = """\
# From deal {seed} of the stock’s list {name}, where its line has left {tiles} tiles.
format: 1
game: same
board: |
{rows}
goal: clear
caption: >
  Join it to its kind and take it, so that the rest can still be cleared. {moves} moves will do.
show: [counters]
success: The {tile} is rescued, and the board can still be cleared.
solution: {solution}
puzzle:
  rescue: {cell}
  hint: {hint}
"""


def rescue_lessons(levels: tuple[Level, ...] = LEVELS) -> Iterator[str]:
    """One for each level, each from a deal of its own."""
    games = {
        (name, seed): ClearedDeal(variant, seed, read_spelt_moves(line))
        for name, variant in LISTS.items()
        if variant.kinds == STANDARD_KINDS
        for seed, line in proved_lines(name).items()
    }
    for level in levels:
        source, plan = next(
            (source, plan)
            for source, game in games.items()
            for played, board in enumerate(game.boards)
            if _fits(board, level)
            and _is_a_puzzle(plan := next_plan(board, game.line[played:]), level)
        )
        del games[source]
        yield _lesson(*source, plan)


def _fits(board: Board, level: Level) -> bool:
    """A solver often keeps one kind for last, which is no typical middle game."""
    counts = sorted(board.counts().values())
    is_mixed = len(counts) == STANDARD_KINDS and counts[-1] <= _LARGEST_SHARE * board.tiles_left
    is_of_size = 0 <= board.tiles_left - level.fewest_tiles <= _MORE_TILES
    return (
        is_mixed
        and is_of_size
        and max(board.width, board.height) <= _LONGEST_SIDES[level.has_table]
    )


def _is_a_puzzle(plan: Plan, level: Level) -> bool:
    """There is no shorter rescue. Where a table can show it, some first move loses the clear."""
    if not (plan.tile and len(plan.moves) == level.moves and plan.is_easy):
        return False
    if _can_be_taken(plan.board, plan.tile, level.moves - 1):
        return False
    if not level.has_table:
        return True
    try:
        return bool(GameGraph(GameState(plan.board), ClearBoard(), _MOST_IN_A_TABLE).start.traps)
    except TooLargeError:
        return False


def _can_be_taken(board: Board, tile: Cell, moves: int) -> bool:
    if moves == 1 or board.group_at(*tile):
        return bool(board.group_at(*tile))
    return any(
        _can_be_taken(board.take(*group[0]), landed(board, group, [tile])[0], moves - 1)
        for group in board.groups()
    )


def _lesson(name: str, seed: int, plan: Plan) -> str:
    assert plan.tile
    assert plan.partner
    tile = kind_name(plan.board.kind_at(*plan.tile))
    hint = _HINTS[min(abs(plan.tile[0] - plan.partner[0]), len(_HINTS) - 1)]
    rows = str(plan.board).translate(str.maketrans("12345", "".join(KIND_LETTERS)))
    return _LESSON.format(
        name=name,
        seed=seed,
        tiles=plan.board.tiles_left,
        rows="\n".join("  " + " ".join(row) for row in rows.splitlines()),
        moves=_NUMBERS[len(plan.moves)],
        tile=tile,
        solution=format_moves(plan.moves + plan.rest),
        cell=format_moves([plan.tile]),
        hint=hint.format(tile=tile),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write rescue-01.yml and the rest")
    folder = parser.parse_args().folder
    for number, text in enumerate(rescue_lessons(), 1):
        write_whole(folder / f"rescue-{number:02}.yml", text)


if __name__ == "__main__":
    main()
