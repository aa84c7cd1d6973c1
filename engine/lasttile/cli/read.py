"""`read`: prints the board in a screenshot."""

import io
import json
import sys
import warnings
from argparse import Namespace
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from lasttile.cli.errors import BadInputError
from lasttile.same.picture.pixels import LONGEST_SIDE, MAX_MEGABYTES, MAX_MEGAPIXELS, Box
from lasttile.same.picture.reading import read_picture
from lasttile.same.rules.board import Board
from lasttile.same.rules.moves import format_moves

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "AVIF")  # those that a browser shows too


class DecodedPicture:
    """Upright, on white and in 8-bit RGB, as the page's canvas has it."""

    def __init__(self, image: Image.Image) -> None:
        image = ImageOps.exif_transpose(image)
        if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
            image = image.point(lambda value: value / 256).convert("L")
        image = image.convert("RGBA")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BILINEAR)
        self._image = Image.new("RGB", image.size, "white")
        self._image.paste(image, mask=image)
        self.width, self.height = image.size

    def scaled(self, box: Box, width: int, height: int) -> list[bytes]:
        box = max(0, box[0]), max(0, box[1]), min(self.width, box[2]), min(self.height, box[3])
        pixels = self._image.resize((width, height), Image.Resampling.BILINEAR, box).tobytes()
        return [pixels[at : at + 3 * width] for at in range(0, len(pixels), 3 * width)]


def read(options: Namespace) -> int:
    name = options.picture
    if (options.rows is None) != (options.columns is None):
        raise BadInputError("give both --rows and --columns, or neither")
    size = (options.columns, options.rows) if options.rows else None
    found = read_picture(_decoded(name), size)
    if not found and size:
        raise BadInputError(
            f"{name}: no board of that size was found; crop the picture to its grid"
        )
    if not found:
        advice = "if there is one, crop the picture to it and give --rows and --columns"
        raise BadInputError(f"{name}: no board was found; {advice}")
    board = Board(["".join(map(str, column)).rstrip("0") for column in found.columns])
    # Empty columns close up, and a cell in doubt moves with its column.
    unsure = [(sum(map(any, found.columns[:column])), row) for column, row in found.unsure]
    if options.json:
        fields = {"rows": board.height, "columns": board.width, "unsure": unsure}
        print(json.dumps({"board": str(board).replace("\n", "/"), **fields}))
        return 0
    print(board)
    if unsure:
        where = "column,row from 0 at the bottom left"
        print(f"{name}: Check these cells ({where}): {format_moves(unsure)}", file=sys.stderr)
    return 0


def _decoded(name: str) -> DecodedPicture:
    most = MAX_MEGABYTES * 1_000_000
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        content = file.read(most + 1)
    if len(content) > most:
        raise BadInputError(f"{name}: the file is over the limit of {MAX_MEGABYTES} MB")
    too_large = BadInputError(
        f"{name}: the picture is over the limit of {MAX_MEGAPIXELS} megapixels"
    )
    try:
        # Pillow warns of its own, higher limit, and of faults in metadata that do no harm.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=_FORMATS)
            if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
                raise too_large
            return DecodedPicture(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        cause = "it is damaged, or is not a PNG, JPEG, WebP, AVIF, GIF or BMP picture"
        raise BadInputError(f"{name}: {cause}") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise BadInputError(f"{name}: the picture is damaged ({error})") from None
