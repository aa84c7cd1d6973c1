"""The parts of the site: each one's widgets, directives and generated pages."""

from pathlib import Path

from lasttile.authoring.feature import Feature, Widget
from lasttile.custom.build import gamefile as custom
from lasttile.same.course.build import feature as course
from lasttile.same.ladder import build as ladder
from lasttile.same.lesson.build import feature as lesson
from lasttile.same.path import build as path
from lasttile.same.play import build as play
from lasttile.same.sandbox import build as sandbox
from lasttile.same.setup.game import site_game
from lasttile.same.tools import build as charts
from lasttile.site import boards
from lasttile.swap.play import build as swap

_PARTS = (boards, lesson, course, ladder, play, sandbox, path, charts, swap, custom)
_FEATURES: list[Feature] = [each.FEATURE for each in _PARTS]
WIDGETS = {kind: widget for each in _FEATURES for kind, widget in each.widgets.items()}
DIRECTIVES = {name: draw for each in _FEATURES for name, draw in each.directives.items()}
DIRECTIVES["puzzle"] = boards.for_custom_games_too(DIRECTIVES["puzzle"], "puzzle")
DIRECTIVES["walkthrough"] = boards.for_custom_games_too(DIRECTIVES["walkthrough"], "notes")
# The files in the lessons folder that become pages.
MAPS = {path.SOURCE: path.PAGE, "practice/map.md": "practice/index.md"}
FOR_MAPS = ("attr_list", "md_in_html")  # Markdown extensions
BLOCKS = {name: draw for each in _FEATURES for name, draw in each.blocks.items()}


def site_widgets() -> dict[str, Widget]:
    """A site with no game of its own ships none of the code for one."""
    unused = {} if site_game().games else custom.FEATURE.widgets
    return {kind: widget for kind, widget in WIDGETS.items() if kind not in unused}


def generated_pages(lessons: Path) -> dict[str, str]:
    return {path: text for each in _FEATURES for path, text in each.pages(lessons).items()}
