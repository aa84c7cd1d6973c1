"""The engine: a board, its players and its locks, moved on by steps and by ticks of a clock."""

from __future__ import annotations

from typing import TypeAlias

from lasttile.swap.rules.board import MAX_SIDE, Board
from lasttile.swap.rules.items import EMPTY, FIRING, GEM, PLAYERS, SINKING, SKULL
from lasttile.swap.rules.matches import Shape, blast_from, find_matches, shapes_of, stampers_beside
from lasttile.swap.rules.rules import Rules, item_at, reward_for

FREE_GUIDES = 3
HELPS = 6

# Why a player is out
NO_STEPS = "steps"
SKULLED = "skull"
CASHED_OUT = "cashed"

# `line` is the longest match so far, and `chain` the longest run of matches from one step.
TALLIES = ("score", "matches", "line", "junctions", "chain", "gems")

# Whose step began a chain, and the place in it of the next match: 1 for the step's own.
Cause: TypeAlias = tuple[int, int]

ITEM_POINTS = 10  # times the match's place in its chain
GEM_POINTS = 100
CLEAR_TICKS = 8
FALL_TICKS = 7  # however far, so that items which set off together are swept together


class PlayerState:
    def __init__(self, steps: int, tally: dict[str, int] | None = None) -> None:
        self.steps = steps
        self.tally = dict(tally) if tally else dict.fromkeys(TALLIES, 0)
        self.free_guides = FREE_GUIDES
        self.helps = HELPS
        self.guided = False  # a guide lasts until the next match
        self.dash = False
        self.fate = ""

    @property
    def score(self) -> int:
        return self.tally["score"]

    def copy(self) -> PlayerState:
        twin = PlayerState(self.steps, self.tally)
        twin.free_guides, twin.helps, twin.guided = self.free_guides, self.helps, self.guided
        twin.dash, twin.fate = self.dash, self.fate
        return twin


class Lock:
    """A clearing cell `leaves` something behind: a gap or a reward. A falling one leaves ""."""

    def __init__(self, until: int, cause: Cause, leaves: str = "") -> None:
        self.until = until
        self.cause = cause
        self.leaves = leaves


class GameEvent:
    """For whoever shows the game. `name` is match, blast, sink, reward, out or complication."""

    def __init__(self, name: str, cause: Cause, what: str, cells: list[int], points: int) -> None:
        self.name = name
        self.who, self.chain = cause
        self.what = what  # an item, a fate or a complication
        self.cells = cells
        self.points = points


