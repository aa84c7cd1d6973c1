"""Reading a board from a picture."""

import json
import random

import pytest
from PIL import Image, ImageDraw, ImageEnhance

from lasttile import parse_board
from lasttile.cli.read import DecodedPicture
from lasttile.same.picture.grid import Grid
from lasttile.same.picture.reading import read_grid, read_picture, search
from lasttile.site import runtime
from tests.support.node import run_in_node
from tests.support.pictures import STYLES, played, random_screenshot, renamed, screenshot


def read(image, size=None):
    return read_picture(DecodedPicture(image), size)


def text_of(found):
    return "/".join(found.rows())


@pytest.mark.parametrize("seed", range(20))
def test_any_style_and_size_is_read_with_every_cell_right(seed):
    image, board = random_screenshot(seed)
    assert text_of(read(image)) == renamed(str(board))


def test_screenshots_of_real_programs(outside_data):
    answers = json.loads((outside_data / "pictures/answers.json").read_text())
    for name, answer in answers.items():
        found = read(Image.open(outside_data / "pictures" / name))
        assert (text_of(found), found.unsure) == (renamed(answer), []), name


@pytest.mark.parametrize(
    "change",
    [
        lambda image: image.resize((image.width * 4 // 3, image.height)),
        lambda image: Image.composite(
            image,
            ImageEnhance.Brightness(image).enhance(0.65),
            Image.linear_gradient("L").resize(image.size),
        ),
    ],
    ids=["stretched", "unevenly lit"],
)
def test_a_distorted_picture(change):
    board = played(1, 9, 9, 4, 0.8)
    assert text_of(read(change(screenshot(board, "flat", 1)))) == renamed(str(board))


def test_nine_kinds_keep_their_colours():
    board = played(2, 12, 12, 9)
    image = screenshot(board, "joined", bars=False)
    found = read(image)
    assert text_of(found) == renamed(str(board))
    for column, kinds in enumerate(found.columns):
        assert found.colours[kinds[0] - 1] == bytes(image.getpixel((40 * column + 20, 460))).hex()


@pytest.mark.parametrize("style", STYLES)
def test_the_last_tile_of_a_kind_is_read_even_on_top(style):
    board = parse_board("1...../2.4.../123.31/231123/312312/121233")
    assert text_of(read(screenshot(board, style, 3))) == renamed(str(board))


def test_an_ending_in_which_few_kinds_bear_each_other():
    board = parse_board("1......../3....1.../2..3.3.../1333323../332121221")
    assert text_of(read(screenshot(board, "joined", 1, (10, 10)))) == renamed(str(board))


def test_a_bar_that_counts_the_kinds_is_no_row():
    board = played(1, 8, 12, 4)
    image = Image.new("RGB", (560, 440), "white")
    image.paste(screenshot(board, "flat", bars=False), (40, 40))
    image.paste("#704820", (40, 360, 520, 400))
    image.paste(image.crop((40, 40, 120, 80)), (40, 360))
    assert text_of(read(image)) == renamed(str(board))


def test_a_group_lit_by_the_pointer_is_unsure():
    board = parse_board("12312312/23123123/31222131/12313212/23131323/31212131")
    image = screenshot(board, "flat", bars=False)
    lit = (80, 80, 200, 120)
    image.paste(Image.blend(image.crop(lit), Image.new("RGB", (120, 40), "white"), 0.3), lit)
    found = read(image)
    assert (text_of(found), found.unsure) == (renamed(str(board)), [(2, 3), (3, 3), (4, 3)])


def test_a_covered_tile_is_unsure():
    image = screenshot(played(4, 8, 8, 4), "balls", bars=False)
    ImageDraw.Draw(image).polygon([(125, 122), (125, 158), (155, 148)], "white", "black", 2)
    assert read(image).unsure == [(3, 4)]


def test_empty_columns_that_a_game_leaves_open_hide_no_tiles():
    left, right = played(5, 6, 5, 3), played(6, 6, 3, 3)
    image = Image.new("RGB", (440, 240))
    image.paste(screenshot(left, "joined", bars=False), (0, 0))
    image.paste(screenshot(right, "joined", bars=False), (280, 0))
    rows = [
        f"{one}..{other}" for one, other in zip(str(left).split(), str(right).split(), strict=True)
    ]
    assert text_of(read(image)) == renamed("/".join(rows))


def _page_of_text(chance):
    image = Image.new("RGB", (500, 600), "white")
    for y in range(10, 580, 24):
        words = "".join(chance.choices("etaoin shrdlu", k=60))
        ImageDraw.Draw(image).text((10, y), words, "black", font_size=16)
    return image


@pytest.mark.parametrize(
    "draw",
    [
        _page_of_text,
        lambda chance: Image.new("RGB", (300, 200), "teal"),
        lambda chance: Image.new("RGB", (1, 1)),
        lambda chance: Image.new("RGB", (3000, 2)),
        lambda chance: Image.frombytes("RGB", (200, 200), chance.randbytes(120_000)),
        lambda chance: Image.frombytes("RGB", (9, 9), chance.randbytes(243)).resize((400, 400)),
        lambda chance: screenshot(parse_board("1111/1111/1111"), "balls"),
    ],
    ids=["text", "blank", "a dot", "a line", "noise", "a blur", "one kind"],
)
def test_a_picture_with_no_board_is_refused(draw):
    assert read(draw(random.Random(0))) is None


def test_a_size_settles_what_the_picture_leaves_open():
    board = parse_board("1122/1122/2211/2211")
    image = screenshot(board, "joined", bars=False)
    assert read(image) is None
    assert text_of(read(image, (4, 4))) == renamed(str(board))


def test_the_size_of_a_part_played_game_adds_no_tiles():
    board = played(7, 10, 12, 3, 0.4)
    found = read(screenshot(board, "flat", 7, (10, 12)), (12, 10))
    assert board.width < 12
    assert renamed(str(parse_board(text_of(found)))) == renamed(str(board))


def test_a_crop_chooses_between_two_boards():
    boards = played(8, 6, 6, 3), played(9, 6, 8, 4)
    image = Image.new("RGB", (700, 300), "white")
    image.paste(screenshot(boards[0], "flat", bars=False), (20, 30))
    image.paste(screenshot(boards[1], "flat", bars=False), (345, 30))
    picture = DecodedPicture(image)
    assert text_of(list(search(picture, (0, 0, 290, 300)))[-1]) == renamed(str(boards[0]))
    assert text_of(read_grid(picture, Grid((345, 30, 665, 270), 8, 6))) == renamed(str(boards[1]))


REPLAY = """
from lasttile.same.picture.reading import read_picture
class Picture:
    width, height, answers = {width}, {height}, iter(open("/app/scaled").read().split("/"))
    def scaled(self, box, width, height):
        return [bytes.fromhex(row) for row in next(self.answers).split()]
found = read_picture(Picture())
print(found.rows(), found.colours, found.unsure)
"""


@pytest.mark.slow
@pytest.mark.parametrize("seed", [2, 3])
def test_micropython_reads_the_same_board(seed):
    picture, answers = DecodedPicture(random_screenshot(seed)[0]), []
    scale = picture.scaled
    picture.scaled = lambda *asked: answers.append(scale(*asked)) or answers[-1]
    found = read_picture(picture)
    scaled = "/".join(" ".join(row.hex() for row in rows) for rows in answers)
    code = REPLAY.format(width=picture.width, height=picture.height)
    printed = run_in_node(runtime.MICROPYTHON, code, {"scaled": scaled})
    assert printed == [f"{found.rows()} {found.colours} {found.unsure}"]
