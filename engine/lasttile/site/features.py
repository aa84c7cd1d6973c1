"""The parts of the site: every widget, directive and generated page."""

from dataclasses import dataclass
from pathlib import Path

from lasttile.authoring.feature import Directive, without_words
from lasttile.same.course.build import feature as course
from lasttile.same.course.build.pages import course_pages
from lasttile.same.course.view.modes import own_html
from lasttile.same.deals.stock import clearable_deals
from lasttile.same.ladder.build import ladder
from lasttile.same.lesson.build import feature as lesson
from lasttile.same.lesson.build.diagram import diagrams_html
from lasttile.same.path import build as path
from lasttile.same.play.view.screen import screen_html
from lasttile.same.sandbox.build import sandbox
from lasttile.same.setup.game import site_game
from lasttile.same.tools.build import chart_html
from lasttile.site import boards
from lasttile.swap.play.build import swap
from lasttile.ui.view.checklist import checklist_html

DIRECTIVES: dict[str, Directive] = {
    "board": boards.board,
    "popup": boards.popup,
    "puzzle": boards.puzzle,
    "walkthrough": boards.walkthrough,
    "checklist": without_words(checklist_html),
    "plans": lesson.plans,
    "slider": without_words(lesson.slider),
    "course": course.course,
    "stage": course.stage,
    "endless": course.endless,
    "daily": course.daily,
    "own": without_words(own_html),
    "ladder": without_words(ladder),
    "play": without_words(lambda: screen_html(clearable_deals())),
    "sandbox": without_words(sandbox),
    "path": path.path,
    "continue": path.onward,
    "stop": path.stop,
    "chart": chart_html,
    "swap": swap,
}
# These are given the lines from `@name` to the next blank one. A fault's `line` counts them.
BLOCKS: dict[str, Directive] = {"diagram": diagrams_html}
# The files in the lessons folder that become pages.
MAPS = {path.SOURCE: path.PAGE, "practice/map.md": "practice/index.md"}
FOR_MAPS = ("attr_list", "md_in_html")  # Markdown extensions


@dataclass(frozen=True)
class Widget:
    """`module` has `make(root, page)`. It and the `stylesheets` go only to pages that show it.

    A widget that `builds_on` another shares that one's bundle, so a page fetches no module twice.
    One that `asks_the_solver` may do so whatever its lesson, so its site ships Pyodide.
    `shows_words_of` names the modules of the worker that write text for it.
    `script` is a JavaScript module that runs before it, and is fetched with its Python.
    """

    module: str
    stylesheets: tuple[str, ...] = ()
    builds_on: str = ""
    asks_the_solver: bool = False
    shows_words_of: tuple[str, ...] = ()
    script: str = ""


_BUTTONS, _FIELDS = "ui/styles/buttons.css", "ui/styles/fields.css"
_SCREEN, _DIALOG = "ui/styles/screen.css", "ui/styles/dialog.css"
_STARS, _PUZZLE = "same/course/stars.css", "same/course/puzzle.css"
_MODE = (_BUTTONS, _STARS, _FIELDS, "same/course/course.css")
_MADE_PUZZLE = (*_MODE, _SCREEN, _PUZZLE)  # for one that the page makes
_SWAP = ("swap/board/swap-art.css", "swap/board/swap-board.css")
_SWAP_GAME = (*_SWAP, _BUTTONS, _SCREEN, _DIALOG, "swap/play/swap-game.css")

# By their `data-lt`.
WIDGETS = {
    "checklist": Widget("lasttile.ui.widget.checklist", ("ui/styles/checklist.css",)),
    "board": Widget("lasttile.same.lesson.widget.board"),
    "guided": Widget("lasttile.same.lesson.widget.guided", builds_on="board"),
    "slider": Widget("lasttile.ui.widget.slider", ("ui/styles/slider.css",)),
    "walkthrough": Widget("lasttile.same.lesson.widget.walkthrough", (_SCREEN,), builds_on="board"),
    "puzzle": Widget(
        "lasttile.same.course.widget.puzzle",
        (_BUTTONS, _STARS, _SCREEN, _PUZZLE),
        builds_on="board",
    ),
    "course": Widget(
        "lasttile.same.course.widget.course", (_BUTTONS, _STARS, "same/course/course.css")
    ),
    "endless": Widget(
        "lasttile.same.course.widget.endless",
        _MODE,
        builds_on="puzzle",
        asks_the_solver=True,
        shows_words_of=("lasttile.same.course.generated",),
    ),
    "daily": Widget("lasttile.same.course.widget.daily", _MADE_PUZZLE, builds_on="puzzle"),
    "own": Widget(
        "lasttile.same.course.widget.own", _MADE_PUZZLE, builds_on="puzzle", asks_the_solver=True
    ),
    "ladder": Widget(
        "lasttile.same.ladder.widget",
        (_SCREEN, _DIALOG, _FIELDS, "same/ladder/ladder.css"),
        builds_on="board",
        asks_the_solver=True,
    ),
    "play": Widget(
        "lasttile.same.play.widget.screen",
        (_BUTTONS, _DIALOG, _FIELDS, "same/play/play.css", "same/play/dialogs.css"),
        asks_the_solver=True,
    ),
    "sandbox": Widget(
        "lasttile.same.sandbox.widget.sandbox",
        (_FIELDS, _SCREEN, "same/sandbox/sandbox.css"),
        builds_on="board",
        asks_the_solver=True,
    ),
    "picture": Widget(
        "lasttile.same.sandbox.widget.picture",
        ("same/sandbox/picture.css",),
        builds_on="sandbox",
        asks_the_solver=True,
        script="same/sandbox/picture.js",
    ),
    "path": Widget("lasttile.same.path.widget.map", (_BUTTONS, "same/path/path.css")),
    "continue": Widget("lasttile.same.path.widget.onward", builds_on="board"),
    "swap-board": Widget("lasttile.swap.lesson.widget.lesson", _SWAP),
    "swap-line": Widget(
        "lasttile.swap.lesson.widget.line",
        ("swap/board/swap-art.css", _BUTTONS, "swap/lesson/swap-line.css"),
    ),
    "swap-levels": Widget("lasttile.swap.play.widget.levels", _SWAP_GAME, builds_on="swap-board"),
    "swap-game": Widget("lasttile.swap.play.widget.game", _SWAP_GAME),
    "custom": Widget("lasttile.custom.widget.board", ("custom/board.css",)),
    "custom-puzzle": Widget(
        "lasttile.custom.widget.puzzle",
        (_SCREEN, _STARS, _PUZZLE, "custom/board.css"),
        builds_on="custom",
    ),
}


def site_widgets() -> dict[str, Widget]:
    """A site with no game of its own ships none of the code for one."""
    unused = () if site_game().games else ("custom", "custom-puzzle")
    return {kind: widget for kind, widget in WIDGETS.items() if kind not in unused}


def generated_pages(lessons: Path) -> dict[str, str]:
    return course_pages(lessons) | path.path_pages(lessons)
