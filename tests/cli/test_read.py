import json
import random

import pytest
from PIL import ExifTags, Image, ImageDraw

from lasttile.cli.main import main
from tests.support.pictures import played, renamed, saved, screenshot

BOARD = played(3, 7, 9, 3, 0.8)
IMAGE = screenshot(BOARD, "flat", 1)


@pytest.fixture
def read(tmp_path, capsys):
    def run(content, *flags):
        (tmp_path / "shot").write_bytes(content)
        return main(["read", str(tmp_path / "shot"), *flags]), *capsys.readouterr()

    return run


def sideways():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(IMAGE.transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)


def with_hidden_pixels():
    """What is transparent has colours of its own, which nobody sees."""
    image = Image.new("RGBA", (IMAGE.width * 3, IMAGE.height))
    image.paste(screenshot(played(4, 9, 18, 4), "flat", bars=False), (IMAGE.width, 0))
    image.putalpha(0)
    image.paste(IMAGE)
    return saved(image)


def sixteen_bit_grey():
    image = Image.new("I;16", (BOARD.width * 30, BOARD.height * 30), 65000)
    for y, row in enumerate(str(BOARD).split()):
        for x, kind in enumerate(row.replace(".", "4")):
            tile = Image.new("I;16", (28, 28), 1000 + 16000 * int(kind))
            image.paste(tile, (30 * x + 1, 30 * y + 1))
    return saved(image)


@pytest.mark.parametrize(
    "content",
    [
        lambda: saved(IMAGE),
        lambda: saved(IMAGE.quantize(64)),
        lambda: saved(IMAGE, "WEBP"),
        lambda: saved(IMAGE, "GIF"),
        lambda: saved(IMAGE.convert("CMYK"), "JPEG", progressive=True),
        sideways,
        with_hidden_pixels,
        sixteen_bit_grey,
    ],
)
def test_a_picture_is_read_however_it_was_saved(read, content):
    code, out, err = read(content())
    assert (code, "/".join(out.split()), err) == (0, renamed(str(BOARD)), "")


def test_json_and_a_given_size(read):
    expected = {"board": renamed(str(BOARD)), "rows": BOARD.height, "columns": 9, "unsure": []}
    assert json.loads(read(saved(IMAGE), "--json")[1]) == expected
    assert json.loads(read(saved(IMAGE), "--json", "--rows", "7", "--columns", "9")[1]) == expected


def test_unsure_cells_are_named_apart_from_the_board(read):
    image = screenshot(played(4, 8, 8, 4), "flat", bars=False)
    ImageDraw.Draw(image).rectangle((125, 125, 155, 155), "white")
    code, out, err = read(saved(image))
    assert (code, len(out.split()), err.split()[-1]) == (0, 8, "3,4")
    assert json.loads(read(saved(image), "--json")[1])["unsure"] == [[3, 4]]


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        (lambda: b"", [], "not a PNG"),
        (lambda: b"1122\n2211\n", [], "not a PNG"),
        (lambda: saved(IMAGE)[:2000], [], "damaged"),
        (lambda: saved(IMAGE, "JPEG")[:5000], [], "damaged"),
        (lambda: bytes(30_000_001), [], "30 MB"),
        (lambda: saved(Image.new("1", (8000, 7000))), [], "50 megapixels"),
        (lambda: saved(Image.new("RGB", (400, 300))), ["--json"], "no board"),
        (lambda: saved(IMAGE), ["--rows", "7"], "--columns"),
        (lambda: saved(IMAGE), ["--rows", "41", "--columns", "9"], "1 to 40"),
        (lambda: saved(IMAGE), ["--rows", "4", "--columns", "5"], "that size"),
    ],
)
def test_bad_input_is_refused_with_its_cause(read, content, flags, cause):
    code, out, err = read(content(), *flags)
    assert (code, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "BMP"])
def test_a_damaged_file_never_crashes(read, kind):
    chance, whole = random.Random(kind), saved(IMAGE.resize((60, 60)), kind)
    for _ in range(8):
        content = bytearray(whole)
        content[chance.randrange(60)] = chance.randrange(256)
        assert read(content)[0] in (0, 2)
