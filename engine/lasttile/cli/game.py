"""Runs a command under the rules and tiles of the site that its files belong to."""

import os
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from lasttile.authoring.errors import LessonError
from lasttile.authoring.files import shown
from lasttile.cli.errors import BadInputError
from lasttile.same.setup.game import USUAL_GAME, using_game
from lasttile.site.own_game import read_game

Command = Callable[[Namespace], int]


def in_its_game(command: Command, *arguments: str) -> Command:
    """`arguments` are those of the command's that name files or folders."""

    def run(options: Namespace) -> int:
        given = [getattr(options, name) or [] for name in arguments]
        names = [name for each in given for name in ([each] if isinstance(each, str) else each)]
        configs = dict.fromkeys(config_of(Path(name)) for name in names or ["."])
        try:
            games = {read_game(file) if file else USUAL_GAME: file for file in configs}
        except LessonError as error:
            raise BadInputError(str(error)) from None
        if len(games) > 1:
            sites = " and ".join(shown(file) if file else "no site" for file in games.values())
            raise BadInputError(f"these files are of different games ({sites}); name one's files")
        with using_game(*games):
            return command(options)

    return run


def config_of(path: Path) -> Path | None:
    """The mkdocs.yml of the site that a file belongs to."""
    return _config_above(path) or _config_above(Path.cwd())


def _config_above(path: Path) -> Path | None:
    path = Path(os.path.realpath(path))
    files = (folder / "mkdocs.yml" for folder in (path, *path.parents))
    return next(filter(os.path.isfile, files), None)  # Path.is_file raises on a very long name
