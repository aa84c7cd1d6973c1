"""The game that a site is about: its rules, its tiles and whether it has the dog.

A build or a command chooses one, as it chooses a language. The engine never looks here: a lesson
takes these rules when it is read, and its board carries them from then on.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from lasttile.authoring import cache
from lasttile.authoring.tiles import Tile
from lasttile.same.rules.kinds import use_kinds
from lasttile.same.rules.rules import DEFAULT_RULES, Rules
from lasttile.same.rules.site import use_rules


@dataclass(frozen=True)
class SiteGame:
    """No `tiles` means the usual five."""

    rules: Rules = DEFAULT_RULES
    tiles: tuple[Tile, ...] = ()
    mascot: bool = True
    games: tuple[Path, ...] = ()  # the files of the author's other games

    @property
    def kinds(self) -> list[tuple[str, str, str]]:
        return [(tile.letter, tile.name, tile.plural) for tile in self.tiles]


USUAL_GAME = SiteGame()
_chosen = [USUAL_GAME]


def site_game() -> SiteGame:
    return _chosen[0]


def use_game(game: SiteGame = USUAL_GAME) -> None:
    _chosen[0] = game
    use_kinds(game.kinds)
    use_rules(game.rules)
    cache.depends_on("game", repr((game.rules.fields(), game.kinds, game.mascot)))


@contextmanager
def using_game(game: SiteGame) -> Iterator[None]:
    before = site_game()
    use_game(game)
    try:
        yield
    finally:
        use_game(before)


use_game()
