"""A pseudo-language: every message in Greek letters, and up to a quarter longer."""

import re
import string

from babel.messages.pofile import write_po

from lasttile.site.catalogues import empty_catalogue
from lasttile.site.translating import source_messages

CODE = "eo"
_GREEK = "αβςδεφγηιξκλμνοπθρστυωψχυζ"
_LETTERS = str.maketrans(string.ascii_letters, _GREEK + _GREEK.upper())


def _word(found):
    word = found[0]
    return word if word[0] in "{]" else (word + "e" * (len(word) // 4)).translate(_LETTERS)


def pseudo(text):
    """Slots, and the targets of links, stay."""
    return re.sub(r"\{\w+\}|\]\([^)]*\)|[A-Za-z]+", _word, text)


def write_catalogue(folder, translate=pseudo):
    catalog = empty_catalogue(CODE)
    for message in filter(lambda message: message.id, source_messages()):
        forms = tuple(map(translate, message.id)) if message.pluralizable else translate(message.id)
        catalog.add(message.id, forms)
    folder.mkdir()
    with (folder / f"{CODE}.po").open("wb") as file:
        write_po(file, catalog)
