"""A reader's time with Clear-out: which level resumes, and whose steps are recorded."""

from lasttile.core.verdict import MET
from lasttile.swap.lesson.attempt import SwapAttempt
from lasttile.swap.lesson.lesson import SwapLesson
from lasttile.swap.play.saved_games import SavedGames
from lasttile.swap.rules.board import DIRECTIONS

_SHOWN = "shown"
_MOST_STEPS = 200  # to replay from a save


class LevelSession:
    def __init__(self, name: str, levels: list[tuple[str, SwapLesson]], saved: SavedGames) -> None:
        self.lessons = [lesson for _, lesson in levels]
        self._names = [level for level, _ in levels]
        self._name = name
        self._saved = saved
        self._open(*self._read(saved.place(name)))
        self._read_results()

    def catch_up(self) -> None:
        """Take up the level that the store has, which another tab or an import may have changed."""
        place = self._read(self._saved.place(self._name))
        if place != (self.index, self.attempt.state.line, self.attempt.was_shown):
            self._open(*place)
        self._read_results()

    def others(self) -> list[tuple[str, int, int]]:
        """The id, index and steps of each unfinished level that is kept beside this one."""
        found = []
        for id, text in self._saved.places.others(self._name):
            index, line, _was_shown = self._read(text.split())
            if line and self._replayed(index, line, False).status != MET:
                found.append((id, index, len(line)))
        return found

    def resume(self, id: str) -> None:
        self._saved.places.bring_back(id)
        self.catch_up()

    def pick(self, index: int) -> None:
        self._open(index)
        self.record()

    def go_on(self) -> None:
        """To the next level, or to this one afresh if a hint cleared it."""
        self.pick(self.index + (not self.attempt.was_shown))

    def record(self) -> None:
        """Call it after every move. Steps count only if the reader found them."""
        level, attempt = self._names[self.index], self.attempt
        line = attempt.state.line
        self._saved.keep_place(self._name, [level, line, _SHOWN if attempt.was_shown else ""])
        if attempt.status == MET and not attempt.was_shown:
            self._saved.keep_steps(level, len(line))
            self._read_results()

    def erase(self) -> None:
        for level in self._names:
            self._saved.erase_steps(level)
        self._saved.keep_place(self._name, [self._names[0]])
        self._saved.places.clear(self._name + ":")

    def _read(self, words: list[str]) -> tuple[int, str, bool]:
        """A stored place, as `_open` takes it."""
        level, line, shown = (words + [""] * 3)[:3]
        if level not in self._names:
            return 0, "", False
        return self._names.index(level), line, shown == _SHOWN

    def _read_results(self) -> None:
        self.fewest_steps = [self._saved.fewest_steps(level) for level in self._names]

    def _open(self, index: int, line: str = "", was_shown: bool = False) -> None:
        self.index, self.attempt = index, self._replayed(index, line, was_shown)

    def _replayed(self, index: int, line: str, was_shown: bool) -> SwapAttempt:
        attempt = SwapAttempt(self.lessons[index])
        for step in line[:_MOST_STEPS]:
            if step in DIRECTIONS:
                attempt.play(step, was_shown)
        attempt.run.world.settle().events = []
        return attempt
