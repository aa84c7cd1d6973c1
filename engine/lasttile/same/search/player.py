"""Plays for score: looks for lines that clear, and among those for the richest."""

import math
import time
from collections.abc import Generator, Iterator
from itertools import islice, pairwise, product

from lasttile.same.rules.board import Board, Cell, cells_of
from lasttile.same.rules.sliding import same_line, sliding_left
from lasttile.same.rules.state import GameState
from lasttile.same.search.beam import Beam
from lasttile.same.search.budget import MEMORY_BYTES, deadline_after
from lasttile.same.search.evaluation import Clearing, Evaluation, Scoring, kinds_by_count
from lasttile.same.search.hunt import attempts, first_width
from lasttile.same.search.layout import Layout
from lasttile.same.search.scoring_weights import SCORING

# A trial's rounds: the most strategies in each, and its share of the work that is left.
_ROUNDS = ((6, 0.25), (3, 0.45), (1, 0.8))
_WORK_FOR_EVERY_STRATEGY = 1500
_FIRST_TRIAL = 18  # times the first width
_TRIAL_GROWTH = 4
_LAST_TRIAL = 12  # with time for fewer trials than this, one long one is better
_GREED, _GREED_POWER = 0.62, 0.06  # a wider beam clears more surely, so it can afford more
_CAUTION = 0.45  # the share of its greed with which a rich line is searched again for a clear
_BACK_OFF = 0.7  # a round that does not clear scales the next one's greed by this
# A second look starts so many moves before a line's biggest group.
_LOOK_AT_RICHEST = 10
_LOOKS_AT_BEST = (12, 6)
_LOOK_SHARE = 0.85  # of the time that is left, because a beam that is cut short gives nothing
_MOST_TILES_WITHOUT_A_SWEEP = 400
_WORTH_KEEPING = 0.88  # of the commonest kind's count
# A beam's time goes with its width and its tiles, each with so many more.
_OVERHEAD_WIDTH, _OVERHEAD_TILES = 4, 40
_WORK_POWER = 1.25  # of the width, because a wider beam also tries more moves

Path = list[bytes]
Strategy = tuple[int, bool]  # the kind to keep, and whether to work from the right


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
    """Tells how much work there is time for, by how long the last beam from the start took."""

    def __init__(self, deadline: float) -> None:
        self._deadline = deadline
        self._seconds_each = 0.0

    def note(self, tiles: int, width: int, seconds: float) -> None:
        self._seconds_each = seconds / (tiles + _OVERHEAD_TILES) / _work_for(width)

    def work_left(self, tiles: int) -> float:
        """There is no limit for a search that goes on past its deadline."""
        seconds = self._deadline - time.monotonic()
        if seconds <= 0 or not self._seconds_each:
            return math.inf
        return seconds / self._seconds_each / (tiles + _OVERHEAD_TILES)


def _work_for(width: int) -> float:
    return math.pow(width + _OVERHEAD_WIDTH, _WORK_POWER)


def _width_for(work: float) -> int:
    return max(1, round(math.pow(work, 1 / _WORK_POWER)) - _OVERHEAD_WIDTH)


