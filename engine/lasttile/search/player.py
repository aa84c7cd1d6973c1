"""Plays for score: first finds a line that clears, then lines that clear and score more."""

from __future__ import annotations

import time
from collections.abc import Generator
from itertools import count, pairwise

from lasttile.same.board import Board
from lasttile.same.score import SCORINGS, classic_score, group_points, standard_score
from lasttile.search.beam import Beam, first_width
from lasttile.search.budget import MEMORY_BYTES, deadline_after
from lasttile.search.evaluation import Evaluation, kinds_by_count
from lasttile.search.layout import Layout
from lasttile.search.line import Line, rank
from lasttile.search.weights import CLEARING, SCORING

# Each pass has a greed, and keeps the kind at this place in the order of counts.
_PASSES = ((0.5, 0), (0.5, 0), (0.5, 1))
_GROWTH = 1.6
# How far along the best line each pass's second looks begin, and how much wider they are.
_SECOND_LOOKS = ((0.45, 2), (0.7, 4))
_NEAR_COUNT = 0.9


class Player:
    """`best` is the best line so far from `board`. Each `variant` searches differently."""

    def __init__(
        self,
        board: Board,
        scoring: str = "classic",
        memory_bytes: int = MEMORY_BYTES,
        *,
        variant: int = 0,
    ) -> None:
        if scoring not in SCORINGS:
            raise ValueError(f"scoring must be 'classic' or 'standard', not {scoring!r}")
        self._scoring = scoring
        self._memory_bytes = memory_bytes
        self._variant = variant
        self._layout = Layout(board)
        self._path = [self._layout.key(board)]
        self.positions = 0
        commonest = self._kinds_to_keep(self._path[0])[0] if board.tiles_left else 0
        self.best = Line([], self._score(0, board), not board.tiles_left, commonest)

    def search(self) -> Generator[None, None, Line]:
        """Improve `best`, yielding every few milliseconds. It ends if no better line can exist."""
        start = self._path[0]
        if not start:
            return self.best
        kinds = self._kinds_to_keep(start)
        # The narrowest beam first, so that there is soon a whole game to show.
        yield from self._look(0, Evaluation(SCORING, kinds[0], _PASSES[0][0]), 1)
        width = float(first_width(self._layout.tiles(start)))
        for number in count(self._variant):
            if not self.best.cleared:
                yield from self._look(0, Evaluation(CLEARING, kinds[number % len(kinds)]), width)
            greed, place = _PASSES[number % len(_PASSES)]
            greed *= 1 + self._variant / 50
            if (
                yield from self._look(
                    0, Evaluation(SCORING, kinds[place % len(kinds)], greed), width
                )
            ):
                break
            for share, widening in _SECOND_LOOKS:
                played = int(share * (len(self._path) - 1))
                kept_kind = self._kinds_to_keep(self._path[played])[0]
                yield from self._look(
                    played, Evaluation(SCORING, kept_kind, greed), width * widening
                )
            width = min(width * _GROWTH, 1e6)
        return self.best

    def _kinds_to_keep(self, key: bytes) -> list[int]:
        """The commonest kind, and any that come close to it."""
        board = self._layout.board(key)
        counts, kinds = board.counts(), kinds_by_count(board)
        return [kind for kind in kinds if counts[kind] >= _NEAR_COUNT * counts[kinds[0]]]

    def _look(
        self, played: int, evaluation: Evaluation, width: float
    ) -> Generator[None, None, bool]:
        """Search from `played` moves along the best line. Says whether it tried everything."""
        layout, opening = self._layout, self._path[:played]
        tiles = map(layout.tiles, self._path[: played + 1])
        points = sum([group_points(before - after) for before, after in pairwise(tiles)])
        kept_kind = self.best.kept_kind if played else evaluation.kept_kind
        beam = Beam(
            layout,
            self._path[played],
            evaluation,
            round(width),
            self._memory_bytes,
            only_clears=self.best.cleared or not evaluation.greed,
        )
        for work in beam.run():
            self.positions += work
            yield
        for ending in beam.endings():
            score = self._score(points + ending.points, layout.board(ending.key))
            if (not ending.key, bool(played or ending.place), score) > rank(self.best):
                path = opening + beam.path(ending)
                yield
                self._path, self.best = (
                    path,
                    Line(layout.moves(path), score, not ending.key, kept_kind),
                )
            yield
        return beam.exhaustive

    def _score(self, points: int, end: Board) -> int:
        if self._scoring == "standard":
            return standard_score(points, end)
        return classic_score(points, end, len(self._layout.kinds))


def search_for_score(board: Board, seconds: float, *, scoring: str = "classic") -> Line:
    """The best line found in `seconds`."""
    deadline = deadline_after(seconds)
    player = Player(board, scoring)
    for _ in player.search():
        if time.monotonic() >= deadline:
            break
    return player.best
