"""The language that the build is drawing in, and a lesson's text in each of its languages."""

import re
import threading
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self, TypeVar, cast

from lasttile.core import messages

Value = TypeVar("Value")

CODE = r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*"
LEFT_TO_RIGHT = "\u2066{}\u2069"  # Unicode's isolate, which nothing round it can reorder
_SIGNED = re.compile(r"(?<![\w}\u2066])[-−+](?:\{\w+\}|\d+(?:[.,]\d+)*)")


@dataclass(frozen=True)
class Language:
    code: str
    is_right_to_left: bool = False
    catalogue: Mapping[str, Any] = field(
        default_factory=dict
    )  # as `messages.use_catalogue` takes it


ENGLISH = Language("en")
_in_use = [ENGLISH]
_one_page_at_a_time = threading.RLock()  # Zensical may draw pages in several threads


def normal_code(code: str) -> str:
    return code.lower().replace("_", "-")


def with_parents(code: str) -> list[str]:
    """The most general first: pt, then pt-br."""
    parts = normal_code(code).split("-")
    return ["-".join(parts[: size + 1]) for size in range(len(parts))]


@contextmanager
def using_language(language: Language) -> Iterator[None]:
    with _one_page_at_a_time:
        _in_use.append(language)
        messages.use_catalogue(language.catalogue)
        try:
            yield
        finally:
            _in_use.pop()
            messages.use_catalogue(_in_use[-1].catalogue)


def for_right_to_left(text: str) -> str:
    """There −8 would show as 8−, and an English sentence would start with its full stop."""
    directions = set(map(unicodedata.bidirectional, re.sub(r"\{\w+\}", "", text)))
    if "L" in directions and not directions & {"R", "AL"}:
        return LEFT_TO_RIGHT.format(text)
    return _SIGNED.sub(lambda signed: LEFT_TO_RIGHT.format(signed[0]), text)


class Translatable(str):
    """Text in a proved lesson, which `translate_text` gives in the language in use.

    So a lesson is proved once, however many languages show it.
    """

    translate_text: Callable[[], str]

    def using(self, translate: Callable[[], str]) -> Self:
        self.translate_text = translate
        return self


def authors_text(text: str, translations: Mapping[str, str]) -> Translatable:
    return Translatable(text).using(partial(_chosen, text, translations))


def _chosen(text: str, translations: Mapping[str, str]) -> str:
    language = _in_use[-1]
    for code in with_parents(language.code):
        text = translations.get(code, text)
    return for_right_to_left(text) if language.is_right_to_left else text


def translated(lesson: Value) -> Value:
    """A copy of a proved lesson, in the language in use."""
    if _in_use[-1] is ENGLISH:
        return lesson
    lesson = copy(lesson)
    vars(lesson).update(_translated(vars(lesson)))
    return lesson


def _translated(value: Value) -> Value:
    if isinstance(value, Translatable):
        return cast(Value, value.translate_text())
    if isinstance(value, dict):
        return cast(Value, {key: _translated(each) for key, each in value.items()})
    if type(value) in (list, tuple):
        return cast(Value, cast(Any, type(value))(map(_translated, cast(Any, value))))
    return value
