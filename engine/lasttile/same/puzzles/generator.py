"""Tries random boards until one needs the idea, and is as hard as its level asks."""

import math
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass

from lasttile.authoring.errors import TooLargeError
from lasttile.same.analysis.graph import GameGraph
from lasttile.same.puzzles.boards import (
    ANY_FRAME,
    Frame,
    board_to_grow,
    fingerprint,
    random_board,
    with_group_added,
    with_two_swapped,
)
from lasttile.same.puzzles.grading import MOST_POSITIONS, earliest_traps, grade
from lasttile.same.puzzles.ideas import Idea
from lasttile.same.puzzles.puzzle import ASK_CLEARABLE, ASK_MOVE, LEVELS
from lasttile.same.rules.board import Board
from lasttile.same.rules.deal import SplitMix64
from lasttile.same.rules.goals import ClearBoard, Goal, ReachScore
from lasttile.same.rules.rules import CLASSIC, bonus_total, group_points
from lasttile.same.rules.state import GameState

FEWEST_TILES, MOST_TILES = 25, 60  # of a grown board
_TOLERANCE = 0.2  # of difficulty, either way
_PATIENCE = 0.001  # added to the tolerance for each board tried
_HASTE = 5  # times that, where a late trap or a spread leaves few boards to choose from
_FLAT_SCORES = 0.4  # counts against a harder puzzle on which every winning line is par
_FRESH_BOARD_EVERY = 3  # the other tries vary the nearest miss
_MORE_TILES = 3  # a board has fewer than so many more than its level's
_FEWEST_CHOICES = 3  # in a question
_LEAST_REWARD = 10  # points, for using an idea that is about the score
_TRIES_TO_GROW = 60  # for each group added
_CHOICES = 3  # of a group to add
_GROWN_POSITIONS = (300, MOST_POSITIONS)  # the most, from the first level to the last
_MOST_GROUPS = 5  # on a grown board: each one more multiplies its positions


@dataclass(frozen=True)
class PuzzleSpec:
    """What to look for. `ask` is empty for a puzzle that is played to its goal.

    No line loses within `safe_moves` moves, and par is at least `spread` above the lowest winning
    score. With `tiles`, the board has that many, and the level limits its positions. A `frame`
    that has a size must hold as many.
    """

    idea: Idea
    level: float
    ask: str = ""
    harder_than: float = 0
    safe_moves: int = 0
    spread: int = 0
    tiles: int = 0
    frame: Frame = ANY_FRAME


class PuzzleGenerator:
    """It never gives a board twice, nor one in `known`, even mirrored or with its kinds renamed."""

    def __init__(self, seed: int, known: list[Board]) -> None:
        self._draws = SplitMix64(seed)
        self._seen = set(map(fingerprint, known))

    def search(self, spec: PuzzleSpec) -> Generator[None, None, GameGraph]:
        """Yields after each board tried. It may settle on difficulty, but on nothing else."""
        graph = yield from (self._grow(spec) if spec.tiles else self._vary(spec))
        self._seen.add(fingerprint(graph.start.board))
        return graph

    def _vary(self, spec: PuzzleSpec) -> Generator[None, None, GameGraph]:
        idea, draws = spec.idea, self._draws
        # Settled first, so that the answer is as often no as yes.
        impossible = spec.ask == ASK_CLEARABLE and idea.may_be_impossible and draws.next() % 2
        nearest, least_miss = None, (math.inf, math.inf)
        tolerance = _TOLERANCE
        while not nearest or least_miss > (0, tolerance):
            yield
            tolerance += _PATIENCE * (_HASTE if spec.safe_moves or spec.spread else 1)
            if nearest and draws.next() % _FRESH_BOARD_EVERY:
                board = with_two_swapped(nearest.start.board, draws)
            else:
                tiles = round(_at_level(idea.tiles, spec.level)) + draws.next() % _MORE_TILES
                board = random_board(idea, tiles, draws, spec.frame)
            graph = None if fingerprint(board) in self._seen else _graph(board, idea)
            if graph and graph.start.winnable != impossible and _suits(graph, spec):
                miss = _shortfall(graph, spec), _miss(graph, spec)
                if miss <= least_miss:
                    nearest, least_miss = graph, miss
        return nearest

    def _grow(self, spec: PuzzleSpec) -> Generator[None, None, GameGraph]:
        """Adds a group at a time, since a large random board has far too many positions."""
        while True:
            board: Board | None = board_to_grow(spec.tiles, self._draws, spec.frame)
            while board and board.tiles_left < spec.tiles:
                board = yield from self._grown_once(board, spec)
            has_its_kinds = board and spec.frame.kinds in (0, len(board.counts()))
            is_new = board and has_its_kinds and fingerprint(board) not in self._seen
            graph = _graph(board, spec.idea) if board and is_new else None
            if graph and _suits(graph, spec) and not _shortfall(graph, spec):
                return graph

    def _grown_once(self, board: Board, spec: PuzzleSpec) -> Generator[None, None, Board | None]:
        """The hardest of a few clearable boards with one more group. None at a dead end."""
        missing, found = spec.tiles - board.tiles_left, []
        for _ in range(_TRIES_TO_GROW):
            yield
            least = board.rules.min_group
            size = (
                missing
                if missing <= 2 * least
                else min(least + self._draws.next() % 3, missing - least)
            )
            grown = with_group_added(board, size, self._draws, spec.frame)
            if len(grown.groups()) > _MOST_GROUPS or 0 < spec.frame.rows < grown.height:
                continue
            # Most of the positions are kept for the tiles that are to come.
            share = (grown.tiles_left / spec.tiles) ** 3
            most_positions = 8 + share * _at_level(_GROWN_POSITIONS, spec.level)
            with suppress(TooLargeError):
                graph = GameGraph(GameState(grown), ClearBoard(), most_positions)
                if graph.start.winnable:
                    found.append(graph)
            if len(found) == _CHOICES:
                break
        ranked = sorted(found, key=lambda graph: (_shortfall(graph, spec), graph.start.chance))
        return ranked[0].start.board if ranked else None