class Player:
    """`best` is the best line so far from `board`.

    It is `job` number so many of `jobs` that search at once, and takes its share of the strategies.
    In the middle of a game, `kinds_at_start` says how many were dealt, which sets the bonuses.
    """

    def __init__(
        self,
        board: Board,
        memory_bytes: int = MEMORY_BYTES,
        *,
        job: int = 0,
        jobs: int = 1,
        kinds_at_start: int = 0,
    ) -> None:
        self._memory_bytes = memory_bytes
        self._job, self._jobs = job, jobs
        self._board, board = board, sliding_left(board)
        self._layout = Layout(board)
        self._kinds_at_start = kinds_at_start or len(self._layout.kinds)
        self._path = [self._layout.key(board)]
        self._pace = _Pace(math.inf)
        self._tried_every_line = False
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

        If the caller will stop at a known `time.monotonic()`, the last beams are sized to fit.
        """
        start = self._path[:1]
        if not start[0]:
            return self.best
        kinds = self._kinds_to_keep(start[0])
        if self._layout.tiles(start[0]) > _MOST_TILES_WITHOUT_A_SWEEP and not self.best.moves:
            moves, end = yield from _sweep(self._layout.board(start[0]))
            score = self._board.rules.score(end.points, end.board.counts(), self._kinds_at_start)
            self.best = Line(self._on_board(moves), score, not end.board.tiles_left, kinds[0])
        self._pace = _Pace(deadline)
        # The narrowest beam first, so that there is soon a whole game to show.
        yield from self._pass(Scoring(SCORING, kinds[0]), 1)
        tiles, strategies = self._board.tiles_left, list(product(kinds, (False, True)))
        strategies = strategies[self._job % len(strategies) :: self._jobs]
        hunts = attempts(self._layout.board(start[0]), first_width(tiles))
        work = _FIRST_TRIAL * first_width(tiles)
        while not self._is_finished:
            yield from self._trial(strategies, work, hunts)
            work *= _TRIAL_GROWTH
        return self.best

    def _trial(
        self, strategies: list[Strategy], work: int, hunts: Iterator[tuple[Clearing, int]]
    ) -> Generator[None, None, None]:
        """Fewer strategies go on to each round, and get wider beams."""
        greed, points = _GREED * (1 + self._job / 50), dict.fromkeys(strategies, 0)
        is_last = self._pace.work_left(self._board.tiles_left) < _LAST_TRIAL * work
        for number, (most, share) in enumerate(_ROUNDS):
            left = self._pace.work_left(self._board.tiles_left)
            spent = share * (left if is_last and left < math.inf else work)
            if number or spent < share * _WORK_FOR_EVERY_STRATEGY:
                strategies = sorted(strategies, key=lambda one: -points[one])[:most]
            width, clears = _width_for(spent / len(strategies)), 0
            for kind, mirrored in strategies:
                keeping = Scoring(SCORING, kind, greed * width**_GREED_POWER, mirrored)
                richest, cleared = yield from self._pass(keeping, width)
                if self._is_finished:
                    return
                points[kind, mirrored] += self._points(richest)
                clears += cleared
                if number and not cleared and self._may_beat_best(richest):
                    cautious = keeping._replace(greed=_CAUTION * keeping.greed)
                    yield from self._look_again(richest, _LOOK_AT_RICHEST, cautious, width, kind)
            if number:
                greed *= 1 if clears else _BACK_OFF
                yield from self._secure_a_clear(hunts, spent, kind)
        for moves_before in _LOOKS_AT_BEST:
            keeping = keeping._replace(mirrored=not keeping.mirrored)
            yield from self._look_again(
                self._path, moves_before, keeping, width // 2 + 1, self.best.kept_kind
            )

    @property
    def _is_finished(self) -> bool:
        """Whether no better line can exist."""
        all_clears_tie = not any(self._layout.points.by_size)
        return self._tried_every_line or (self.best.cleared and all_clears_tie)

    def _may_beat_best(self, path: Path) -> bool:
        return not self.best.cleared or self._points(path) > self._points(self._path)

    def _pass(self, keeping: Scoring, width: int) -> Generator[None, None, tuple[Path, bool]]:
        """Search from the start. Gives the path with the most points, and whether any cleared."""
        began = time.monotonic()
        beam = yield from self._look(self._path[:1], keeping, width, keeping.kept_kind)
        self._pace.note(self._board.tiles_left, width, time.monotonic() - began)
        self._tried_every_line = beam.exhaustive
        return beam.path(beam.richest()), any(not end.key for end in islice(beam.endings(), 1))

    def _kinds_to_keep(self, key: bytes) -> list[int]:
        """The commonest kind, and any that come close to it."""
        board = self._layout.board(key)
        counts, kinds = board.counts(), kinds_by_count(board)
        return [kind for kind in kinds if counts[kind] >= _WORTH_KEEPING * counts[kinds[0]]]

    def _secure_a_clear(
        self, hunts: Iterator[tuple[Clearing, int]], work: float, kept_kind: int
    ) -> Generator[None, None, None]:
        """The limit on work leaves time to score on a board that cannot be cleared."""
        while work > 0 and not self.best.cleared:
            evaluation, width = next(hunts)
            width = min(width, _width_for(work))
            yield from self._look(self._path[:1], evaluation, width, kept_kind)
            work -= _work_for(width)

    def _look_again(
        self, path: Path, moves_before: int, keeping: Scoring, width: int, kept_kind: int
    ) -> Generator[None, None, None]:
        sizes = self._sizes(path)
        played = max(0, sizes.index(max(sizes)) - moves_before) if sizes else 0
        if 0 < played < len(sizes):
            evaluation = keeping._replace(kept_kind=self._kinds_to_keep(path[played])[0])
            left = _LOOK_SHARE * self._pace.work_left(self._layout.tiles(path[played]))
            width = _width_for(min(_work_for(width), left))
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
