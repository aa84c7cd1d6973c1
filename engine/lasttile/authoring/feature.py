"""What one part of the site declares, so that only its own pages pay for it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from lasttile.ui.markup import Markup

# Given the lessons folder and the words after `@name`, returns markup.
Directive = Callable[[Path, list[str]], Markup]
# Given the lessons folder and the lines from `@name` to the next blank one, returns markup.
# The `line` of a `LessonError` that it raises is an index of those.
BlockDirective = Callable[[Path, list[str]], Markup]


class UsageError(Exception):
    """A directive that is written wrongly."""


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


@dataclass(frozen=True)
class Feature:
    """`widgets` are named by their `data-lt`. `pages` makes Markdown, by path, from the lessons."""

    widgets: Mapping[str, Widget] = field(default_factory=dict)
    directives: Mapping[str, Directive] = field(default_factory=dict)
    blocks: Mapping[str, BlockDirective] = field(default_factory=dict)
    pages: Callable[[Path], Mapping[str, str]] = lambda lessons: {}


def without_words(draw: Callable[[], Markup]) -> Directive:
    def directive(lessons: Path, words: list[str]) -> Markup:
        if words:
            raise UsageError("nothing may follow this directive")
        return draw()

    return directive
