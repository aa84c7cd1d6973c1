"""Messages for readers, in the form that Babel extracts.

A message is plain text: one whole sentence or label, with named slots. Call these functions when
the message is shown, not at import, and escape the result where it goes into markup.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

SCORE_PLACEHOLDER = "{score}"  # the one slot that a lesson's author may use
# Its entry holds the plural form of each count up to 199, the thousands separator, and a template
# that keeps a text left-to-right.
HEADER = "#"

catalogue: dict[str, Any] = {}  # translations, by the English or by "singular|plural"


def use_catalogue(*parts: Mapping[str, Any]) -> None:
    """Use the catalogue that has these parts. With none, use English."""
    catalogue.clear()
    catalogue[HEADER] = "", ",", "{}"
    for part in parts:
        catalogue.update(part)


use_catalogue()


def _(message: str, **slots: object) -> str:
    """The message with its slots filled. Pass a deal number or a year as text, not as a number."""
    return _filled(catalogue.get(message) or left_to_right(message), slots)


def _filled(message: str, slots: dict[str, object]) -> str:
    for name, value in slots.items():
        if isinstance(value, int) and not 0 <= value < 1000:
            slots[name] = number(value)
    return message.format(**slots) if slots else message


def ngettext(singular: str, plural: str, count: int, **slots: object) -> str:
    """The form that suits `count`, which also fills the slot of that name."""
    slots["count"], forms = count, catalogue.get(singular + "|" + plural)
    if not forms:
        return _filled(left_to_right(singular if count == 1 else plural), slots)
    count = abs(count)
    return _filled(forms[int(catalogue[HEADER][0][min(count, 100 + count % 100)])], slots)


def counted(message: str, count: int, **slots: object) -> str:
    """`ngettext`, for a message that has one form in English and may have several elsewhere."""
    return ngettext(message, message, count, **slots)


def N_(message: str) -> str:  # noqa: N802 (gettext's name)
    """Mark a message in a table, for `_` to be called on later."""
    return message


def number(value: int) -> str:
    digits = f"{abs(value):,}".replace(",", catalogue[HEADER][1])
    return left_to_right("−" + digits) if value < 0 else digits


def left_to_right(text: str) -> str:
    """For a signed number, or a message with no translation, in a right-to-left page."""
    template: str = catalogue[HEADER][2]
    return text if template == "{}" else template.format(text)


def signed(value: int) -> str:
    return number(value) if value < 0 else left_to_right("+" + number(value))


def capitalised(words: str) -> str:
    """MicroPython has no `str.capitalize`."""
    return words[:1].upper() + words[1:]


def as_clause(sentence: str) -> str:
    """For a command's output, which is in lower case and has no full stop."""
    return sentence[:1].lower() + sentence[1:].rstrip(".")


def paragraph(*sentences: str) -> str:
    """Whole sentences one after another, leaving out the empty ones."""
    return " ".join([sentence for sentence in sentences if sentence])


def with_score(text: str, score: int) -> str:
    return text.replace(SCORE_PLACEHOLDER, number(score))
