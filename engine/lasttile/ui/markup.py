"""Markup, as a type of its own. Only it reaches a page, and plain text goes into it escaped."""

from collections.abc import Sequence
from typing import TypeAlias

# Pairs rather than a dict, which MicroPython would reorder. None leaves an attribute out.
Attributes: TypeAlias = list[tuple[str, str | None]]
Content: TypeAlias = "Markup | str | Sequence[Content]"
Attribute: TypeAlias = str | int | None  # True is a bare attribute; None and False leave it out

_openings: dict[str, tuple[str, str]] = {}  # each selector's tags, which a tap need not parse again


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
    return Markup(_source_of(content))


def tag(selector: str, *content: Content, **attributes: Attribute) -> Markup:
    """`selector` is an element's name and its classes, such as `div.lt-card`.

    An attribute's underscores become hyphens.
    """
    if selector not in _openings:
        parts = selector.split(".")
        classes = _attribute("class", " ".join(parts[1:]) or None)
        _openings[selector] = (
            "<" + parts[0] + classes,
            "" if parts[0] == "input" else f"</{parts[0]}>",
        )
    opening, closing = _openings[selector]
    for name in sorted(attributes):  # so that every interpreter writes the same
        opening += _attribute(name.replace("_", "-"), attributes[name])
    return Markup(opening + ">" + _source_of(content) + closing)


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


def _source_of(content: Content) -> str:
    if isinstance(content, Markup):
        return content._source
    if isinstance(content, str):
        return _escaped(content)
    return "".join([_source_of(part) for part in content])


def _attribute(name: str, value: Attribute) -> str:
    if value is None or value is False:
        return ""
    return " " + name if value is True else f' {name}="{_escaped(str(value))}"'


def _escaped(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )
