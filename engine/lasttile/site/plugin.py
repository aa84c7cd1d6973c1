"""The MkDocs plugin: turns the extension on, adds the files, and reports errors MkDocs' way."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from lasttile.lesson.library import check_lessons, lesson_files
from lasttile.site.assets import collect_assets
from lasttile.site.extension import BoardExtension
from lasttile.site.features import generated_pages
from lasttile.site.runtime import RuntimeFetchError

log = get_plugin_logger("lasttile")


class LastTileConfig(base.Config):  # type: ignore[no-untyped-call]
    lessons = config_options.Type(str, default="lessons")


class LastTilePlugin(BasePlugin[LastTileConfig]):  # type: ignore[no-untyped-call]
    def on_config(self, config: MkDocsConfig) -> None:
        self._lessons = Path(config.config_file_path or "").parent / self.config.lessons
        self._check_lessons()
        try:
            self._assets = collect_assets()
        except RuntimeFetchError as error:
            raise PluginError(f"lasttile: {error}") from None
        config.extra_css.insert(0, self._assets.stylesheet)
        # MkDocs types this as names, but hands it to Markdown, which takes instances too.
        extensions: list[Any] = config.markdown_extensions
        extensions.append(BoardExtension(self._lessons, self._directive_error))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for path, text in generated_pages(self._lessons).items():
            files.append(File.generated(config, path, content=text))
        for path, content in self._assets.files.items():
            if isinstance(content, bytes):
                files.append(File.generated(config, path, content=content))
            else:
                files.append(File.generated(config, path, abs_src_path=str(content)))

    def on_pre_page(self, page: Page, /, *, config: MkDocsConfig, files: Files) -> None:
        self._page = page

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return _with_boot_script(output, get_relative_url(self._assets.boot_script, page.url))

    def on_post_template(
        self, output_content: str, /, *, template_name: str, config: MkDocsConfig
    ) -> str:
        # Instant navigation can lead from the 404 page to a board.
        root = urlsplit(config.site_url or "/").path
        return _with_boot_script(output_content, root + self._assets.boot_script)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        if self._lessons.is_dir():
            server.watch(str(self._lessons))

    def _check_lessons(self) -> None:
        report = check_lessons(lesson_files(self._lessons))
        for note in report.notes:
            log.info(note)
        if report.errors:
            raise PluginError("\n".join(map(str, report.errors)))

    def _directive_error(self, directive: str, cause: str) -> Exception:
        file = self._page.file
        lines = enumerate(file.content_string.splitlines(), 1)
        line = next((number for number, text in lines if text.rstrip().endswith(directive)), 1)
        return PluginError(f"{file.src_uri}:{line}: {directive}: {cause}")


def _with_boot_script(html: str, source: str) -> str:
    """In the head and not deferred, so that no tap on a drawn board goes unheard."""
    tag = f'<script src="{source}"></script>'
    return html.replace("</head>", tag + "</head>", 1)