class World:
    def __init__(
        self, rules: Rules, board: Board, seed: int = 0, players: list[PlayerState] | None = None
    ) -> None:
        self.rules = rules
        self.board = board
        self.seed = seed
        self.players = players or [
            PlayerState(rules.steps) for mark in PLAYERS if mark in board.items
        ]
        self.tick = 0
        self.dropped = 0
        self.locks: dict[int, Lock] = {}
        self.events: list[GameEvent] = []
        # The latest skull match to end a player's game: the board just then, who, and its cells.
        self.fatal_match: tuple[Board, int, list[int]] | None = None
        self._numbered = len(board.items)

    def copy(self) -> World:
        players = [player.copy() for player in self.players]
        twin = World(self.rules, self.board.copy(), self.seed, players)
        twin.tick, twin.dropped, twin._numbered = self.tick, self.dropped, self._numbered
        twin.locks, twin.fatal_match = dict(self.locks), self.fatal_match
        return twin

    @property
    def over(self) -> bool:
        return not self.locks and not self.playing()

    def playing(self) -> list[int]:
        return [who for who, player in enumerate(self.players) if not player.fate]

    def cell_of(self, who: int) -> int:
        return self.board.items.index(PLAYERS[who])

    def can_step(self, who: int) -> bool:
        player = self.players[who]
        if player.fate or (self.rules.steps and not player.steps):
            return False
        return not (self.locks if self.rules.locks_whole_board else self.cell_of(who) in self.locks)

    def step(self, who: int, direction: str) -> bool:
        """Says whether the player moved. A refused step costs nothing."""
        if not self.can_step(who):
            return False
        player, cause = self.players[who], (who, 1)
        vacated = self._walk(self.cell_of(who), direction, MAX_SIDE if player.dash else 1)
        if not vacated:
            return False
        player.dash = False
        if self.rules.steps:
            player.steps -= 1
        for cell in vacated:
            if self.board.items[cell] in FIRING and cell not in self.locks:
                self._take("blast", blast_from(self.board, cell, self.locks), cause)
        self._sweep(dict.fromkeys(vacated, cause))
        return True

    def advance(self) -> bool:
        """One tick. Says whether anything happened."""
        self.tick += 1
        due = sorted([cell for cell, lock in self.locks.items() if lock.until <= self.tick])
        landed: dict[int, Cause] = {}
        emptied: dict[int, Cause] = {}
        for cell in due:
            lock = self.locks.pop(cell)
            if not lock.leaves:
                landed[cell] = lock.cause
                continue
            cause = (lock.cause[0], lock.cause[1] + 1)
            emptied[cell % self.board.width] = cause
            self.put(cell, lock.leaves)
            if lock.leaves != EMPTY:
                self.locks[cell] = Lock(self.tick + FALL_TICKS, cause)
                self.report("reward", cause, lock.leaves, [cell])
        if self.rules.gravity:
            for column in sorted(emptied):
                self._fall(column, emptied[column])
        if due:
            self._sweep(landed)
        return bool(due)

    def skip_to_unlock(self) -> None:
        self.tick = min([lock.until for lock in self.locks.values()]) - 1
        self.advance()

    def settle(self) -> World:
        while self.locks:
            self.skip_to_unlock()
        return self

    def put(self, cell: int, item: str) -> None:
        self.board.items[cell] = item
        self.board.numbers[cell] = self._numbered
        self._numbered += 1

    def retire(self, who: int, fate: str, points: int = 0) -> None:
        """A player who is out makes room for the other. The last one stays, to be seen."""
        cell = self.cell_of(who)
        self.report("out", (who, 1), fate, [cell], points)
        self.players[who].fate = fate
        if self.playing():
            self._clear([cell], (who, 1))

    def report(self, name: str, cause: Cause, what: str, cells: list[int], points: int = 0) -> None:
        """Note an event, and pay for it unless its player is out."""
        player = self.players[cause[0]]
        points = 0 if player.fate else points
        player.tally["score"] += points
        self.events.append(GameEvent(name, cause, what, cells, points))

    def _walk(self, cell: int, direction: str, most: int) -> list[int]:
        """Returns the cells that the player left."""
        # Under gravity a gap is about to be filled, so it is as good as locked.
        barred = PLAYERS + EMPTY if self.rules.gravity else PLAYERS
        vacated: list[int] = []
        while len(vacated) < most:
            ahead = self.board.beside(cell, direction)
            if ahead is None or ahead in self.locks or self.board.items[ahead] in barred:
                break
            self.board.swap(cell, ahead)
            vacated.append(cell)
            cell = ahead
        return vacated

    def _sweep(self, arrived: dict[int, Cause]) -> None:
        """Any new match holds an item that has just arrived, and belongs to what moved it."""
        if self.rules.gravity:
            for cell in self.board.row(0):
                if cell in arrived and self.board.items[cell] in SINKING and cell not in self.locks:
                    self._sink(cell, arrived[cell])
        for shape in shapes_of(find_matches(self.board, arrived, self.locks)):
            cell = next(cell for cell in shape.cells if cell in arrived)
            self._match(shape, cell, arrived[cell])
        if self.rules.steps and not self.locks:
            for who in self.playing():
                if not self.players[who].steps:
                    self.retire(who, NO_STEPS)

    def _sink(self, cell: int, cause: Cause) -> None:
        item = self.board.items[cell]
        self.players[cause[0]].tally["gems"] += item == GEM
        self.report("sink", cause, item, [cell], GEM_POINTS if item == GEM else 0)
        self._clear([cell], cause)

    def _match(self, shape: Shape, arrival: int, cause: Cause) -> None:
        board, (who, chain) = self.board, cause
        if board.items[arrival] == SKULL:
            for victim in self.playing():
                cell = self.cell_of(victim)
                if cell not in self.locks and set(board.neighbours(cell)) & set(shape.cells):
                    self.fatal_match = (board.copy(), victim, shape.cells)
                    self.retire(victim, SKULLED)
        tally = self.players[who].tally
        tally["matches"] += len(shape.matches)
        tally["junctions"] += shape.is_junction
        tally["line"] = max(tally["line"], shape.longest)
        tally["chain"] = max(tally["chain"], chain)
        self._take("match", shape.cells, cause)
        self._clear(stampers_beside(board, shape.cells, self.locks), cause)
        reward = reward_for(shape, self.rules, self.dropped) if chain == 1 else ""
        if reward:
            self._clear([arrival], cause, reward)

    def _take(self, name: str, cells: list[int], cause: Cause) -> None:
        player = self.players[cause[0]]
        points = ITEM_POINTS * len(cells) * cause[1]
        self.report(name, cause, self.board.items[cells[0]], cells, points)
        self._clear(cells, cause)
        player.guided, player.dash = False, self.rules.dash
        if self.rules.refills and not player.fate:
            player.steps = self.rules.steps

    def _clear(self, cells: list[int], cause: Cause, leaves: str = EMPTY) -> None:
        lock = Lock(self.tick + CLEAR_TICKS, cause, leaves)
        for cell in cells:
            self.locks[cell] = lock

    def _fall(self, column: int, cause: Cause) -> None:
        """A clearing item stays where it is, and holds up those above it."""
        lock = Lock(self.tick + FALL_TICKS, cause)
        gaps: list[int] = []
        for cell in self.board.column(column):
            if cell in self.locks and self.locks[cell].leaves:
                gaps = []
            elif self.board.items[cell] == EMPTY:
                gaps.append(cell)
            elif gaps:
                self.board.swap(cell, gaps[0])
                self.locks.pop(cell, None)
                self.locks[gaps.pop(0)] = lock
                gaps.append(cell)
        for cell in gaps:
            self.put(cell, item_at(self.rules, self.seed, self.dropped))
            self.locks[cell] = lock
            self.dropped += 1
            for name, after in self.rules.complications.items():
                if after == self.dropped:
                    self.report("complication", cause, name, [])