def _graph(board: Board, idea: Idea) -> GameGraph | None:
    """With the goal that the idea calls for, if the board has one and is small enough."""
    try:
        clearing = GameGraph(GameState(board), ClearBoard(), MOST_POSITIONS)
        par = clearing.score_range[0]
        if not clearing.start.winnable:
            return None if idea.for_points else clearing
        most_without_clearing = _most_without_clearing(board)
        if par <= most_without_clearing:
            return None
        if not idea.for_points:
            return clearing
        without = idea.best_score_without(clearing)
        if without is None or not most_without_clearing < without <= par - _LEAST_REWARD:
            return None
        scoring = GameGraph(GameState(board), ReachScore(without // 10 * 10 + 10), MOST_POSITIONS)
        return scoring if scoring.score_range[0] == par else None
    except TooLargeError:
        return None


class _GetStuck(Goal):
    def is_met_by(self, state: GameState) -> bool:
        return state.over and bool(state.board.width)


def _most_without_clearing(board: Board) -> float:
    """An upper bound. Above it, the best line that clears is the best line of all."""
    if not board.rules.has_score:
        return -math.inf
    if board.rules.scoring != CLASSIC:
        stuck = GameGraph(GameState(board), _GetStuck(), 4 * MOST_POSITIONS)
        return stuck.score_range[0] if stuck.start.winnable else -math.inf
    counts = board.counts().values()
    return sum(map(group_points, counts)) + bonus_total(len(counts) - 1)


def _suits(graph: GameGraph, spec: PuzzleSpec) -> bool:
    start = graph.start
    if start.winnable and not (start.chance < 1 if spec.safe_moves else start.traps):
        return False
    if spec.safe_moves and len(start.moves) < 2:
        return False
    if spec.ask and len(start.moves) < _FEWEST_CHOICES:
        return False
    if spec.ask == ASK_MOVE and len(start.safe_moves) != 1:
        return False
    return grade(graph).difficulty > spec.harder_than and spec.idea.is_needed(graph)


def _shortfall(graph: GameGraph, spec: PuzzleSpec) -> float:
    """How far it is from the late trap and the spread that were asked for. 0 if it has both."""
    par, lowest = graph.score_range
    traps = earliest_traps(graph.start) if spec.safe_moves else []
    early = sum(max(0, spec.safe_moves + 1 - len(line)) for line in traps)
    return early + (max(0, 1 - (par - lowest) / spec.spread) if spec.spread else 0)


def _miss(graph: GameGraph, spec: PuzzleSpec) -> float:
    wanted = max(_at_level(spec.idea.difficulty, spec.level), spec.harder_than)
    start = graph.start
    wants_stars = spec.level >= LEVELS / 2 and not spec.ask
    flat = (
        _FLAT_SCORES
        if wants_stars and spec.frame.rules.has_score and start.most_gain == start.least_gain
        else 0
    )
    return abs(grade(graph).difficulty - wanted) + flat


def _at_level(span: tuple[float, float], level: float) -> float:
    first, last = span
    return first + (last - first) * (level - 1) / (LEVELS - 1)
