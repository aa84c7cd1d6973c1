"""Answers the page's questions, in slices, so that a new question can cancel the old one."""

import asyncio
import json
import time
from collections.abc import Callable, Generator

from lasttile.core.messages import use_catalogue
from lasttile.core.verdict import UNKNOWN, Finding
from lasttile.same.analysis.explain import explain
from lasttile.same.analysis.questions import EXPLAIN, JUDGE, SECONDS, Lead, Question, write_answer
from lasttile.same.course.endless import GENERATE, NO_PUZZLE, PuzzleRequest
from lasttile.same.course.generated import as_lesson
from lasttile.same.play.best_line import (
    BEST_LINE,
    CLEAR_POSITIONS,
    ESTIMATE,
    MOST_CLEAR_SECONDS,
    BestLine,
    BestLineQuestion,
    EstimateQuestion,
)
from lasttile.same.puzzles.boards import Frame
from lasttile.same.puzzles.generator import PuzzleGenerator, PuzzleSpec
from lasttile.same.puzzles.ideas import IDEAS
from lasttile.same.rules.board import Board
from lasttile.same.rules.proofs import SEARCHED, Reason
from lasttile.same.rules.site import site_rules
from lasttile.same.search.budget import advance, within
from lasttile.same.search.goals import search_for_goal
from lasttile.same.search.player import Player
from lasttile.same.search.promise import promise
from lasttile.same.search.repair import repair
from lasttile.same.search.solver import Solver

# Sent in place of a question, and given in place of the answer to one that was overtaken.
NOTHING = ""
# Half of the worker's 256 MB; the rest is Pyodide itself, the other goals' memo and slack.
MEMORY_BYTES = 128_000_000
SLICE_SECONDS = 0.05
# Above zero, so that the browser sets a timer and lets waiting messages in.
PAUSE_SECONDS = 0.001


Job = Generator[None, None, str]
Search = Generator[None, None, Finding]


class Worker:
    def __init__(self) -> None:
        self._solver = Solver(MEMORY_BYTES)
        self._latest = 0
        self._unfinished: tuple[Board, Search] | None = None
        self._puzzles: PuzzleGenerator | None = None
        self._jobs: dict[str, Callable[[str], Job]] = {
            JUDGE: self._judge,
            EXPLAIN: self._explain,
            ESTIMATE: self._estimate,
            BEST_LINE: self._best_line,
            GENERATE: self._generate,
        }

    async def ask(self, text: str) -> str:
        self._latest += 1
        mine = self._latest
        if text == NOTHING:
            return NOTHING
        job = self.job_for(text)
        while self._latest == mine:
            if (answer := _run_slice(job)) is not None:
                return answer
            await asyncio.sleep(PAUSE_SECONDS)
        return NOTHING

    def job_for(self, text: str) -> Job:
        name = json.loads(text)[0]
        if name != JUDGE:
            self._unfinished = None  # there is memory for one search at a time
        return self._jobs[name](text)

    def _judge(self, text: str) -> Job:
        question = Question.from_json(text)
        state = question.state.take(*question.move) if question.move else question.state
        if question.goal.is_clear:
            search = self._search_for_clear(state.board, question.lead)
        else:
            self._unfinished, search = None, search_for_goal(state, question.goal)
        verdict = yield from within(question.seconds, search)
        if verdict:
            self._unfinished = None
        return write_answer(verdict or Finding(UNKNOWN))

    def _search_for_clear(self, board: Board, lead: Lead | None) -> Search:
        """The last search goes on where it stopped, if it was of this board."""
        if not self._unfinished or self._unfinished[0] != board:
            self._unfinished = board, self._repair_or_search(board, lead)
        return self._unfinished[1]

    def _repair_or_search(self, board: Board, lead: Lead | None) -> Search:
        verdict = self._solver.known(board)
        if lead and not verdict:
            verdict = yield from repair(self._solver, *lead)
        return verdict or (yield from self._solver.search(board))

    def _explain(self, text: str) -> Job:
        question = Question.from_json(text)
        reason = yield from within(question.seconds, explain(question.state, question.goal))
        return (reason or Reason(SEARCHED)).to_text()

    def _estimate(self, text: str) -> Job:
        percents = []
        for board in EstimateQuestion.from_json(text).boards:
            percents.append(str(round(100 * promise(board))))
            yield
        return " ".join(percents)

    def _best_line(self, text: str) -> Job:
        """The solver looks for a clear first. The player then looks for a richer one."""
        question = BestLineQuestion.from_json(text)
        state, status, line = question.state, question.known.status, question.known.moves
        if status == UNKNOWN and (verdict := (yield from self._seek_clear(state.board))):
            status, line = verdict.status, verdict.moves
        if line and not question.for_points:
            return BestLine.along(state, line, status).to_json()
        player = Player(
            state.board, memory_bytes=MEMORY_BYTES // 2, kinds_at_start=state.kinds_at_start
        )
        player.start_with(line)
        search = player.search(time.monotonic() + question.seconds_for_points)
        yield from within(question.seconds_for_points, search)
        while not player.best.moves:  # a slow device may need longer for its first line
            yield from within(SLICE_SECONDS, search)
        return BestLine.along(state, player.best.moves, status).to_json()

    def _seek_clear(self, board: Board) -> Generator[None, None, Finding | None]:
        """For as long as the coach would, and on a slow device, until as much work is done."""
        search, enough = self._solver.search(board), self._solver.positions + CLEAR_POSITIONS
        return (yield from within(SECONDS, search)) or (
            yield from within(
                MOST_CLEAR_SECONDS - SECONDS, search, lambda: self._solver.positions >= enough
            )
        )

    def _generate(self, text: str) -> Job:
        request = PuzzleRequest.from_json(text)
        # One generator for the whole visit, so that no puzzle comes twice.
        self._puzzles = self._puzzles or PuzzleGenerator(request.seed, [])
        idea = IDEAS[request.idea]
        spec = PuzzleSpec(idea, request.level, idea.usual_question, frame=Frame(rules=site_rules()))
        graph = yield from within(request.seconds, self._puzzles.search(spec))
        use_catalogue(request.messages)
        return as_lesson(graph, spec).to_json() if graph else NO_PUZZLE


def _run_slice(job: Job) -> str | None:
    until = time.monotonic() + SLICE_SECONDS
    return advance(job, lambda: time.monotonic() < until)
