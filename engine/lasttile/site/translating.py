"""Keeps catalogues in step with the messages in the source."""

import functools
from copy import deepcopy
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from lasttile.authoring.errors import LessonError, suggestion
from lasttile.authoring.files import shown, write_whole
from lasttile.authoring.imports import SOURCE_ROOT
from lasttile.custom.build.gamefile import load_game
from lasttile.same.rules.kinds import OWN_KINDS
from lasttile.same.setup.game import site_game
from lasttile.site.catalogues import (
    catalogue_files,
    compile_catalogue,
    empty_catalogue,
    key_of,
    read_catalogue,
)

KEYWORDS: dict[str, Any] = {"_": None, "N_": None, "ngettext": (1, 2), "counted": (1, 1)}
_SOURCES = [("**.py", "python"), ("site/static/boot.js", "javascript")]


@functools.cache
def source_messages() -> Catalog:
    template = Catalog()
    found = extract_from_dir(SOURCE_ROOT / "lasttile", _SOURCES, keywords=KEYWORDS)
    for path, _, message, *_ in found:
        template.add(message, locations=[(Path(path).as_posix(), 0)])
    return template


def _site_messages() -> Catalog:
    """With the names of the site's own kinds, and the words of its own games."""
    template = deepcopy(source_messages())
    for _, name, plural in OWN_KINDS:
        template.add((name, plural))
    for game in map(load_game, site_game().games):
        template.add(game.goal)
        for piece in game.pieces:
            template.add((piece.name, piece.plural))
    return template


def check_catalogues(folder: Path) -> list[str]:
    """Raises the first fault. Returns notes on the translations that no board will use."""
    notes = []
    for path in catalogue_files(folder):
        compile_catalogue(path)
        try:
            known = set(map(key_of, _site_messages()))
        except LessonError:  # a game file is at fault, which its lessons report
            continue
        catalog = read_catalogue(path)
        unused = [each for each in catalog if key_of(each) not in known or each.context]
        for message in unused[:3]:
            key = key_of(message)
            cause = f"no board says {key!r}{suggestion(key, known)}"
            if message.context:
                cause = f"no board uses a msgctxt; delete that line to translate {key!r}"
            notes.append(f"{shown(path)}:{message.lineno}: {cause}")
    return notes


def update_catalogue(path: Path) -> tuple[int, int]:
    """Make the file, or bring it up to date. Returns how many messages it translates, of all."""
    if path.exists():
        catalog = read_catalogue(path)
    else:
        catalog = empty_catalogue(path.stem)
        catalog.header_comment = f"# Last Tile's messages in the language {path.stem}."
        catalog.project, catalog.version = "Last", "Tile"
        catalog.msgid_bugs_address = catalog.last_translator = catalog.language_team = ""
        catalog.revision_date = catalog.creation_date
    template = _site_messages()
    # A message that has come back gets its old translation, and must not stand in the file twice.
    for key, old in list(catalog.obsolete.items()):
        if old.context is None and old.id in template:
            del catalog.obsolete[key]
            if old.id not in catalog or not any(catalog[old.id].string or ()):
                catalog.delete(old.id)
                catalog[old.id] = old
    catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
    written = BytesIO()
    catalog.charset = "utf-8"
    write_po(written, catalog, width=0, include_lineno=False)
    write_whole(path, written.getvalue().rstrip() + b"\n")
    done = [each for each in catalog if each.id and any(each.string or ()) and not each.fuzzy]
    return len(done), len(catalog)
