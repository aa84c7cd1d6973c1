"""Draws screenshots of made-up SameGame programs, so that the board in each is known."""

import io
import random

from PIL import Image, ImageDraw

from lasttile import Game, deal
from lasttile.same.rules.board import cells_of

STYLES = ("flat", "joined", "balls", "drawn", "wells")
COLOURS = (
    *("#e53935", "#1e63d8", "#43a047", "#fdd835", "#8e24aa"),
    *("#fb8c00", "#26c6da", "#f48fb1", "#795548"),
)
GROUNDS = (("#000", "#000"), ("#e8e8e8", "#e8e8e8"), ("#101c38", "#27454f"), ("#cfe9f7", "#fdf6e3"))
_TILE = 96  # pixels, as it is drawn before it is scaled down


def played(seed, rows, columns, kinds, share=1.0):
    """A deal after random moves, with that share of its tiles left."""
    game, chance = Game(deal(seed, rows=rows, columns=columns, kinds=kinds)), random.Random(seed)
    while game.board.tiles_left > share * rows * columns and not game.board.over:
        try:
            game.take(*chance.choice(list(cells_of(game.board))))
        except ValueError:
            continue
    return game.board


def renamed(text):
    """Board text with its kinds numbered as they come, and its rows separated by `/`."""
    names = {".": ".", "/": "/"}
    return "".join(names.setdefault(each, str(len(names) - 1)) for each in text.replace("\n", "/"))


def screenshot(board, style, seed=0, size=None, cell=40, window=None, bars=True):
    """`size` is the rows and columns of the game's grid, and `window` the picture's own size."""
    chance = random.Random(seed)
    rows, columns = size or (board.height, board.width)
    margin, bar = (chance.randint(2, 50), chance.randint(40, 70)) if bars else (0, 0)
    width, height = window or (columns * cell + 2 * margin, rows * cell + 2 * (margin + bar))
    top, bottom = (Image.new("RGB", (width, height), end) for end in chance.choice(GROUNDS))
    image = Image.composite(bottom, top, Image.linear_gradient("L").resize((width, height)))
    if bars:
        _draw_bars(image, bar, chance)
    colours = chance.sample(COLOURS, len(COLOURS))
    tiles = [_tile(style, colour, kind) for kind, colour in enumerate([None, *colours])]
    tiles = [tile.resize((cell, cell), Image.Resampling.LANCZOS) for tile in tiles]
    left, floor = (width - columns * cell) // 2, (height + rows * cell) // 2
    pen = ImageDraw.Draw(image)
    for column in range(columns):
        for row in range(rows):
            kind = board.kind_at(column, row)
            x, y = left + column * cell, floor - (row + 1) * cell
            image.paste(tiles[kind], (x, y), tiles[kind])
            if style == "joined" and kind and column and kind != board.kind_at(column - 1, row):
                pen.line((x, y, x, y + cell), "#222")
            if style == "joined" and kind and row and kind != board.kind_at(column, row - 1):
                pen.line((x, y + cell - 1, x + cell, y + cell - 1), "#222")
    return image


def random_screenshot(seed):
    """Any style and size, fresh or part-played, perhaps scaled and saved as JPEG; and its board."""
    chance = random.Random(seed)
    rows, columns = chance.randint(5, 16), chance.randint(6, 20)
    kinds = chance.randint(3, 9 if rows * columns > 100 else 5)
    board = played(seed, rows, columns, kinds, chance.choice([1, 0.8, 0.5]))
    style, cell = STYLES[seed % len(STYLES)], chance.randint(22, 56)
    image = screenshot(board, style, seed, (rows, columns), cell, bars=chance.random() < 0.85)
    if chance.random() < 0.5:
        scale = chance.uniform(0.7, 1.4)
        image = image.resize((int(image.width * scale), int(image.height * scale)))
        image = Image.open(io.BytesIO(saved(image, "JPEG", quality=chance.randint(55, 90))))
    return image, board


def show_in_sandbox(page):
    """Wakes the picture's widget, in any language, with a board that has an unsure cell."""
    image = screenshot(played(4, 8, 8, 4), "flat", bars=False)
    image.paste("white", (125, 125, 155, 155))
    file = {"name": "shot.png", "mimeType": "image/png", "buffer": saved(image)}
    page.locator('.lt-tools [data-field="file"]').set_input_files(file)
    page.locator("[data-unsure]").wait_for()
    page.locator('[data-action="adjust"]').click()


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def _draw_bars(image, bar, chance):
    pen, (width, height) = ImageDraw.Draw(image), image.size
    ground, ink = chance.choice([("#2b2b2b", "#eee"), ("#f2f2f2", "#111"), ("#3f51b5", "#fff")])
    pen.rectangle((0, 0, width, bar), ground)
    pen.rectangle((0, height - bar, width, height), ground)
    pen.text((12, bar // 4), f"Same Game    Score: {chance.randint(0, 9999)}", ink, font_size=20)
    for number, name in enumerate(("New", "Undo", "Redo", "Help")):
        left = 10 + 84 * number
        pen.rounded_rectangle((left, height - bar + 6, left + 74, height - 6), 6, outline=ink)
        pen.text((left + 14, height - bar + 12), name, ink, font_size=17)


def _tile(style, colour, kind):
    tile = Image.new("RGBA", (_TILE, _TILE))
    pen = ImageDraw.Draw(tile)
    if not colour:
        if style == "wells":
            pen.rounded_rectangle((5, 5, 90, 90), 14, "#80808040")
    elif style == "joined":
        pen.rectangle((0, 0, _TILE, _TILE), colour)
    elif style == "flat":
        pen.rectangle((2, 2, 93, 93), colour)
    elif style == "balls":
        pen.ellipse((5, 5, 90, 90), colour, "#333", 2)
        pen.ellipse((24, 18, 44, 36), "#fff")
    else:
        pen.rounded_rectangle((5, 5, 90, 90), 14, colour)
        if style == "drawn":
            pen.regular_polygon((48, 48, 27), 3 + kind % 4, 20 * kind, "#fff", "#222", 4)
    return tile
