"""Reads the names of an author's tiles or pieces and how they look, and draws them in CSS."""

import base64
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from lasttile.authoring.faults import Keys
from lasttile.authoring.fields import Field
from lasttile.ui.lettering import lettered

LOOKS = ("plural", "image", "colour")
_MAX_NAME = 40
_MAX_IMAGE_KB = 100  # every page's stylesheet holds it
# Each suffix's media type, and how such a file starts.
_IMAGES = {
    ".svg": ("image/svg+xml", b""),
    ".png": ("image/png", b"\x89PNG"),
    ".webp": ("image/webp", b"RIFF"),
    ".gif": ("image/gif", b"GIF8"),
    ".jpg": ("image/jpeg", b"\xff\xd8"),
    ".jpeg": ("image/jpeg", b"\xff\xd8"),
}
_UNDER_ART = "#f0f0f0"  # a tint that suits our art may clash with an author's
_DARK = ':is([data-md-color-scheme="slate"], [data-bs-theme="dark"])'
_NO_IMAGE: tuple[Path | None, str] = (None, "")
_COLOUR = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6})", re.IGNORECASE)


@dataclass(frozen=True)
class Tile:
    """One kind. With no `image` it shows its letter. `picture` is that file as a data URL."""

    letter: str
    name: str
    plural: str
    colour: str = ""
    image: Path | None = None
    picture: str = ""


def read_look(keys: Keys, letter: str, name: str, folders: Sequence[Path]) -> Tile:
    """An image is looked for in each of `folders` in turn."""
    image, picture = keys.read("image", lambda path: _image(path, folders), _NO_IMAGE)
    plural, colour = keys.read("plural", read_name, name), keys.read("colour", _colour, "")
    return Tile(letter, name, plural, colour, image, picture)


def read_name(field: Field) -> str:
    name = field.prose()
    if len(name) > _MAX_NAME or not name.replace("\u200c", "").isprintable():  # Persian's joiner
        raise field.error(f"{field.name} must be at most {_MAX_NAME} visible characters")
    return name


def _colour(field: Field) -> str:
    if not (isinstance(field.node.value, str) and _COLOUR.fullmatch(field.node.value)):
        raise field.error('colour must be like "#fdd" or "#ffdddd", in quotes')
    return field.text()


def _image(field: Field, folders: Sequence[Path]) -> tuple[Path, str]:
    name = field.text().strip()
    path = next(filter(os.path.isfile, (folder / name for folder in folders)), None)
    if not path:
        raise field.error(f"there is no image {name[:200]!r} beside this file or among the pages")
    if path.suffix.lower() not in _IMAGES:
        raise field.error(f"the image {name!r} must be one of {', '.join(_IMAGES)}")
    if path.stat().st_size > _MAX_IMAGE_KB * 1024:
        raise field.error(f"the image {name!r} is over the limit of {_MAX_IMAGE_KB} KB")
    try:
        data = path.read_bytes()
    except OSError as error:
        raise field.error(f"cannot read the image {name!r}: {error.strerror}") from None
    media_type, start = _IMAGES[path.suffix.lower()]
    if start and not data.startswith(start):
        raise field.error(f"the image {name!r} is not really a {path.suffix} file")
    if not start and (fault := _fault_in_svg(data)):
        raise field.error(f"a browser would not draw the image {name!r}: {fault}")
    return path, f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def _fault_in_svg(data: bytes) -> str:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        return f"it is not well-formed SVG ({error})"
    if root.tag != "{http://www.w3.org/2000/svg}svg":
        return 'it needs to start <svg xmlns="http://www.w3.org/2000/svg">'
    return ""


def tile_styles(tiles: str, tile: Tile, usual_colour: str) -> str:
    """`tiles` selects the elements."""
    colour = tile.colour or (_UNDER_ART if tile.picture else usual_colour)
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    light = bytes.fromhex(digits)
    dimmed = bytes(round(part * 0.76) for part in light)  # so that a white outline shows on it

    def drawn(selector: str, square: bytes, picture: str = "") -> str:
        image = f'{selector}::before {{ background-image: url("{picture}"); }}' if picture else ""
        return f"{selector} {{ --lt-square: #{square.hex()}; }} {image}"

    by_day = drawn(tiles, light, tile.picture or lettered(tile.letter, light))
    by_night = drawn(
        f"{_DARK} {tiles}", dimmed, "" if tile.picture else lettered(tile.letter, dimmed)
    )
    return f"{by_day}\n@media screen {{ {by_night} }}\n"
