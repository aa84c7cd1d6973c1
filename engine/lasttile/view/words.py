"""Numbers and moves in words, for the eye and for a screen reader."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.same.kinds import kind_name
from lasttile.same.score import group_gain

if TYPE_CHECKING:
    from lasttile.same.board import Board, Cell
    from lasttile.same.step import Step

LONE_TILE = "Lone tile"
LONE_TILE_REFUSED = "A lone tile can’t be taken."


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


def sentence(clause: str) -> str:
    return capitalised(clause) + "."


def group_label(size: int) -> str:
    return f"{size} tiles, +{number(group_gain(size))}" if size else LONE_TILE


def tile_label(kind: int, cell: Cell) -> str:
    """People count from 1."""
    return f"{kind_name(kind) if kind else 'empty'}, column {cell[0] + 1}, row {cell[1] + 1}"


def cursor_report(board: Board, cell: Cell) -> str:
    size = len(board.group_at(cell[0], cell[1]))
    return sentence(tile_label(board.kind_at(cell[0], cell[1]), cell)) + f" {group_label(size)}."


def position_report(step: Step, score: int | None = None) -> str:
    """Give `score` where undos and potions have cost points."""
    score = step.score if score is None else score
    return f"Score {number(score)}. {counted(step.board.tiles_left, 'tile')} left."


def move_report(before: Board, step: Step, score: int | None = None) -> str:
    column, row = step.group[0]
    size = len(step.group)
    parts = [f"Took {counted(size, kind_name(before.kind_at(column, row)))}, +{group_gain(size)}."]
    if step.bonus:
        parts.append(f"Bonus +{number(step.bonus)}.")
    if 0 < step.board.width < before.width:
        parts.append(counted(before.width - step.board.width, "column") + " closed.")
    return " ".join(parts + [position_report(step, score)])


def capitalised(words: str) -> str:
    """MicroPython has no `str.capitalize`."""
    return words[0].upper() + words[1:]
