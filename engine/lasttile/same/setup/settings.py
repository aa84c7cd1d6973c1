"""Reads `rules`, for a site or a lesson, and a site's `tiles`, with the CSS that draws them."""

from collections.abc import Sequence
from pathlib import Path

from lasttile.authoring.faults import Faults, Keys
from lasttile.authoring.fields import Field
from lasttile.authoring.tiles import LOOKS, Tile, read_look, read_name, tile_styles
from lasttile.same.rules.board import MAX_KINDS
from lasttile.same.rules.formula import MAX_COEFFICIENT, PARTS, Formula, read_part
from lasttile.same.rules.picture import COLOURS
from lasttile.same.rules.rules import MAX_MIN_GROUP, NAMED_SCORINGS, SLIDES, Rules
from lasttile.same.setup.game import SiteGame

_NOT_IN_SWAP = ':not([data-game="swap"] *)'  # the swap games share these classes
_NO_DOG = f"""\
:is(.lt-dog, .lt-dog-slot){_NOT_IN_SWAP},
[data-verdict="cleared"] .lt-grid{_NOT_IN_SWAP}::after {{ display: none !important; }}
"""
_MOST_COUNTERS_IN_A_ROW = 5  # on the narrowest phone
_COUNTERS_WRAP = "[data-lt] .lt-plank .lt-counters-slot { flex: 0 1 auto; flex-wrap: wrap; }\n"


def read_rules(field: Field, base: Rules) -> Rules:
    """A rule that is not named stays as it is in `base`."""
    least, scoring, slide = base.fields()
    with Keys(field, (), ("min_group", "scoring", "slide")) as keys:
        return Rules(
            keys.read("min_group", lambda size: size.integer(2, MAX_MIN_GROUP), least),
            keys.read("scoring", _scoring, scoring),
            keys.read("slide", lambda side: side.choice(SLIDES), slide),
        )


def _scoring(field: Field) -> str | Formula:
    if not field.is_mapping:
        if not field.is_list and any(sign.isdigit() or sign == "^" for sign in field.text()):
            raise field.error("write a formula as `scoring: {group: n^2, clear: 500}`")
        return field.choice(NAMED_SCORINGS)
    with Keys(field, (), PARTS) as keys:
        clear = keys.read("clear", lambda bonus: bonus.integer(0, MAX_COEFFICIENT), 0)
        return keys.read("group", _polynomial, ()), clear, keys.read("left", _polynomial, ())


def _polynomial(field: Field) -> tuple[int, ...]:
    try:
        return read_part(field.name, field.text())
    except ValueError as error:
        raise field.error(str(error)) from None


def read_tiles(field: Field, folders: Sequence[Path]) -> tuple[Tile, ...]:
    items = field.items("a tile")
    if not 2 <= len(items) <= MAX_KINDS:
        raise field.error(f"tiles must list 2 to {MAX_KINDS} kinds, not {len(items)}")
    tiles: list[Tile] = []
    with Faults() as faults:
        for item in items:
            with faults.noted():
                tiles.append(_tile(item, tiles, folders))
    return tuple(tiles)


def _tile(field: Field, earlier: list[Tile], folders: Sequence[Path]) -> Tile:
    with Keys(field, ("letter", "name"), LOOKS) as keys:
        letter, name = keys.read("letter", _letter, ""), keys.read("name", read_name, "")
        for other in earlier:
            if letter.lower() == other.letter.lower():
                cause = f"the letter {letter!r} already stands for {other.name!r}"
                keys.add(keys.fields["letter"].error(f"{cause}; give each kind its own"))
            if name.lower() == other.name.lower():
                keys.add(keys.fields["name"].error(f"two kinds have the name {name!r}"))
        return read_look(keys, letter, name, folders)


def _letter(field: Field) -> str:
    letter = field.text().strip()
    if not (len(letter) == 1 and letter.isalpha()):
        raise field.error(f"letter must be one letter, not {letter[:20]!r}")
    return letter


def game_styles(game: SiteGame) -> str:
    """To follow the usual styles. It is empty for the usual tiles and the dog."""
    kinds = [
        tile_styles(f".lt-k{kind}{_NOT_IN_SWAP}", tile, COLOURS.split()[kind - 1])
        for kind, tile in enumerate(game.tiles, 1)
    ]
    if len(game.tiles) > _MOST_COUNTERS_IN_A_ROW:
        kinds.append(_COUNTERS_WRAP)
    return "".join(kinds) + ("" if game.mascot else _NO_DOG)
