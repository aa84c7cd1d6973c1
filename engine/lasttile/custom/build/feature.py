"""The widgets of an author's own game. Its lessons come in through the usual directives."""

from lasttile.authoring.feature import Feature, Widget
from lasttile.authoring.tiles import tile_styles
from lasttile.custom.build.gamefile import GameFile

_BOARD_STYLES = ("custom/board.css",)
_PUZZLE_STYLES = ("ui/styles/screen.css", "same/course/stars.css", "same/course/puzzle.css")
_COLOURS = ("#ffe9a8", "#c3dcfa", "#fbcade", "#c9ecb2", "#ffd0a8", "#dfd0fa", "#b8eee6")

FEATURE = Feature(
    widgets={
        "custom": Widget("lasttile.custom.widget.board", _BOARD_STYLES),
        "custom-puzzle": Widget(
            "lasttile.custom.widget.puzzle", (*_PUZZLE_STYLES, *_BOARD_STYLES), builds_on="custom"
        ),
    }
)


def piece_styles(game: GameFile) -> str:
    """A piece with no picture gets a colour of its own, to go with its character."""
    return "".join(
        tile_styles(
            f'[data-game="{game.name}"] [data-piece="\\{ord(piece.letter):x}"]',
            piece,
            _COLOURS[index % len(_COLOURS)],
        )
        for index, piece in enumerate(game.pieces)
    )
