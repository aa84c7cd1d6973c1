"""`serve`, `build` and `prepare`: MkDocs or Zensical, with this project's defaults."""

import errno
import logging
import shutil
import socket
import subprocess
import sys
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, cast

from mkdocs.config.defaults import MkDocsConfig

from lasttile.authoring.files import read_text
from lasttile.cli.errors import BadInputError
from lasttile.site.output import Output, site_output
from lasttile.site.plugin import LastTilePlugin

CHECKOUT = Path(__file__).parents[3]
INSTALLED_SITE = Path(__file__).parents[2] / "lasttile_site"


def serve(options: Namespace) -> int:
    from mkdocs.commands.serve import serve as mkdocs_serve

    with mkdocs_messages():
        config = _load_config(None, None)
        try:
            socket.create_server(("127.0.0.1", options.port)).close()  # MkDocs would build first
            mkdocs_serve(config.config_file_path, dev_addr=f"127.0.0.1:{options.port}")
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES) or error.filename:
                raise
            raise BadInputError(f"cannot serve there; try --port: {error.strerror}") from None
    return 0


def build(options: Namespace) -> int:
    from mkdocs.commands.build import build as mkdocs_build

    with mkdocs_messages():
        config = _load_config(options.site_dir, options.site_url)
        output = site_output(config)
        output.check()  # the plugin does too, but only once it has proved the lessons
        if options.zensical:
            _build_with_zensical(config, output)
        else:
            config.plugins.on_startup(command="build", dirty=False)
            try:
                mkdocs_build(config)
            finally:
                config.plugins.on_shutdown()
    return 0


def prepare(options: Namespace) -> int:
    folder = Path(options.folder)
    with mkdocs_messages():
        _prepare(_load_config(None, None), folder)
    print(f"Now run: zensical build --config-file {folder / 'mkdocs.yml'}")
    return 0


def read_config(config_file: str, **overrides: Any) -> MkDocsConfig:
    from mkdocs.config import load_config

    read_text(Path(config_file))  # MkDocs would name neither the line of a bad byte nor the cure
    return load_config(config_file, **overrides)


def _load_config(site_dir: str | None, site_url: str | None) -> MkDocsConfig:
    config_file = _config_file()
    if Path(config_file).parent == INSTALLED_SITE:
        site_dir = site_dir or "site"
    folder = str(Path(site_dir).absolute()) if site_dir else None
    config = read_config(config_file, site_dir=folder, site_url=site_url, strict=True)
    if "lasttile" not in config.plugins:
        raise BadInputError(f"add lasttile to the plugins in {config_file}")
    return config


def plugin_of(config: MkDocsConfig) -> LastTilePlugin:
    return cast(LastTilePlugin, config.plugins["lasttile"])


def _prepare(config: MkDocsConfig, folder: Path) -> LastTilePlugin:
    from lasttile.site import zensical
    from lasttile.site.check import site_needs_the_solver

    plugin, docs = plugin_of(config), Path(config.docs_dir)
    if folder.absolute().is_relative_to(docs):
        raise BadInputError(f"{folder} is inside the pages' own folder; name another")
    plugin.on_config(config)  # proves the lessons and fetches the runtimes, with its messages
    if plugin.faulty_lessons and (faults := _faults_in_pages(config)):
        raise BadInputError(faults)
    solver = site_needs_the_solver(config, plugin.lessons)
    try:
        zensical.prepare(
            Path(config.config_file_path),
            docs,
            plugin.lessons,
            plugin.locales,
            folder,
            config.site_url,
            solver,
        )
    except zensical.UnsuitableConfigError as error:
        raise BadInputError(str(error)) from None
    return plugin


def _faults_in_pages(config: MkDocsConfig) -> str:
    from lasttile.site.check import check_page, site_pages

    lessons = plugin_of(config).lessons
    pages = site_pages(config, lessons).items()
    faults = [fault for page in pages for fault in check_page(*page, lessons, config)[1]]
    return "\n".join(dict.fromkeys(map(str, faults)))


def _build_with_zensical(config: MkDocsConfig, output: Output) -> None:
    from mkdocs.utils import clean_directory

    from lasttile.site.offline import make_app

    if not find_spec("zensical"):
        raise BadInputError("Zensical is not installed; run `pip install zensical`")
    with tempfile.TemporaryDirectory() as scratch:
        plugin = _prepare(config, Path(scratch))
        command = [sys.executable, "-m", "zensical", "build"]
        done = subprocess.run(command, cwd=scratch, capture_output=True, errors="replace")
        said = (done.stdout + done.stderr).strip()
        if done.returncode:
            # Zensical does not say which page is at fault.
            raise BadInputError(_faults_in_pages(config) or f"Zensical failed:\n{said}")
        print(said, file=sys.stderr)
        if plugin.config.app:
            make_app(Path(scratch) / "site", plugin.config.app, plugin.config.preview)
        with output.rewritten():
            clean_directory(config.site_dir)
            shutil.copytree(Path(scratch) / "site", config.site_dir, dirs_exist_ok=True)


def nearest_config(*last_resorts: Path) -> str | None:
    files = (folder / "mkdocs.yml" for folder in (Path.cwd(), *Path.cwd().parents, *last_resorts))
    return next((str(file) for file in files if file.is_file()), None)


def _config_file() -> str:
    """The nearest project's, or else that of the site which comes with the package."""
    if file := nearest_config(
        CHECKOUT if (CHECKOUT / "engine/lasttile").is_dir() else INSTALLED_SITE
    ):
        return file
    raise BadInputError("there is no mkdocs.yml here, and the package's own site is missing")


@contextmanager
def mkdocs_messages(level: int = logging.INFO) -> Iterator[None]:
    """Show MkDocs' log, and turn its failures into one message."""
    from mkdocs.exceptions import MkDocsException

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
