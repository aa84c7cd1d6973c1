"""A reader's time with a page's games: which one resumes, giving up, and what is recorded."""

from collections.abc import Callable

from lasttile.swap.play.game import SwapGame
from lasttile.swap.play.saved_games import SavedGames
from lasttile.swap.play.snapshot import snapshot
from lasttile.swap.rules.goals import FREE
from lasttile.swap.rules.variants import Variant
from lasttile.swap.rules.world import World


class SwapSession:
    """It has one variant, or the quests to pick from. The game is saved after every action."""

    is_asking: bool  # whether to give up this game
    _is_recorded: bool

    def __init__(
        self,
        name: str,
        variants: list[Variant],
        saved: SavedGames,
        deal: Callable[[Variant], World],
        today: Callable[[], str],
    ) -> None:
        self.variants = variants
        self.saved = saved
        self._name = name
        self._new_world = deal
        self._today = today
        self._open(self._variant_chosen())

    @property
    def index(self) -> int:
        return self.variants.index(self.game.variant)

    def catch_up(self) -> None:
        """Take up the game that the store has, which another tab or an import may have changed."""
        variant = self._variant_chosen()
        text = self.saved.games.read(variant.name)
        if variant is self.game.variant and text == snapshot(self.game.world):
            self._read_scores()
        else:
            self._open(variant)

    def others(self) -> list[tuple[str, SwapGame]]:
        return [pair for variant in self.variants for pair in self.saved.other_games(variant)]

    def resume(self, id: str) -> None:
        """Go back to one of `others`. The game that it displaces takes its place there."""
        self.saved.games.bring_back(id)
        self.pick([variant.name for variant in self.variants].index(id.partition(":")[0]))

    def pick(self, index: int, replace_ended: bool = False) -> None:
        self._record(self.saved.game(self.game.variant))
        self.saved.keep_place(self._name, [self.variants[index].name])
        self._open(self.variants[index], replace_ended)

    def new_game(self, is_sure: bool = False) -> None:
        """Ask first if that gives up a game with a score. Asking again takes the question back."""
        if is_sure or self.game.over or not self.game.score:
            self._start(self._deal(self.game.variant))
        else:
            self.is_asking = not self.is_asking

    def play(self, actions: list[tuple[int, str]]) -> list[bool]:
        done = self.game.play(actions)
        if any(done):
            self.is_asking = False
            self.saved.keep_game(self.game)
        return done

    def record_if_over(self) -> None:
        if self.game.over and not self._is_recorded:
            self._is_recorded = True
            self._record(self.game)
            self._read_scores()

    def erase(self) -> None:
        for variant in self.variants:
            game = self.saved.game(variant)
            if game and game.over:  # or opening it would list its score again
                self._deal(variant)
            self.saved.erase_scores(variant)

    def _variant_chosen(self) -> Variant:
        place = self.saved.place(self._name)[:1]
        chosen = [variant for variant in self.variants if [variant.name] == place]
        return (chosen + self.variants)[0]

    def _open(self, variant: Variant, replace_ended: bool = False) -> None:
        game = self.saved.game(variant)
        self._start(game if game and not (replace_ended and game.over) else self._deal(variant))

    def _deal(self, variant: Variant) -> SwapGame:
        self._record(self.saved.game(variant))
        game = SwapGame(variant, self._new_world(variant))
        self.saved.keep_game(game)
        return game

    def _record(self, game: SwapGame | None) -> None:
        """For a game that has ended, is given up or is left. A quest counts only if it is won."""
        if game and game.score and (game.won or game.variant.goal.name == FREE):
            self.saved.keep_score(game, self._today())

    def _start(self, game: SwapGame) -> None:
        self.game = game
        self.is_asking = self._is_recorded = False
        self._read_scores()

    def _read_scores(self) -> None:
        scores, own = self.saved.scores(self.game.variant), str(self.game.world.seed)
        self.best = max([score for score, _, seed in scores if seed != own] + [0])  # of other games
        self.done = [bool(self.saved.scores(variant)) for variant in self.variants]
