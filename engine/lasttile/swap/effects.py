"""What a match or a blast takes with it, and what it earns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.swap.board import DIRECTIONS
from lasttile.swap.items import BLASTPROOF, BOMB, COLOURS, PLAYERS, STAMPER, STAR, WILD
from lasttile.swap.rules import BOMBS, WILDS

if TYPE_CHECKING:
    from collections.abc import Container

    from lasttile.swap.board import Board
    from lasttile.swap.matches import Shape
    from lasttile.swap.rules import Rules

ITEM_POINTS = 10  # times the match's place in its chain
GEM_POINTS = 100


def reward_for(shape: Shape, rules: Rules, dropped: int) -> str:
    if rules.has(BOMBS, dropped) and (shape.is_junction or shape.longest >= 5):
        return BOMB if shape.is_junction else STAR
    return WILD if rules.has(WILDS, dropped) and shape.longest >= 4 else ""


def blast_from(board: Board, origin: int, locked: Container[int]) -> list[int]:
    """The cells that the bomb or star at `origin` takes, its own first."""
    items = board.items
    if items[origin] == STAR:
        free = [cell for cell in range(len(items)) if cell not in locked]
        colour = max(COLOURS, key=[items[cell] for cell in free].count)
        return [origin] + [cell for cell in free if items[cell] == colour]
    cells = [origin]
    for direction in DIRECTIONS:
        cell = board.beside(origin, direction)
        while cell is not None and items[cell] not in PLAYERS:
            if cell not in locked and items[cell] not in BLASTPROOF:
                cells.append(cell)
            cell = board.beside(cell, direction)
    return cells


def stampers_beside(board: Board, cells: list[int], locked: Container[int]) -> list[int]:
    if STAMPER not in board.items:
        return []
    beside = {other for cell in cells for other in board.neighbours(cell)}
    return sorted([cell for cell in beside if board.items[cell] == STAMPER and cell not in locked])
