"""The commands that build, with MkDocs or Zensical: `serve`, `build`, `prepare` and `embed`."""

import errno
import logging
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import clean_directory

from lasttile.authoring.languages import CODE
from lasttile.cli.errors import BadInputError
from lasttile.cli.game import config_of, mkdocs_messages, plugin_of, read_config
from lasttile.site import zensical
from lasttile.site.check import check_page, site_pages
from lasttile.site.lessons import load_lesson
from lasttile.site.offline import make_app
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


def _load_config(site_dir: str | None, site_url: str | None) -> MkDocsConfig:
    """The nearest project's, or else that of the site which comes with the package."""
    own_site = CHECKOUT if (CHECKOUT / "engine/lasttile").is_dir() else INSTALLED_SITE
    if not (config_file := config_of(Path.cwd(), own_site)):
        raise BadInputError("there is no mkdocs.yml here, and the package's own site is missing")
    if config_file.parent == INSTALLED_SITE:
        site_dir = site_dir or "site"
    folder = str(Path(site_dir).absolute()) if site_dir else None
    config = read_config(config_file, site_dir=folder, site_url=site_url, strict=True)
    if "lasttile" not in config.plugins:
        raise BadInputError(f"add lasttile to the plugins in {config_file}")
    return config


def _prepare(config: MkDocsConfig, folder: Path) -> LastTilePlugin:
    plugin = plugin_of(config)
    if folder.absolute().is_relative_to(config.docs_dir):
        raise BadInputError(f"{folder} is inside the pages' own folder; name another")
    plugin.on_config(config)  # proves the lessons and fetches the runtimes, with its messages
    if plugin.faulty_lessons and (faults := _faults_in_pages(config)):
        raise BadInputError(faults)
    zensical.prepare(config, plugin.lessons, plugin.locales, folder)
    return plugin


def _faults_in_pages(config: MkDocsConfig) -> str:
    lessons = plugin_of(config).lessons
    pages = site_pages(config, lessons).items()
    faults = [fault for page in pages for fault in check_page(*page, lessons, config)[1]]
    return "\n".join(dict.fromkeys(map(str, faults)))


def _build_with_zensical(config: MkDocsConfig, output: Output) -> None:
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


def embed(options: Namespace) -> int:
    from lasttile.site.embed.page import embed_output, iframe_html, write_page

    path, out = Path(options.lesson), Path(options.out)
    if options.lang and not re.fullmatch(CODE, options.lang):
        raise BadInputError(f"--lang takes a code such as de or pt-BR, not {options.lang[:30]!r}")
    with mkdocs_messages(logging.WARNING):
        embed_output(out).check()
        lesson = load_lesson(path)
        site = _site_of(path)
        language = str(site.theme.get("language") or site.theme.get("locale")) if site else "en"
        page = write_page(path, lesson, site, options.lang or language, out)
    folder = quote(out.resolve().name)
    advice = f"Wrote {out / 'index.html'}. Publish the whole folder, and point `src` at it:"
    print(advice, file=sys.stderr)
    print(iframe_html(page, f"{folder}/index.html"))
    return 0


def _site_of(lesson: Path) -> MkDocsConfig | None:
    config_file = config_of(lesson)
    config = read_config(config_file) if config_file else None
    return config if config and "lasttile" in config.plugins else None
