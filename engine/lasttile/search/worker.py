"""Answers the page's questions, in slices, so that a new question can cancel the old one."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Generator

from lasttile.game.messages import NOTHING, Question, write_answer
from lasttile.game.verdict import UNKNOWN, Verdict
from lasttile.search.budget import advance
from lasttile.search.goals import search_for_goal
from lasttile.search.solver import Solver

# Half of the worker's 256 MB; the rest is Pyodide itself, the other goals' memo and slack.
MEMORY_BYTES = 128_000_000
SLICE_SECONDS = 0.05
# Above zero, so that the browser sets a timer and lets waiting messages in.
PAUSE_SECONDS = 0.001


class Worker:
    def __init__(self) -> None:
        self._solver = Solver(MEMORY_BYTES)
        self._latest = 0

    async def ask(self, text: str) -> str:
        self._latest += 1
        mine = self._latest
        if text == NOTHING:
            return NOTHING
        question = Question.from_json(text)
        search = self._search(question)
        deadline = time.monotonic() + question.seconds
        while self._latest == mine:
            if verdict := _run_slice(search, deadline):
                return write_answer(verdict)
            if time.monotonic() >= deadline:
                return write_answer(Verdict(UNKNOWN, "time ran out"))
            await asyncio.sleep(PAUSE_SECONDS)
        return NOTHING

    def _search(self, question: Question) -> Generator[None, None, Verdict]:
        step = question.step.take(*question.move) if question.move else question.step
        if question.goal.is_clear:
            return self._solver.search(step.board)
        return search_for_goal(step, question.goal)


def _run_slice(search: Generator[None, None, Verdict], deadline: float) -> Verdict | None:
    until = min(deadline, time.monotonic() + SLICE_SECONDS)
    return advance(search, lambda: time.monotonic() < until)
