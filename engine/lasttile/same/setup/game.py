"""The game that a site is about: its rules, its tiles and whether it has the dog.

A build or a command chooses one, as it chooses a language. The engine never looks here: a lesson
takes these rules when it is read, and its board carries them from then on.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from lasttile.authoring import cache
from lasttile.authoring.feature import Directive, UsageError
from lasttile.authoring.tiles import Tile
from lasttile.same.rules.kinds import KIND_NAMES, use_kinds
from lasttile.same.rules.rules import DEFAULT_RULES, Rules
from lasttile.same.rules.site import use_rules
from lasttile.ui.markup import Markup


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


def for_usual_rules(directive: Directive, kinds: int) -> Directive:
    """One that rests on the fast solver, stock deals or classic scoring refuses other rules."""

    def checked(lessons: Path, words: list[str]) -> Markup:
        if site_game().rules != DEFAULT_RULES:
            raise UsageError(
                "it knows only groups of 2 and classic scoring, and this site has its own rules;"
                " show lessons and puzzles instead"
            )
        if len(KIND_NAMES) < kinds:
            raise UsageError(f"it needs {kinds} kinds, and this site has {len(KIND_NAMES)}")
        return directive(lessons, words)

    return checked
