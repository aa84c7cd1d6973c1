"""The colours and letters of a board from elsewhere, which replace the site's art."""

from collections.abc import Callable

from lasttile.core.links import DAMAGED
from lasttile.core.messages import _, ngettext
from lasttile.same.rules.board import MAX_KINDS
from lasttile.same.rules.kinds import KIND_NAMES
from lasttile.ui.lettering import lettered

# Each colour that board text may name: its word, the emoji that show it, and how it is drawn.
_WRITTEN = (
    ("red", "🟥🔴❤", "e5484d"),
    ("green", "🟩🟢💚", "46b450"),
    ("blue", "🟦🔵💙", "3e7be0"),
    ("yellow", "🟨🟡💛", "f7d938"),
    ("purple", "🟪🟣💜", "9a5ad0"),
    ("orange", "🟧🟠🧡", "f7922e"),
    ("cyan", "", "4fd8e0"),
    ("magenta", "", "e040c8"),
    ("white", "⚪🤍", "fafafa"),
    ("brown", "🟫🟤🤎", "8d5a3a"),
    ("pink", "", "f8a5c8"),
    ("black", "⬛⚫🖤", "202020"),
    ("grey", "", "909090"),
    ("gray", "", "909090"),
    ("violet", "", "b888f0"),
    ("teal", "", "188a8a"),
    ("lime", "", "a8e838"),
    ("navy", "", "1c2f78"),
    ("indigo", "", "4b2a9a"),
    ("gold", "", "d8b020"),
    ("silver", "", "c8c8c8"),
)
_DRAWN = {"frog": "🐸", "kennel": "🏠", "tulip": "🌷", "chick": "🐤"}
# Pale, for a sign to stand on. Those past the fifth come first, since the site's art has the rest.
_SPARE = "dfcdf7 b5ece6 e2e2e2 e6c9b0 c9ecb2 c3dcfa ffd7a8 fbcade ffe98c"
_NOUNS: dict[str, Callable[[int], str]] = {
    "red": lambda count: ngettext("red tile", "red tiles", count),
    "orange": lambda count: ngettext("orange tile", "orange tiles", count),
    "yellow": lambda count: ngettext("yellow tile", "yellow tiles", count),
    "green": lambda count: ngettext("green tile", "green tiles", count),
    "cyan": lambda count: ngettext("cyan tile", "cyan tiles", count),
    "blue": lambda count: ngettext("blue tile", "blue tiles", count),
    "purple": lambda count: ngettext("purple tile", "purple tiles", count),
    "pink": lambda count: ngettext("pink tile", "pink tiles", count),
    "brown": lambda count: ngettext("brown tile", "brown tiles", count),
    "black": lambda count: ngettext("black tile", "black tiles", count),
    "grey": lambda count: ngettext("grey tile", "grey tiles", count),
    "white": lambda count: ngettext("white tile", "white tiles", count),
}
# Each name, and the hue in degrees at which the next one starts.
_HUES = (
    (15, "red"),
    (42, "orange"),
    (70, "yellow"),
    (165, "green"),
    (195, "cyan"),
    (255, "blue"),
    (295, "purple"),
    (345, "pink"),
    (361, "red"),
)
_LONGEST_SIGN = 4  # code points, so that nine signs fit a link
_HEX = "0123456789abcdef"


