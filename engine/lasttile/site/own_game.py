"""Finds a site's own game in its mkdocs.yml: the plugin's `rules`, `tiles`, `mascot`, `games`.

MkDocs keeps no line numbers, so the file is read again here.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import yaml

from lasttile.authoring.errors import MalformedLessonError
from lasttile.authoring.faults import Faults
from lasttile.authoring.fields import Field, read_yaml
from lasttile.authoring.files import faults_of, read_text
from lasttile.custom.build.gamefile import read_game_files
from lasttile.same.setup.game import USUAL_GAME, SiteGame
from lasttile.same.setup.settings import read_rules, read_tiles

SETTINGS = ("rules", "tiles", "mascot", "games")
_MAY_MATTER = re.compile(rf"\b({'|'.join(SETTINGS)}|INHERIT)\b")


def read_game(config_file: Path, given: Iterable[str] = ()) -> SiteGame:
    """Raises a `LessonError` that holds every fault. MkDocs found the settings in `given`."""
    files = _with_inherited(config_file)
    pages = [_value(root, "docs_dir") for _, root in files]
    docs = next((str(field.node.value) for field in pages if field), "docs")
    folders = [config_file.parent, config_file.parent / docs]
    game, missing = USUAL_GAME, set(given)
    for path, root in reversed(files):
        plugins = _value(root, "plugins")
        if plugins and plugins.is_list:  # MkDocs merges mappings, but replaces lists
            game, missing = USUAL_GAME, set(given)
        with faults_of(path):
            for entry in plugins.items("") if plugins and plugins.is_list else [plugins]:
                settings = _value(entry, "lasttile")
                game = _with_settings(game, settings, folders)
                missing -= {name for name in SETTINGS if _value(settings, name)}
    with faults_of(config_file):
        if missing:  # rather than build the wrong game
            raise MalformedLessonError(1, f"write {min(missing)!r} out under `lasttile:` here")
    return game


def _with_settings(game: SiteGame, settings: Field | None, folders: list[Path]) -> SiteGame:
    with Faults() as faults:
        for name in SETTINGS:
            with faults.noted():
                if not (field := _value(settings, name)):
                    continue
                _refuse_tags(field.node, set())
                if name == "rules":
                    game = replace(game, rules=read_rules(field, game.rules))
                elif name == "tiles":
                    game = replace(game, tiles=read_tiles(field, folders))
                elif name == "games":
                    game = replace(game, games=read_game_files(field, folders[0]))
                else:
                    game = replace(game, mascot=field.boolean())
    return game


def _with_inherited(path: Path) -> list[tuple[Path, Field]]:
    """The file, and then each that it inherits from. One that cannot hold a game is not parsed."""
    files: list[tuple[Path, Field]] = []
    while path.is_file() and not any(path.samefile(seen) for seen, _ in files):
        with faults_of(path):
            text = read_text(path)
            if not (_MAY_MATTER.search(text) or files):
                break
            files.append((path, read_yaml(text)))
            if not (parent := _value(files[-1][1], "INHERIT")):
                break
            path = path.parent / parent.text()
    return files


def _value(mapping: Field | None, key: str) -> Field | None:
    pairs = mapping.node.value if mapping and mapping.is_mapping else []
    return next((Field(key, value) for name, value in reversed(pairs) if name.value == key), None)


def _refuse_tags(node: yaml.Node, seen: set[int]) -> None:
    if node.tag.startswith("!"):
        raise Field("", node).error(f"{node.tag[:40]} cannot be used here; write the value out")
    if isinstance(node, yaml.CollectionNode) and id(node) not in seen:
        seen.add(id(node))
        for item in node.value:
            _refuse_tags(item[1] if isinstance(item, tuple) else item, seen)
