"""`serve` and `build`: MkDocs, with this project's defaults."""

from __future__ import annotations

import logging
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lasttile.cli.errors import BadInputError

CHECKOUT = Path(__file__).parents[3]
# A build empties its folder first, so the folder must be new, empty or an earlier build.
SIGN_OF_A_BUILD = "assets/lasttile"


def serve(options: Namespace) -> int:
    from mkdocs.commands.serve import serve as mkdocs_serve

    with _mkdocs_messages():
        mkdocs_serve(_config_file(), dev_addr=f"127.0.0.1:{options.port}")
    return 0


def build(options: Namespace) -> int:
    from mkdocs.commands.build import build as mkdocs_build
    from mkdocs.config import load_config

    site_dir = str(Path(options.site_dir).absolute()) if options.site_dir else None
    with _mkdocs_messages():
        config = load_config(
            _config_file(), site_dir=site_dir, site_url=options.site_url, strict=True
        )
        if site_dir:
            _check_safe_to_empty(Path(site_dir))
        config.plugins.on_startup(command="build", dirty=False)
        try:
            mkdocs_build(config)
        finally:
            config.plugins.on_shutdown()
    return 0


def _config_file() -> str:
    for folder in (Path.cwd(), *Path.cwd().parents, CHECKOUT):
        if (folder / "mkdocs.yml").is_file():
            return str(folder / "mkdocs.yml")
    raise BadInputError("there is no mkdocs.yml here; run this in a Last Tile checkout")


def _check_safe_to_empty(folder: Path) -> None:
    if folder.is_dir() and not (folder / SIGN_OF_A_BUILD).is_dir() and any(folder.glob("[!.]*")):
        raise BadInputError(
            f"{folder} holds other files, which a build would delete; name a new or empty folder"
        )


@contextmanager
def _mkdocs_messages() -> Iterator[None]:
    """Show MkDocs' log, and turn its failures into one message."""
    from mkdocs.exceptions import MkDocsException

    handler = logging.StreamHandler(sys.stderr)
    logger = logging.getLogger("mkdocs")
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    except MkDocsException as error:
        raise BadInputError(error.message.strip()) from None
    except OSError as error:
        place = f"{error.filename}: " if error.filename else "cannot serve there; try --port: "
        raise BadInputError(f"{place}{error.strerror}") from None
    finally:
        logger.removeHandler(handler)
