"""Reads gettext catalogues, checks them, and compiles each language's into one table."""

import functools
import gettext
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.numbers import get_group_symbol

from lasttile.authoring.errors import MalformedLessonError, suggestion
from lasttile.authoring.files import faults_of, read_bytes
from lasttile.authoring.languages import (
    CODE,
    ENGLISH,
    LEFT_TO_RIGHT,
    Language,
    for_right_to_left,
    normal_code,
    with_parents,
)
from lasttile.core.messages import HEADER
from lasttile.site.po import read_po

SHIPPED = Path(__file__).parent / "locales"

_SLOT = re.compile(r"\{([^{}]*)\}")
_COUNTS = {"count", "number"}  # a plural form may say its number in words
_ENGLISH_PLURALS = "10" + "1" * 198


@dataclass(frozen=True)
class _Compiled:
    plurals: str  # the form for each count up to 199. Beyond that, the last hundred repeat
    messages: dict[str, str | list[str]]


def catalogue_files(folder: Path | None) -> list[Path]:
    return sorted(folder.glob("[!.]*.po")) if folder else []


def key_of(message: Message) -> str:
    return message.id if isinstance(message.id, str) else "|".join(message.id)


def locale_of(code: str) -> Locale | None:
    for each in reversed(with_parents(code)):
        try:
            return Locale.parse(each, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return None


def empty_catalogue(code: str) -> Catalog:
    catalog = Catalog(locale_of(code), fuzzy=False)
    forms = list(map(gettext.c2py(catalog.plural_expr), range(200)))
    # Babel gives French and its kin a third form, for millions. Translators expect two.
    if 1 not in forms and forms[2:] == [2] * 198:
        rule = "n > 1" if forms[0] == forms[1] else "n != 1"
        catalog.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({rule});")]
    return catalog


def read_catalogue(path: Path) -> Catalog:
    with faults_of(path):
        return _parsed(path, _bytes_of(path))


def compile_catalogue(path: Path) -> _Compiled:
    with faults_of(path):
        return _compiled(path, _bytes_of(path))


def load_language(code: str, own: Path | None = None) -> Language:
    """The author's catalogue, in `own`, overrides the shipped one, and pt-BR overrides pt."""
    paths = [
        path
        for folder in (SHIPPED, own)
        for each in with_parents(code)
        for path in catalogue_files(folder)
        if normal_code(path.stem) == each
    ]
    if not paths and normal_code(code) == ENGLISH.code:
        return ENGLISH
    layers = [compile_catalogue(path) for path in paths]
    locale = locale_of(code)
    is_right_to_left = bool(locale and locale.text_direction == "rtl")
    plurals = max((each.plurals for each in reversed(layers)), key=max, default=_ENGLISH_PLURALS)
    adapt = for_right_to_left if is_right_to_left else str
    catalogue: dict[str, Any] = {}
    for layer in layers:
        for key, text in layer.messages.items():
            if isinstance(text, str):
                catalogue[key] = adapt(text)
            else:  # the layers may number their forms differently
                counts = [max(plurals.find(str(form)), 0) for form in range(int(max(plurals)) + 1)]
                catalogue[key] = [adapt(text[int(layer.plurals[count])]) for count in counts]
    if catalogue or is_right_to_left:
        separator = get_group_symbol(locale) if locale and catalogue else ","
        catalogue[HEADER] = [plurals, separator, LEFT_TO_RIGHT if is_right_to_left else "{}"]
    return Language(code.replace("_", "-"), is_right_to_left, catalogue)


def _bytes_of(path: Path) -> bytes:
    if not re.fullmatch(CODE, path.stem):
        raise MalformedLessonError(1, "name a catalogue by its language, as in de.po or pt-BR.po")
    return read_bytes(path)


def _parsed(path: Path, data: bytes) -> Catalog:
    catalog = empty_catalogue(path.stem)
    read_po(data, catalog)
    return catalog


@functools.cache
def _compiled(path: Path, data: bytes) -> _Compiled:
    catalog = _parsed(path, data)
    try:
        plurals = _plural_table(catalog)
    except (ValueError, ZeroDivisionError) as error:
        line = data.count(b"\n", 0, max(data.find(b"Plural-Forms"), 0)) + 1
        raise MalformedLessonError(line, f"Plural-Forms: {error}") from None
    messages: dict[str, str | list[str]] = {}
    for message in catalog:
        forms = _forms(message.string)
        if message.id and message.context is None and any(forms) and not message.fuzzy:
            if cause := _fault_in(message):
                raise MalformedLessonError(message.lineno or 1, cause)
            messages[key_of(message)] = forms if message.pluralizable else forms[0]
    return _Compiled(plurals, messages)


def _plural_table(catalog: Catalog) -> str:
    """A table, so that the page evaluates nothing that a catalogue wrote."""
    forms = list(map(gettext.c2py(catalog.plural_expr), range(1200)))
    if not set(forms) <= set(range(min(catalog.num_plurals, 10))):
        raise ValueError(f"the rule chooses a form that is not among the {catalog.num_plurals}")
    if forms[100:-100] != forms[200:]:
        raise ValueError("from 100 on, the form must depend on the last two digits alone")
    return "".join(map(str, forms[:200]))


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def _fault_in(message: Message) -> str:
    english = [set(_SLOT.findall(form)) for form in _forms(message.id)]
    allowed, needed = set.union(*english), set.intersection(*english)
    if message.pluralizable:
        allowed, needed = allowed | {"count"}, needed - _COUNTS
    about = f"the translation of {_forms(message.id)[0]!r}"
    for number, form in enumerate(_forms(message.string)):
        slots = set(_SLOT.findall(form))
        if not form.strip():
            place = f" in msgstr[{number}]" if message.pluralizable else ""
            return f"{about} is blank{place}"
        if form != form.strip("\n"):
            return f"{about} starts or ends with \\n"
        if unknown := sorted(slots - allowed):
            advice = suggestion(unknown[0], sorted(allowed))
            return f"{about} has the slot {{{unknown[0]}}}, which the message lacks{advice}"
        if set("{}") & set(_SLOT.sub("", form)):
            return f"{about} has a brace that is not part of a slot"
        if missing := sorted(needed - slots):
            return f"{about} leaves out the slot {{{missing[0]}}}"
    return ""
