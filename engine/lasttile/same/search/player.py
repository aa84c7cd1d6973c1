"""Plays for score: looks for lines that clear, and among those for the richest."""

import math
import time
from collections.abc import Generator, Iterator
from itertools import count, islice, pairwise

from lasttile.same.rules.board import Board, Cell, cells_of
from lasttile.same.rules.sliding import same_line, sliding_left
from lasttile.same.rules.state import GameState
from lasttile.same.search.beam import Beam
from lasttile.same.search.budget import MEMORY_BYTES, deadline_after
from lasttile.same.search.evaluation import Clearing, Evaluation, Scoring, kinds_by_count
from lasttile.same.search.hunt import attempts, first_width, wider_for_score
from lasttile.same.search.layout import Layout
from lasttile.same.search.scoring_weights import SCORING

# The passes take these greeds in turn. A wider one clears more surely, so it can afford more.
_GREEDS = (0.55, 0.6, 0.55, 0.5, 0.65)
_GREED_POWER = 0.08  # of the width
# A second look starts so many moves before a line's biggest group, and is so many times wider.
_LOOK_AT_RICHEST = (10, 1)
_LOOKS_AT_BEST = ((4, 1), (12, 1), (7, 2))
_CAUTION = 0.45  # the share of its greed with which a rich line is searched again for a clear
_BACK_OFF = 0.85  # a pass that does not clear scales the next one's greed by this
_MOST_TILES_WITHOUT_A_SWEEP = 400
_HUNTS_PER_PASS = 4
_WIDEST_HUNT = 4  # times the width of the pass
_WORTH_KEEPING = 0.9  # of the commonest kind's count
# Shares of the time that is left. A beam that is cut short gives nothing.
_PASS_SHARE, _LOOK_SHARE = 0.58, 0.85
_PASSES_LEFT = 2  # with time for fewer than this, one wide pass is better
_WIDTH_WORTH_A_PASS = 100  # below this the score rises so steeply that time is best spent at once
# A beam's time goes with its width and its tiles, each with so many more.
_OVERHEAD_WIDTH, _OVERHEAD_TILES = 4, 40

Path = list[bytes]


class Line:
    """`moves`, the `score` of a game that plays just these, and the kind to keep for last."""

    def __init__(self, moves: list[Cell], score: int, cleared: bool, kept_kind: int) -> None:
        self.moves = moves
        self.score = score
        self.cleared = cleared
        self.kept_kind = kept_kind

    def __repr__(self) -> str:
        return f"<Line {'clears' if self.cleared else 'does not clear'}, score {self.score}>"


def rank(line: Line) -> tuple[bool, bool, int]:
    """A clear beats any score without one, and any game beats not playing."""
    return line.cleared, bool(line.moves), line.score


class _Pace:
    """Sizes beams to the time that is left, by how long the last pass took."""

    def __init__(self, deadline: float) -> None:
        self._deadline = deadline
        self._seconds_per_work = 0.0

    def note(self, tiles: int, width: int, seconds: float) -> None:
        self._seconds_per_work = seconds / (tiles + _OVERHEAD_TILES) / (width + _OVERHEAD_WIDTH)

    def widest(self, tiles: int, share: float) -> float:
        """The width that would take this share of the time. Past the deadline there is no limit."""
        seconds = share * (self._deadline - time.monotonic())
        if seconds <= 0 or not self._seconds_per_work:
            return math.inf
        work = seconds / self._seconds_per_work
        return max(1, work / (tiles + _OVERHEAD_TILES) - _OVERHEAD_WIDTH)

    def next_width(self, tiles: int, width: int) -> int:
        wanted, widest = wider_for_score(width), self.widest(tiles, _PASS_SHARE)
        if widest < math.inf:
            wanted = max(wanted, _WIDTH_WORTH_A_PASS)
        return int(widest) if widest < _PASSES_LEFT * wanted else wanted


class Player:
    """`best` is the best line so far from `board`. Each `variant` searches differently.

    In the middle of a game, `kinds_at_start` says how many were dealt, which sets the bonuses.
    """

    def __init__(
        self,
        board: Board,
        memory_bytes: int = MEMORY_BYTES,
        *,
        variant: int = 0,
        kinds_at_start: int = 0,
    ) -> None:
        self._memory_bytes = memory_bytes
        self._variant = variant
        self._board, board = board, sliding_left(board)
        self._layout = Layout(board)
        self._kinds_at_start = kinds_at_start or len(self._layout.kinds)
        self._path = [self._layout.key(board)]
        self._pace = _Pace(math.inf)
        self.positions = 0
        commonest = self._kinds_to_keep(self._path[0])[0] if board.tiles_left else 0
        self.best = Line([], self._score(0, board), not board.tiles_left, commonest)

    def start_with(self, moves: list[Cell]) -> None:
        """Before the search, take a line that was found elsewhere as the one to beat."""
        board = self._layout.board(self._path[0])
        for move in same_line(moves, self._board, board):
            board = board.take(*move)
            self._path.append(self._layout.key(board))
        score = self._score(self._points(self._path), board)
        self.best = Line(moves, score, not board.tiles_left, self.best.kept_kind)

    def search(self, deadline: float = math.inf) -> Generator[None, None, Line]:
        """Improve `best`, yielding every few milliseconds. It ends if no better line can exist.

        If the caller will stop at a known `time.monotonic()`, the last passes are sized to fit.
        """
        start = self._path[:1]
        if not start[0]:
            return self.best
        kinds = self._kinds_to_keep(start[0])
        if self._layout.tiles(start[0]) > _MOST_TILES_WITHOUT_A_SWEEP and not self.best.moves:
            moves, end = yield from _sweep(self._layout.board(start[0]))
            score = self._board.rules.score(end.points, end.board.counts(), self._kinds_at_start)
            self.best = Line(self._on_board(moves), score, not end.board.tiles_left, kinds[0])
        # The narrowest beam first, so that there is soon a whole game to show.
        yield from self._look(start, Scoring(SCORING, kinds[0]), 1, kinds[0])
        tiles, self._pace = self._layout.tiles(start[0]), _Pace(deadline)
        width = widest = first_width(tiles)
        hunts = attempts(self._layout.board(start[0]), width)
        scale = 1.0
        for number in count(self._variant):
            # Every second pass keeps the kind that has done best, and the rest try each in turn.
            kind = kinds[number // 2 % len(kinds)] if number % 2 else self.best.kept_kind
            greed = _GREEDS[number % len(_GREEDS)] * widest**_GREED_POWER
            greed *= scale * (1 + self._variant / 50)
            keeping = Scoring(SCORING, kind, greed, mirrored=number % 4 in (1, 2))
            # The last of the time is too short for a pass to compete, but may mend the best line.
            if 2 * width >= widest or not self.best.cleared:
                is_exhaustive, cleared = yield from self._pass(keeping, width)
                if is_exhaustive or (self.best.cleared and not any(self._layout.points.by_size)):
                    break
                scale = min(1, scale / _BACK_OFF) if cleared else max(_CAUTION, scale * _BACK_OFF)
                yield from self._secure_a_clear(hunts, _WIDEST_HUNT * width, kind)
            if number > self._variant:
                look = _LOOKS_AT_BEST[number % len(_LOOKS_AT_BEST)]
                yield from self._look_again(self._path, look, keeping, widest, self.best.kept_kind)
            width = self._pace.next_width(tiles, widest)
            widest = max(widest, width)
            yield
        return self.best

    def _pass(self, keeping: Scoring, width: int) -> Generator[None, None, tuple[bool, bool]]:
        """Search from the start. Gives whether that tried every line, and whether it cleared."""
        began = time.monotonic()
        beam = yield from self._look(self._path[:1], keeping, width, keeping.kept_kind)
        self._pace.note(self._board.tiles_left, width, time.monotonic() - began)
        is_exhaustive, richest = beam.exhaustive, beam.richest()
        cleared = any(not ending.key for ending in islice(beam.endings(), 1))
        path = beam.path(richest)
        del beam  # the next needs its memory
        may_gain = richest.points > self._points(self._path) or not self.best.cleared
        if may_gain and not is_exhaustive:
            cautious = keeping._replace(greed=_CAUTION * keeping.greed)
            yield from self._look_again(path, _LOOK_AT_RICHEST, cautious, width, keeping.kept_kind)
        return is_exhaustive, cleared

    def _kinds_to_keep(self, key: bytes) -> list[int]:
        """The commonest kind, and any that come close to it."""
        board = self._layout.board(key)
        counts, kinds = board.counts(), kinds_by_count(board)
        return [kind for kind in kinds if counts[kind] >= _WORTH_KEEPING * counts[kinds[0]]]

    def _secure_a_clear(
        self, hunts: Iterator[tuple[Clearing, int]], widest: int, kept_kind: int
    ) -> Generator[None, None, None]:
        """`widest` leaves time to score on a board that cannot be cleared."""
        for evaluation, width in islice(hunts, _HUNTS_PER_PASS):
            if not self.best.cleared:
                yield from self._look(self._path[:1], evaluation, min(width, widest), kept_kind)

    def _look_again(
        self, path: Path, look: tuple[int, int], keeping: Scoring, width: int, kept_kind: int
    ) -> Generator[None, None, None]:
        moves_before, widening = look
        sizes = self._sizes(path)
        played = max(0, sizes.index(max(sizes)) - moves_before) if sizes else 0
        if 0 < played < len(sizes):
            evaluation = keeping._replace(kept_kind=self._kinds_to_keep(path[played])[0])
            widest = self._pace.widest(self._layout.tiles(path[played]), _LOOK_SHARE)
            width = int(min(width * widening, widest))
            yield from self._look(path[: played + 1], evaluation, width, kept_kind)

    def _look(
        self, opening: Path, evaluation: Evaluation, width: int, kept_kind: int
    ) -> Generator[None, None, Beam]:
        """Search on from the end of `opening`, and take any line that is better than the best."""
        layout, points = self._layout, self._points(opening)
        only_clears = self.best.cleared or isinstance(evaluation, Clearing)
        beam = Beam(
            layout, opening[-1], evaluation, width, self._memory_bytes, only_clears=only_clears
        )
        for work in beam.run():
            self.positions += work
            yield
        for ending in beam.endings():
            score = self._score(points + ending.points, layout.board(ending.key))
            cleared, moved = not ending.key, ending.key != opening[0]
            if (cleared, moved, score) > rank(self.best):
                self._path = opening[:-1] + beam.path(ending)
                self.best = Line(
                    self._on_board(layout.moves(self._path)), score, cleared, kept_kind
                )
            yield
        return beam

    def _on_board(self, moves: list[Cell]) -> list[Cell]:
        """The search keeps every position against the left edge."""
        return same_line(moves, sliding_left(self._board), self._board)

    def _sizes(self, path: Path) -> list[int]:
        return [before - after for before, after in pairwise(map(self._layout.tiles, path))]

    def _points(self, path: Path) -> int:
        return sum([self._layout.points.by_size[size] for size in self._sizes(path)])

    def _score(self, points: int, end: Board) -> int:
        """`points` are those by size alone, as a beam counts them."""
        points += self._layout.points.per_tile * (self._board.tiles_left - end.tiles_left)
        return self._board.rules.score(points, end.counts(), self._kinds_at_start)


def search_for_score(board: Board, seconds: float) -> Line:
    """The best line found in `seconds`."""
    deadline = deadline_after(seconds)
    player = Player(board)
    for _ in player.search(deadline):
        if time.monotonic() >= deadline:
            break
    return player.best


def _sweep(board: Board) -> Generator[None, None, tuple[list[tuple[int, int]], GameState]]:
    """A whole game with no search, for boards so large that even the narrowest beam takes a while.

    It takes each group as it is met, from the top right, and returns the line and its end.
    """
    step, moves = GameState(board), []
    while not step.board.over:
        for cell in reversed(cells_of(step.board)):
            if group := step.board.group_at(*cell):
                moves.append(group[0])
                step = step.after(group)
            yield
    return moves, step
