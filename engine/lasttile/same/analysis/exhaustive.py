"""What the build takes from a lesson's whole game: its tablebase and its best score."""

import gzip
from dataclasses import dataclass

from lasttile.authoring.errors import MAX_TABLE_BYTES, TooLargeError
from lasttile.same.analysis.explain import with_reasons
from lasttile.same.analysis.graph import GameGraph, Position
from lasttile.same.analysis.tablebase import Entry, Tablebase
from lasttile.same.rules.board import Board, key_of
from lasttile.same.rules.goals import Goal, ReachScore
from lasttile.same.rules.state import GameState

MAX_WORK = 6_000_000
MAX_TILES = 200  # keeps the recursion shallow


@dataclass(frozen=True)
class Solved:
    table: Tablebase
    can_be_lost: bool


def build_tablebase(start: GameState, goal: Goal) -> Solved:
    if isinstance(goal, ReachScore):
        entries, can_be_lost = _richest_lines(_whole_game(start), goal.target)
    else:
        entries, can_be_lost = _shortest_lines(_graph(start, goal))
    table = Tablebase.of(entries, complete=True)
    if len(gzip.compress(table.text.encode())) > MAX_TABLE_BYTES:
        raise TooLargeError
    return Solved(with_reasons(table, start, goal), can_be_lost and bool(entries))


def best_score(state: GameState) -> int:
    """The highest with which a game can end."""
    return state.score + _whole_game(state).start.most_gain


def peak_score(state: GameState) -> int:
    """The highest at any point of a game, which is what a score goal asks for."""
    return state.score + _whole_game(state).start.peak_gain


def table_of_line(states: list[GameState], goal: Goal) -> Tablebase:
    """An incomplete table that knows one line, for a lesson too large for a whole one."""
    entries: dict[str, Entry] = {}
    for state in states:
        if before := state.before:
            least_score = before.score if isinstance(goal, ReachScore) else None
            entries[key_of(before.board)] = (state.group[0], least_score)
    return Tablebase.of(entries, complete=False)


class _AnyEnd(Goal):
    """Met when the game is over, so that the graph holds every line to its end."""

    def is_met_by(self, state: GameState) -> bool:
        return state.over

    def cheap_proof(self, board: Board) -> None:
        return None


def _graph(start: GameState, goal: Goal) -> GameGraph:
    if start.board.tiles_left > MAX_TILES:
        raise TooLargeError
    return GameGraph(start, goal, most_work=MAX_WORK)


def _whole_game(start: GameState) -> GameGraph:
    graph = _graph(start, _AnyEnd())
    ends = [here for here in graph.positions.values() if here.met]
    graph.count_work(0, sum(here.board.tiles_left for here in ends))
    return graph


def _shortest_lines(graph: GameGraph) -> tuple[dict[str, Entry], bool]:
    """The first move of each, and whether the goal can be lost."""
    entries: dict[str, Entry] = {}
    for here in graph.positions.values():
        if lines := [(move.to.shortest, move.group[0]) for move in here.safe_moves]:
            entries[key_of(here.board)] = (min(lines)[1], None)
    return entries, not all(here.winnable for here in graph.positions.values())


def _richest_lines(graph: GameGraph, target: int) -> tuple[dict[str, Entry], bool]:
    """What is still to be gained depends on the position alone, so one graph serves any score."""
    entries: dict[str, Entry] = {}
    can_be_lost = False
    visited: set[tuple[Position, int]] = set()
    pending = [(graph.start, graph.start.score)]
    while pending:
        here, score = pending.pop()
        if score >= target or (here, score) in visited:
            continue
        visited.add((here, score))
        if score + here.peak_gain < target:
            can_be_lost = True
            continue
        lines = [(move.gain + move.to.peak_gain, move.group[0]) for move in here.moves]
        entries[key_of(here.board)] = (max(lines)[1], target - here.peak_gain)
        graph.count_work(len(here.moves), here.board.tiles_left)
        pending += [(move.to, score + move.gain) for move in here.moves]
    return entries, can_be_lost
