"""A game of Six moves, Two at once or a quest."""

from collections.abc import Generator, Iterator

from lasttile.swap.board.run import Flashback, Run
from lasttile.swap.rules.board import DIRECTIONS
from lasttile.swap.rules.guide import Guide
from lasttile.swap.rules.items import PLAYERS
from lasttile.swap.rules.outlook import cells_taken
from lasttile.swap.rules.variants import Variant
from lasttile.swap.rules.world import NO_STEPS, World


class SwapGame(Run):
    def __init__(self, variant: Variant, world: World) -> None:
        super().__init__(world, looks_ahead=variant.rules.helps)
        self.variant = variant
        # For each player, the world before each step of the last budget.
        self.recent: list[list[World]] = [[] for _ in world.players]
        self._last_chance: Flashback | None = None
        self._has_looked_back = False
        self._looking_back = self._look_back()
        self.hopeless_from = 0  # the steps left at the first of those, if no match was in reach

    @property
    def won(self) -> bool:
        return self.variant.goal.is_met_by(self.world)

    @property
    def over(self) -> bool:
        return self.world.over or (self.won and not self.world.locks)

    @property
    def score(self) -> int:
        """The leading player's."""
        return max([player.score for player in self.world.players])

    def play(self, actions: list[tuple[int, str]]) -> list[bool]:
        if self.won:
            return [False] * len(actions)
        before = self.world.copy()
        done = super().play(actions)
        for did, (who, action) in zip(done, actions):
            if did and action in DIRECTIONS:
                self.recent[who] = (self.recent[who] + [before])[-before.rules.steps :]
        return done

    def is_thinking(self) -> bool:
        if self.over:
            return not (self.won or self._has_looked_back)
        return super().is_thinking()

    def think(self) -> bool:
        if not self.over:
            return super().think()
        next(self._looking_back, None)
        return self.is_thinking()

    def flashback(self) -> Flashback | None:
        return self._last_chance or super().flashback()

    def news(self) -> str:
        """The latest complication to have arrived in play, or ""."""
        arrivals = self.world.rules.arrivals()
        names = [name for after, name in arrivals if 0 < after <= self.world.dropped]
        return names[-1] if names else ""

    def _look_back(self) -> Iterator[None]:
        """For the last player out, who is the one still on the board."""
        who = 0 if PLAYERS[0] in self.world.board.items else 1
        worlds = self.recent[who]
        if worlds and self.world.players[who].fate == NO_STEPS:
            self._last_chance = yield from last_chance(worlds, who)
            self.hopeless_from = 0 if self._last_chance else worlds[0].players[who].steps
        self._has_looked_back = True


def last_chance(worlds: list[World], who: int) -> Generator[None, None, Flashback | None]:
    """`worlds` are those before each of the last steps, in order. It pauses as it searches."""
    for before in worlds[::-1]:
        world = before.copy().settle()
        if world.players[who].fate:
            continue
        guide = Guide(world, who)
        while guide.think():
            yield
        if guide.path:
            return Flashback(world, who, cells_taken(world, who, guide.path), guide.path)
    return None