class Palette:
    """Each kind's colour as `rrggbb`, and any sign. An empty palette is the site's art."""

    def __init__(self, faces: list[tuple[str, str]] | None = None) -> None:
        self.faces = faces or []

    @property
    def kinds(self) -> int:
        return len(self.faces or KIND_NAMES)

    def styles(self) -> str:
        """They are for the sandbox alone, and override any art of the site's."""
        rules, first = [], 1 if self.faces else self.kinds + 1
        for kind, (colour, sign) in enumerate(self.faces + self._spares(), first):
            square = bytes.fromhex(colour)
            # A small number tells colours apart for a reader who cannot.
            picture = lettered(sign, square) if sign else lettered(str(kind), square, 4)
            tiles = f".lt-sandbox .lt-k{kind}"
            rules.append(f"{tiles}{{--lt-square:#{colour}!important}}")
            rules.append(f'{tiles}::before{{background-image:url("{picture}")!important}}')
        return "".join(rules)

    def nouns(self) -> dict[int, Callable[[int], str]]:
        """A kind goes by its sign, or else its colour, or its number if another is too like it."""
        if not self.faces:
            return {}
        names = ["" if sign else _colour_name(colour) for colour, sign in self.faces]
        nouns = {kind: _numbered(kind) for kind in range(1, MAX_KINDS + 1)}
        for kind, (name, face) in enumerate(zip(names, self.faces), 1):
            if face[1]:
                nouns[kind] = _signed(face[1])
            elif names.count(name) == 1:
                nouns[kind] = _NOUNS[name]
        return nouns

    def text(self) -> str:
        """For a link: `_` separates the kinds, and `x` comes before each code point of a sign."""
        return "_".join(
            [colour + "".join([f"x{ord(each):x}" for each in sign]) for colour, sign in self.faces]
        )

    def _spares(self) -> list[tuple[str, str]]:
        used = [face[0] for face in self.faces]
        spares = [colour for colour in _SPARE.split() if colour not in used]
        return [(colour, "") for colour in spares[: MAX_KINDS - self.kinds]]


def read_palette(text: str) -> Palette:
    """From what `Palette.text` wrote."""
    faces: list[tuple[str, str]] = []
    for face in text.split("_") if text else []:
        colour, *codes = face.split("x")
        is_hex = all(0 < len(part) <= 6 and not part.strip(_HEX) for part in [colour] + codes)
        if not is_hex or len(colour) != 6 or len(codes) > _LONGEST_SIGN or len(faces) == MAX_KINDS:
            raise ValueError(_(DAMAGED))
        numbers = [int(code, 16) for code in codes]
        if not all(0x20 < code < 0xD800 or 0xE000 <= code < 0x110000 for code in numbers):
            raise ValueError(_(DAMAGED))
        faces.append((colour, "".join([chr(code) for code in numbers])))
    return Palette(faces)


def palette_for(signs: list[str]) -> Palette:
    """For the letters, emoji or colour words of a board's text, in the order of its kinds."""
    initials = {word[0]: colour for word, emoji, colour in reversed(_WRITTEN[:9])}
    are_initials = all(sign.lower() in initials for sign in signs)
    spares = _SPARE.split()
    faces = []
    for sign, spare in zip(signs, spares[4:] + spares[:4]):
        named = [colour for word, emoji, colour in _WRITTEN if sign == word or sign[0] in emoji]
        if named:
            faces.append((named[0], ""))
        else:
            colour = initials[sign.lower()] if are_initials else spare
            faces.append((colour, _DRAWN.get(sign, sign)[:_LONGEST_SIGN]))
    return Palette(faces)


def _colour_name(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour)
    most, least = max(red, green, blue), min(red, green, blue)
    if most - least < 25:
        return "black" if most < 70 else "white" if least > 215 else "grey"
    if most == red:
        hue = 60 * (green - blue) / (most - least) % 360
    elif most == green:
        hue = 120 + 60 * (blue - red) / (most - least)
    else:
        hue = 240 + 60 * (red - green) / (most - least)
    name = next(name for limit, name in _HUES if hue < limit)
    if name == "orange" and most < 160:
        return "brown"
    return "pink" if name == "red" and least > 150 else name


def _signed(sign: str) -> Callable[[int], str]:
    return lambda count: ngettext("“{sign}” tile", "“{sign}” tiles", count, sign=sign)


def _numbered(kind: int) -> Callable[[int], str]:
    return lambda count: ngettext("kind-{kind} tile", "kind-{kind} tiles", count, kind=kind)
