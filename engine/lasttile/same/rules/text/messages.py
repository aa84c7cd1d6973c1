"""Everything that the board reader says. Each is one whole message, with named slots."""

from lasttile.core.messages import N_, _

PLACE = N_("line {line}, column {column}: {cause}")

TOO_LONG = N_("the text is over the limit of 1 MB")
NO_BOARD = N_("there is no board here")
TOO_WIDE = N_("the number of columns is over the limit of {limit}")
TOO_TALL = N_("the number of rows is over the limit of {limit}")
SECOND_BOARD = N_(
    "a second board seems to start here; keep one board to a file, with nothing between its rows"
)
NOT_A_TILE = N_("{text} is not a tile (use 1-9, F K O T C, or . for an empty cell)")
NOT_A_TILE_OR_TITLE = N_(
    "{text} is not a tile (use 1-9, F K O T C, or . for an empty cell;"
    " if this is a title, start it with #)"
)
NOT_A_COLOUR = N_("{text} is not a tile (use a plain colour word, or . for an empty cell)")
NOT_AN_OWN_TILE = N_("{text} is not a tile (use {letters}, or . for an empty cell)")
CROWDED = N_("this cell holds more than one tile")
MIXED = N_("{text} does not go with {other}; write every tile in the same way")
ROWS_ON_ONE_LINE = N_("this could be one row or several; end rows with /, or take out the spaces")
TWO_SEPARATORS = N_("this line has both commas and semicolons; end rows with / or a line end")
RAGGED = N_("the rows are ragged: this one is {width} wide, and another is {usual}")
FLOATING = N_("this tile is floating: the cell under it is empty")
EMPTY_COLUMN = N_("this empty column is a gap left of a used one")
EMPTY_COLUMN_ON_THE_RIGHT = N_(
    "this column is empty; as columns slide right, write the board against the right edge"
)
TOO_MANY_KINDS = N_("the number of kinds, {kinds}, is over the limit of {limit}")
WRONG_SIZE = N_(
    "this line gives the size as {first} by {second}, but the board is {rows} by {columns}"
)
MAYBE_LABELS = N_(
    "these could be tiles, or numbers for the rows or columns;"
    " delete them, or write the board with nothing between its tiles"
)
MAYBE_TITLE = N_("this could be a title or a row; start a title with #, or write tiles as digits")
MAYBE_GAP = N_(
    "{text} could be a tile or an empty cell; write tiles as digits, or empty cells as ."
)

LINK = N_("this is a link; commands and the sandbox read only those to a board, a deal or a game")
JSON_BROKEN = N_("this starts like a JSON object, but is not valid JSON")
JSON_NO_BOARD = N_('this JSON object needs its board as a string or a list, under the key "board"')
JSON_ONE_ROW = N_("the string is one row, which is not the size given beside it; end rows with /")
JSON_FAULT = N_("in the string {key}, at {fault}")
TATHAM_SEED = N_(
    "this is a random seed from Tatham's Same Game, which holds no tiles;"
    " copy the game ID from Game > Specific"
)
TATHAM_SAVE = N_("this is a save file from Tatham's puzzles; copy the game ID from Game > Specific")
TATHAM_HEAD = N_("a game ID starts like 5x5c3s2:")
TATHAM_SIZE = N_(
    "the size is {width}x{height}; it must be from 1x1 to the limit of {limit}x{limit}"
)
TATHAM_COUNT = N_("the number of values is {found}, but {width}x{height} needs {needed}")
TATHAM_VALUE = N_("{text} is not a number from 0 to {kinds}")

SIZE = N_("Read {rows} × {columns} (rows × columns).")
SKIPPED_TITLE = N_("Skipped line {line} as a title: {text}.")
SKIPPED_SIZE = N_("Skipped line {line}, which gives the size.")
SKIPPED_HEADINGS = N_("Skipped line {line}, which names the columns.")
SKIPPED_ROW_LABELS = N_("Skipped the first column, which numbers the rows.")
KEPT_ROW = N_("Line {line} was read as tiles; if it is a heading, delete it.")
KEPT_COLUMN = N_("The first column was read as tiles; if it numbers the rows, delete it.")
JOINED = N_("The rows before line {line} and the rows from there on were read as one board.")
FROM_ZERO = N_("0 cannot be an empty cell here, so the kinds were counted from 0.")
ZERO_IS_EMPTY = N_("0 was read as an empty cell.")
SIGNS = N_("{signs} were read as kinds, in that order from 1.")


def say(message: str, **slots: object) -> str:
    """Numbers stay plain, as an editor shows a line's."""
    return _(message, **{name: str(value) for name, value in slots.items()})


def quoted(text: str) -> str:
    """A user's text, cut short and safe to print on a terminal."""
    shown = ["?" if mark < " " or "\x7f" <= mark <= "\x9f" else mark for mark in text[:40]]
    return "'" + "".join(shown) + ("…'" if len(text) > 40 else "'")
