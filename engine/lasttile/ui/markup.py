"""Markup, as a type of its own. Only it reaches a page, and plain text goes into it escaped."""

from collections.abc import Sequence
from typing import TypeAlias

# Pairs rather than a dict, which MicroPython would reorder. None leaves an attribute out.
Attributes: TypeAlias = list[tuple[str, str | None]]
Content: TypeAlias = "Markup | str | Sequence[Content]"
Attribute: TypeAlias = str | int | None  # True is a bare attribute; None and False leave it out

# On MicroPython each new string costs a search of every name in the program. So the pieces of a
# tag are kept from one tap to the next, and are joined once.
_tags: dict[str, tuple[str, str]] = {}  # each selector's opening and closing
_names: dict[str, tuple[str, str]] = {}  # each attribute's, bare and before a value


class Markup:
    """A wrapper, since on MicroPython a subclass of `str` does not keep its type.

    Make one with `tag` or `join`. Construct it only from what is markup already.
    """

    def __init__(self, source: str) -> None:
        self._source = source

    def __str__(self) -> str:
        return self._source

    def __bool__(self) -> bool:
        return self._source != ""


def join(*content: Content) -> Markup:
    pieces: list[str] = []
    _add_sources(pieces, content)
    return Markup(pieces[0] if len(pieces) == 1 else "".join(pieces))


def tag(selector: str, *content: Content, **attributes: Attribute) -> Markup:
    """`selector` is an element's name and its classes, such as `div.lt-card`.

    An attribute's underscores become hyphens.
    """
    if selector not in _tags:
        name, _, classes = selector.partition(".")
        if classes:
            classes = ' class="' + _escaped(classes.replace(".", " ")) + '"'
        _tags[selector] = "<" + name + classes, "" if name == "input" else f"</{name}>"
    opening, closing = _tags[selector]
    pieces = [opening]
    for name in sorted(attributes):  # so that every interpreter writes the same
        value = attributes[name]
        if name not in _names:
            bare = " " + name.replace("_", "-")
            _names[name] = bare, bare + '="'
        if value is True:
            pieces.append(_names[name][0])
        elif value is not None and value is not False:
            pieces += (
                _names[name][1],
                _escaped(value if isinstance(value, str) else str(value)),
                '"',
            )
    pieces.append(">")
    _add_sources(pieces, content)
    pieces.append(closing)
    return Markup("".join(pieces))


def button_html(action: str, *content: Content, **attributes: Attribute) -> Markup:
    return tag("button", content, type="button", data_action=action, **attributes)


def offer_html(action: str, *content: Content, **attributes: Attribute) -> Markup:
    """The button for the next thing to do."""
    return tag("button.lt-offer", content, type="button", data_action=action, **attributes)


def widget_html(selector: str, kind: str, *content: Content, **attributes: Attribute) -> Markup:
    """A widget as the build draws it. Its content needs a `.lt-notice` for the loader."""
    attributes["data_search_exclude"] = True
    return tag(selector, content, data_lt=kind, data_state="static", **attributes)


def aria(value: bool) -> str:
    return "true" if value else "false"


def placement(cell: tuple[int, int]) -> str:
    """A tile's style: two properties, so that the fall and the slide can be timed apart."""
    return f"translate:{cell[0] * 100}%;transform:translateY({cell[1] * -100}%)"


def _add_sources(pieces: list[str], parts: Sequence[Content]) -> None:
    for part in parts:
        if isinstance(part, Markup):
            pieces.append(part._source)
        elif isinstance(part, str):
            pieces.append(_escaped(part))
        else:
            _add_sources(pieces, part)


def _escaped(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )
