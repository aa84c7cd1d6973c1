"""A game of Six moves, Two at once or a quest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.swap.run import Run

if TYPE_CHECKING:
    from lasttile.swap.modes import Mode
    from lasttile.swap.world import World


class Session(Run):
    def __init__(self, mode: Mode, world: World) -> None:
        super().__init__(world, looks_ahead=mode.rules.helps)
        self.mode = mode

    @property
    def won(self) -> bool:
        return self.mode.goal.is_met_by(self.world)

    @property
    def over(self) -> bool:
        return self.world.over or (self.won and not self.world.locks)

    @property
    def best_score(self) -> int:
        return max([player.score for player in self.world.players])

    def play(self, actions: list[tuple[int, str]]) -> list[bool]:
        return [False] * len(actions) if self.won else super().play(actions)

    def news(self) -> str:
        """The latest complication to have arrived in play, or ""."""
        arrivals = self.world.rules.arrivals()
        names = [name for after, name in arrivals if 0 < after <= self.world.dropped]
        return names[-1] if names else ""
