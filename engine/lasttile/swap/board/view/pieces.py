"""The items on a board, and the guide's trail over them, as markup."""

from lasttile.swap.board.run import Run
from lasttile.swap.rules.board import OFFSETS
from lasttile.swap.rules.items import COLOURS, EMPTY, PLAYERS
from lasttile.swap.rules.world import World
from lasttile.swap.words import cell_label
from lasttile.ui.markup import Attributes, Markup, join, placement, tag
from lasttile.ui.view.card import Marks

# "lt-dog" is the one who sits on the main game's plank.
_ART = dict(zip("WB*GSXI@&", "wild bomb star gem skull stamper iron pup cat".split()))  # noqa: SIM905


def art_class(item: str) -> str:
    return f"lt-k{COLOURS.index(item) + 1}" if item in COLOURS else "lt-" + _ART[item]


def icon_html(item: str) -> Markup:
    return tag("i.lt-icon." + art_class(item))


def piece_attributes(world: World, cell: int) -> Attributes:
    """All that can change while an item is on the board."""
    board, lock = world.board, world.locks.get(cell)
    column, row = board.place_of(cell)
    attributes: Attributes = [
        ("data-col", str(column)),
        ("data-row", str(row)),
        ("aria-label", cell_label(board, cell)),
        ("data-lock", ("clear" if lock.leaves else "fall") if lock else None),
        ("style", placement((column, row))),
    ]
    if board.items[cell] in PLAYERS:
        player = world.players[PLAYERS.index(board.items[cell])]
        badge = "»" if player.dash else str(player.steps) if world.rules.steps else None
        attributes += [("data-steps", badge), ("data-fate", player.fate or None)]
    return attributes


def piece_class(world: World, cell: int) -> str:
    item = world.board.items[cell]
    classes = "lt-tile " + art_class(item)
    if item in PLAYERS:
        return classes + " lt-player"
    return classes + " lt-dealt" if world.board.is_original(cell) else classes


def field_html(world: World, marks_originals: bool = False) -> Markup:
    board = world.board
    pieces = [_piece_html(world, cell) for cell, item in enumerate(board.items) if item != EMPTY]
    return tag(
        "div.lt-field.lt-marks-dealt" if marks_originals else "div.lt-field",
        tag("div.lt-tiles", pieces),
        tag("div.lt-trails"),
        style=f"--columns:{board.width};--rows:{board.height}",
    )


def _piece_html(world: World, cell: int) -> Markup:
    fixed: Attributes = [("class", piece_class(world, cell)), ("role", "img")]
    return tag("div", **dict(fixed + piece_attributes(world, cell)))


def run_marks(run: Run, warns: bool) -> Marks:
    """The items that a trail leads to, the skulls that killed, and the steps that would."""
    world, flashback = run.shown, run.flashback()
    if flashback:
        cells = {"target" if flashback.path else "blamed": flashback.cells}
    else:
        deadly = [world.board.beside(world.cell_of(who), way) for who, way in run.dangers()]
        cells = {
            "target": [cell for who in _guided(world) for cell in run.targets(who)],
            "deadly": [cell for cell in deadly if cell is not None and warns],
        }
    return {word: [world.board.place_of(at) for at in cells[word]] for word in cells if cells[word]}


def trails_html(run: Run) -> Markup:
    world, flashback = run.world, run.flashback()
    if flashback:
        return trail_html(flashback.world, flashback.who, flashback.path)
    return join([trail_html(world, who, run.path(who) or "") for who in _guided(world)])


def _guided(world: World) -> list[int]:
    return [who for who in world.playing() if world.players[who].guided]


def trail_html(world: World, who: int, path: str) -> Markup:
    """A numbered arrow on each edge that the path crosses."""
    column, row = world.board.place_of(world.cell_of(who))
    arrows = []
    for index, way in enumerate(path):
        step, style = tag("b", str(index + 1)), f"{placement((column, row))};--order:{index}"
        arrows.append(tag("i.lt-trail", step, data_way=way, data_who=who, style=style))
        column, row = column + OFFSETS[way][0], row + OFFSETS[way][1]
    return join(arrows)
