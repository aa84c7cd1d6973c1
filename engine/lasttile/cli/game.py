"""The site that a command's files belong to: its configuration, and its rules and tiles."""

import logging
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from lasttile.authoring.files import read_text, shown
from lasttile.cli.errors import BadInputError
from lasttile.same.setup.game import USUAL_GAME, using_game
from lasttile.site.own_game import read_game
from lasttile.site.plugin import LastTilePlugin

Command = Callable[[Namespace], int]


def in_its_game(command: Command, argument: str = "") -> Command:
    """`argument` is the one of the command's that names files or folders."""

    def run(options: Namespace) -> int:
        given = getattr(options, argument, None) or "."
        names = [given] if isinstance(given, str) else given
        configs = dict.fromkeys(config_of(Path(name)) for name in names)
        games = {read_game(file) if file else USUAL_GAME: file for file in configs}
        if len(games) > 1:
            sites = " and ".join(shown(file) if file else "no site" for file in games.values())
            raise BadInputError(f"these files are of different games ({sites}); name one's files")
        with using_game(*games):
            return command(options)

    return run


def config_of(path: Path, *last_resorts: Path) -> Path | None:
    """The mkdocs.yml of the site that a file belongs to, or else that of the nearest site."""
    starts = Path(os.path.realpath(path)), Path.cwd()
    folders = [folder for start in starts for folder in (start, *start.parents)]
    files = (folder / "mkdocs.yml" for folder in (*folders, *last_resorts))
    return next(filter(os.path.isfile, files), None)  # Path.is_file raises on a very long name


def read_config(config_file: Path, **overrides: Any) -> MkDocsConfig:
    read_text(config_file)  # MkDocs would name neither the line of a bad byte nor the cure
    return load_config(str(config_file), **overrides)


def plugin_of(config: MkDocsConfig) -> LastTilePlugin:
    return cast(LastTilePlugin, config.plugins["lasttile"])


@contextmanager
def mkdocs_messages(level: int = logging.INFO) -> Iterator[None]:
    """Show MkDocs' log, and turn its failures into one message."""
    handler = logging.StreamHandler(sys.stderr)
    logger = logging.getLogger("mkdocs")
    logger.setLevel(level)
    logger.addHandler(handler)
    try:
        yield
    except MkDocsException as error:
        raise BadInputError(error.message.strip()) from None
    finally:
        logger.removeHandler(handler)
