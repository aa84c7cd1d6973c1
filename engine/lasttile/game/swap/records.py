"""What the swap games keep in the reader's store. The manual lists each shelf's format."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.swap.snapshot import restore, snapshot
from lasttile.swap.goals import FREE

if TYPE_CHECKING:
    from lasttile.game.shelves import Store
    from lasttile.game.swap.session import Session
    from lasttile.swap.modes import Mode
    from lasttile.swap.world import World

TOP = 10


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._scores = store.shelf("swap-score", 1, str)
        self._levels = store.shelf("swap-level", 1, str)
        self._places = store.shelf("swap-place", 1, str)
        self._games = store.shelf("swap-game", 1, str)

    def game(self, mode: Mode) -> World | None:
        found = self._store.shelf("swap-game", 1, lambda text: restore(mode, text)).get(mode.name)
        return found[1] if found else None

    def has_moved_on(self, session: Session) -> bool:
        """Whether the saved game is another than this one, as after a step in another tab."""
        return self._games.text_of(session.mode.name) not in (None, snapshot(session.world))

    def keep_game(self, session: Session) -> None:
        self._games.save(session.mode.name, snapshot(session.world))

    def keep_score(self, session: Session, day: str) -> None:
        """Filed under its seed, so that one game is never listed twice. A quest must be won."""
        if session.best_score and (session.won or session.mode.goal.name == FREE):
            self._scores.put(f"{session.mode.name}/{session.world.seed}", session.best_score, day)
            self._scores.keep_best(TOP, session.mode.name + "/")

    def scores(self, mode: Mode) -> list[tuple[int, str, str]]:
        """Score, day and seed, best first."""
        ranked = self._scores.ranked(mode.name + "/")[:TOP]
        return [(entry.rank, day, entry.id.partition("/")[2]) for entry, day in ranked]

    def erase_scores(self, mode: Mode) -> None:
        self._scores.keep_best(0, mode.name + "/")

    def fewest_steps(self, level: str) -> int:
        """0 for a level that has not been cleared."""
        found = self._levels.get(level)
        return max(0, -found[0].rank) if found else 0

    def keep_steps(self, level: str, steps: int) -> None:
        self._levels.put(level, -steps)

    def erase_steps(self, level: str) -> None:
        self._levels.remove(level)

    def place(self, page: str) -> list[str]:
        """Where the reader was on a page with a choice of boards."""
        found = self._places.get(page)
        return found[1].split() if found else []

    def keep_place(self, page: str, words: list[str]) -> None:
        self._places.save(page, " ".join(words).strip())
