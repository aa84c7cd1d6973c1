"""Whatever is played in the sandbox exports as a lesson that the build proves."""

import random

from lasttile.core.verdict import MET
from lasttile.same.analysis.exhaustive import build_tablebase
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.rules.board import key_of
from lasttile.same.rules.goals import FreePlay
from lasttile.same.rules.state import GameState
from lasttile.same.sandbox.recording import Recording
from lasttile.same.sandbox.sharing import sandbox_lesson
from lasttile.site.lessons import lesson_from_text
from tests.support import naive


def test_it_keeps_the_last_line_that_cleared_and_every_move_that_lost():
    seen = set()
    for seed in range(200):
        chance, board = random.Random(seed), naive.to_board(naive.random_position(seed))
        table = build_tablebase(GameState(board), FreePlay()).table
        attempt = SameAttempt(sandbox_lesson(board, table))
        recording, cleared, lost = Recording(attempt), None, set()
        for _ in range(12):
            groups = attempt.state.board.groups()
            if backwards := not groups or chance.random() < 0.3:
                attempt.go_to(chance.randint(0, max(attempt.history.index - 1, 0)))
            else:
                attempt.take(chance.choice(groups))
            recording.moved(backwards)
            if attempt.was_just_lost:
                lost.add(key_of(attempt.state.board))
            if attempt.status == MET:
                cleared = [state.group[0] for state in attempt.history.so_far[1:]]
        reloaded = Recording(SameAttempt(sandbox_lesson(board)))  # which knows no verdicts
        assert reloaded.restore(recording.text())
        assert not reloaded.restore(recording.text() + " 39,39")
        assert reloaded.attempt.state.board == attempt.state.board
        assert reloaded.lesson_file() == recording.lesson_file()
        lesson = lesson_from_text(recording.lesson_file())
        assert (lesson.board, set(lesson.mistakes)) == (board, lost)
        assert lesson.solution == cleared or not cleared
        seen.add((lesson.goal.name, bool(cleared), bool(lost)))
    assert seen >= {("clear", True, True), ("clear", False, True), ("free", False, False)}
