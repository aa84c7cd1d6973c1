"""What the parts of the site share at build time: directives and stylesheets."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from urllib.parse import quote

from lasttile.ui.markup import Markup

# Given the lessons folder and the words after `@name`, returns markup.
Directive = Callable[[Path, list[str]], Markup]
_PACKAGE = Path(__file__).parents[1]


class UsageError(Exception):
    """A directive that is written wrongly, or names a lesson that is not there."""


def without_words(draw: Callable[[], Markup]) -> Directive:
    def directive(lessons: Path, words: list[str]) -> Markup:
        if words:
            raise UsageError("nothing may follow this directive")
        return draw()

    return directive


def stylesheet(names: Iterable[str]) -> str:
    """`names` are paths in the package. Art is inlined, so that first paint waits for none."""
    return "\n".join(_with_art(_PACKAGE / name) for name in names)


def _with_art(path: Path) -> str:
    def inlined(reference: re.Match[str]) -> str:
        svg = " ".join((path.parent / reference[1]).read_text("utf-8").split()).replace('"', "'")
        return 'url("data:image/svg+xml,' + quote(svg, safe=" '=/:,") + '")'

    # No reader needs the comments, the indents or the blank lines.
    css = re.sub(r"(?s)/\*.*?\*/", "", path.read_text("utf-8"))
    css = "\n".join(filter(None, map(str.strip, css.splitlines())))
    return re.sub(r'url\("([\w./-]+\.svg)"\)', inlined, css)
