"""What the swap games keep in the reader's store. The manual lists each collection's format."""

from lasttile.core.in_progress import GamesInProgress
from lasttile.core.store import Store
from lasttile.swap.play.game import SwapGame
from lasttile.swap.play.snapshot import ending_text, restore, restore_ending, snapshot
from lasttile.swap.rules.variants import Variant

TOP = 10


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._scores = store.collection("swap-score", 1, str)
        self._levels = store.collection("swap-level", 1, str)
        self._endings = store.collection("swap-ending", 1, str)
        self.places = GamesInProgress(store, "swap-place")
        self.games = GamesInProgress(store, "swap-game")

    def game(self, variant: Variant) -> SwapGame | None:
        text = self.games.read(variant.name)
        game = None if text is None else self._opened(variant, variant.name, text)
        ending = self._endings.text_of(variant.name) if game and game.over else None
        if game and ending:
            try:
                restore_ending(game, ending)
            except ValueError:
                self._store.set_aside("swap-ending:1:" + variant.name)
        return game

    def other_games(self, variant: Variant) -> list[tuple[str, SwapGame]]:
        """The unfinished ones that are kept beside the current one, each with its id."""
        others = self.games.others(variant.name)
        opened = [(id, self._opened(variant, id, text)) for id, text in others]
        return [(id, game) for id, game in opened if game and not game.over]

    def keep_game(self, game: SwapGame) -> None:
        settled = game.world.copy().settle() if game.world.locks else game.world
        if settled.over:  # first, so that another tab finds it there
            self._endings.save(game.variant.name, ending_text(game, settled))
        self.games.save(game.variant.name, snapshot(settled))

    def keep_score(self, game: SwapGame, day: str) -> None:
        """Filed under its seed, so that one game is never listed twice."""
        self._scores.put(f"{game.variant.name}/{game.world.seed}", game.score, day)
        self._scores.keep_best(TOP, game.variant.name + "/")

    def scores(self, variant: Variant) -> list[tuple[int, str, str]]:
        """Score, day and seed, best first."""
        ranked = self._scores.ranked(variant.name + "/")[:TOP]
        return [(entry.rank, day, entry.id.partition("/")[2]) for entry, day in ranked]

    def erase_scores(self, variant: Variant) -> None:
        self._scores.clear(variant.name + "/")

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
        return (self.places.read(page) or "").split()

    def keep_place(self, page: str, words: list[str]) -> None:
        self.places.save(page, " ".join(words).strip())

    def _opened(self, variant: Variant, id: str, text: str) -> SwapGame | None:
        try:
            return SwapGame(variant, restore(variant, text))
        except ValueError:
            self._store.set_aside("swap-game:1:" + id)
            return None
