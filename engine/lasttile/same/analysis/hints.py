"""Advice from a known line: a hint in steps, a lone tile's partner, and what a move spoiled."""

from __future__ import annotations

from collections.abc import Callable

from lasttile.core.messages import _, counted, paragraph
from lasttile.core.verdict import CLEARABLE, Finding
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.analysis.plan_words import tile_text
from lasttile.same.analysis.plans import Plan, follow, next_plan, partner_of, rest_after
from lasttile.same.rules.board import Board, Cell, Group
from lasttile.same.rules.named import name_at, named
from lasttile.same.rules.state import GameState
from lasttile.same.words import kind_name

TILE, PARTNER, MOVE = 1, 2, 3


class Hint:
    """What is left of a plan, shown up to a `step`: its tile, its partner too, or its move too."""

    def __init__(self, plan: Plan, step: int) -> None:
        self.plan = plan
        # With no tile to rescue, or only its group left to take, there is nothing to find.
        self.step = step if plan.tile and len(plan.moves) > 1 else MOVE
        self.tile = plan.tile
        self.partner = plan.partner if self.step >= PARTNER else None
        self.move = plan.moves[0] if self.step == MOVE else None

    @property
    def text(self) -> str:
        board = self.plan.board
        if self.step == MOVE or not self.tile:
            return self.plan.text
        if board.group_at(*self.tile):
            ask = _("This plan takes another group first. Which?")
        elif self.step == TILE:
            ask = _("Can you rescue it?")
        else:
            ask = _("Can you join it to its marked partner?")
        return paragraph(tile_text(board, self.tile), ask)


class Needed:
    """Tiles of one kind that a line took together, and no longer can. It proves nothing more."""

    def __init__(self, kind: int, cells: list[Cell]) -> None:
        self.kind = kind
        self.cells = cells

    @property
    def text(self) -> str:
        count = len(self.cells)
        tiles = kind_name(self.kind, count)
        if count == 1:
            return _(
                "One way to win took the marked {tile} in a group. That way is gone.",
                tile=tiles,
            )
        return counted(
            "One way to win took the {count} marked {tiles} together. That way is gone.",
            count,
            tiles=tiles,
        )


class Hints:
    """For one game whose goal is a clear. A hint belongs to a state, so it follows undo and redo.

    Each line that it finds goes into `analysis`. So call `shown` after a move, before asking the
    solver, and a reader who follows a plan needs no search.

    `tile_to_rescue` may choose the tile that a plan is for, which the reader then need not find.
    """

    def __init__(
        self, analysis: Analysis, tile_to_rescue: Callable[[GameState], Cell | None] | None = None
    ) -> None:
        self._tile_to_rescue = tile_to_rescue
        self._analysis = analysis
        self._hints: dict[GameState, Hint | None] = {}

    def shown(self, state: GameState) -> Hint | None:
        """The hint that was asked for here, or earlier for a plan that is still under way."""
        later = []
        while state not in self._hints and state.before:
            later.append(state)
            state = state.before
        hint = self._hints.get(state)
        for state in reversed(later):
            hint = self._hints[state] = self._carried(hint, state) if hint else None
        return hint

    def more(self, state: GameState) -> Hint | None:
        """The next step, or the last again. None if no line from here is known."""
        hint = self.shown(state)
        if hint:
            hint = Hint(hint.plan, min(hint.step + 1, MOVE))
        else:
            line = self._analysis.line_from(state)
            if not line:
                return None
            tile = self._tile_to_rescue(state) if self._tile_to_rescue else None
            hint = Hint(next_plan(state.board, line, tile), PARTNER if tile else TILE)
            self._record(state, hint.plan.moves + hint.plan.rest)
            # A state that redo can reach may be on this plan.
            self._hints = {at: known for at, known in self._hints.items() if known}
        self._hints[state] = hint
        return hint

    def line_from(self, state: GameState) -> list[Cell]:
        """The hint's own line if one is shown, so that all advice agrees, or else any known."""
        hint = self.shown(state)
        return hint.plan.moves + hint.plan.rest if hint else self._analysis.line_from(state)

    def partner(self, state: GameState, tile: Cell) -> Cell | None:
        """A tile that this one goes with on a known line, if there is one."""
        hint = self.shown(state)
        if hint and hint.tile == tile:
            return hint.plan.partner
        return partner_of(state.board, self.line_from(state), tile)

    def needed(self, state: GameState) -> Needed | None:
        """What the last known line needed, in a state that has left it. It suits any goal."""
        played: list[Cell] = []
        while state.before:
            state, played = state.before, [state.group[0]] + played
            line = self.line_from(state)
            if line:
                return needed_by(state.board, line, played)
        return None

    def _carried(self, hint: Hint, state: GameState) -> Hint | None:
        """After a move, unless it has finished the plan or spoilt it. The next is left to find."""
        line, plan = _after_move(hint.plan, state.group, state.board)
        self._record(state, line)
        return Hint(plan, min(hint.step, PARTNER)) if plan else None

    def _record(self, state: GameState, line: list[Cell]) -> None:
        if line:
            self._analysis.record(state, line[0], Finding(CLEARABLE, line[1:]))


def partner_text(board: Board, tile: Cell) -> str:
    """For a lone tile that the reader has tapped."""
    return paragraph(tile_text(board, tile), _("It can go with its marked partner."))


def needed_by(board: Board, line: list[Cell], played: list[Cell]) -> Needed | None:
    """The first group of `line` that no longer forms once `played` is played in its place.

    Both start from `board`, and the cells are those of the board that `played` leaves.
    """
    position = named(board)
    order = position.groups_along(line)
    gone = {tile for group in position.groups_along(played) for tile in group}
    position = position.take(gone)
    reached = follow(position, order, gone)[1]
    if reached == len(order):
        return None
    cells = sorted([position.cell(tile) for tile in order[reached] if tile not in gone])
    return Needed(position.board().kind_at(*cells[0]), cells)


def _after_move(plan: Plan, group: Group, after: Board) -> tuple[list[Cell], Plan | None]:
    """What is left of the plan's line, if it still clears, and of the plan, if its tile is left."""
    start, taken = named(plan.board), [name_at(cell) for cell in group]
    order, position = start.groups_along(plan.moves + plan.rest), start.take(taken)
    groups = rest_after(position, order, [taken])
    for tiles in order[1 : len(plan.moves) - 1]:  # a move out of turn may swap the others too
        if groups is None and tiles[0] not in taken:
            early = position.group(tiles[0])
            rest = rest_after(position.take(early), order, [taken, early])
            groups = [early] + rest if early and rest else None
    line = position.line_of(groups or [])
    if not (groups and plan.tile and plan.partner) or plan.tile in group:
        return line, None
    tile, partner = name_at(plan.tile), name_at(plan.partner)
    count = 1 + [tile in tiles for tiles in groups].index(True)
    if partner not in groups[count - 1]:
        return line, None
    return line, Plan(
        after, line[:count], line[count:], position.cell(tile), position.cell(partner)
    )
