"""What has been played on the sandbox's board, as a lesson file."""

from lasttile.core.verdict import CLEARABLE, LOST, MET, OPEN, Finding
from lasttile.same.lesson.attempt import SameAttempt
from lasttile.same.rules.board import Cell, key_of
from lasttile.same.rules.moves import format_moves, parse_moves
from lasttile.same.rules.state import GameState, moves_of, states_along


class Recording:
    """Lines are judged only on export, since the solver may answer long after a move is undone."""

    def __init__(self, attempt: SameAttempt) -> None:
        self.attempt = attempt
        self._lines: list[list[GameState]] = []
        self._proved: list[list[Cell]] = []  # mistakes from before a reload, which drops verdicts

    @property
    def is_begun(self) -> bool:
        return bool(self._lines)

    def moved(self, backwards: bool) -> None:
        line = self.attempt.history.so_far
        if not backwards:
            others = [each for each in self._lines if not _starts_with(line, each)]
            self._lines = others + [line]

    def text(self) -> str:
        """The board, a count of mistakes, the line now, a solution, the mistakes, and all lines."""
        mistakes, attempt = self.mistakes(), self.attempt
        lines = [moves_of(attempt.history.so_far), self.solution()] + mistakes
        lines += [moves_of(line) for line in self._lines]
        parts = [key_of(attempt.start), str(len(mistakes))] + [format_moves(line) for line in lines]
        return "|".join(parts)

    def restore(self, text: str) -> bool:
        """Says whether `text` was a whole recording of this board."""
        attempt, start = self.attempt, self.attempt.history.so_far[0]
        try:
            key, count, *parts = text.split("|")
            if key != key_of(attempt.start):
                return False
            now, solution, *lines = [states_along(start, parse_moves(part)) for part in parts]
            self._proved, self._lines = (
                [moves_of(line) for line in lines[: int(count)]],
                lines[int(count) :],
            )
        except ValueError:
            return False
        if not solution[-1].board.width:
            attempt.analysis.record(start, None, Finding(CLEARABLE, moves_of(solution)))
        if moves_of(now) != moves_of(attempt.history.so_far):
            attempt.go_to(0)
            for state in now[1:]:
                attempt.history.push(state)
        return True

    def solution(self) -> list[Cell]:
        """The latest line that cleared. Or else a known one, which starts as the board's does."""
        analysis = self.attempt.analysis
        for line in reversed(self._lines):
            if analysis.statuses(line)[-1] == MET:
                return moves_of(line)
        line = self.attempt.history.so_far
        for end in range(len(line), 0, -1):
            rest = analysis.line_from(line[end - 1])
            if rest:
                return moves_of(line[:end]) + rest
        return []

    def mistakes(self) -> list[list[Cell]]:
        """Each line as far as the move that is proved to lose the clear. One for each position."""
        found, start = list(self._proved), self.attempt.history.so_far[0]
        seen = {key_of(states_along(start, moves)[-1].board) for moves in found}
        for line in self._lines:
            statuses = self.attempt.analysis.statuses(line)
            end = statuses.index(LOST) if LOST in statuses else 0
            if end and statuses[end - 1] == OPEN and key_of(line[end].board) not in seen:
                seen.add(key_of(line[end].board))
                found.append(moves_of(line[: end + 1]))
        return found

    def lesson_file(self) -> str:
        """Asks for a clear only where a line shows that there is one."""
        solution, mistakes = self.solution(), self.mistakes()
        lines = ["format: 1", "game: same", "board: |"]
        lines += ["  " + " ".join(row) for row in str(self.attempt.start).split("\n")]
        if solution:
            lines += ["goal: clear", "caption: Clear the board."]
        else:
            lines += ["goal: free", "caption: See how far you can get."]
            solution = moves_of(self.attempt.history.so_far)
        if solution:
            lines.append("solution: " + format_moves(solution))
        lines.append("show: [score, counters]")
        if mistakes:
            lines.append("mistakes:")
        for moves in mistakes:
            lines += ["  - moves: " + format_moves(moves), "    message: Try another group first."]
        return "\n".join(lines + [""])


def _starts_with(line: list[GameState], start: list[GameState]) -> bool:
    return moves_of(line[: len(start)]) == moves_of(start)
