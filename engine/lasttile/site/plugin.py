"""The MkDocs plugin: turns the extension on, adds the files, and reports errors MkDocs' way."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from markdown import Markdown
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel, get_files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from lasttile.lesson.library import check_lessons, lesson_files
from lasttile.site.assets import collect_assets
from lasttile.site.extension import BoardExtension
from lasttile.site.features import generated_pages
from lasttile.site.offline import make_app
from lasttile.site.runtime import RuntimeFetchError

log = get_plugin_logger("lasttile")


class LastTileConfig(base.Config):  # type: ignore[no-untyped-call]
    lessons = config_options.Type(str, default="lessons")
    app = config_options.Optional(config_options.Type(str))


class LastTilePlugin(BasePlugin[LastTileConfig]):  # type: ignore[no-untyped-call]
    _serving = False
    _server: LiveReloadServer | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        self.lessons = Path(config.config_file_path or "").parent / self.config.lessons
        self._watch_lessons()
        self._check_lessons()
        if self.config.app and not (Path(config.docs_dir) / self.config.app).is_file():
            raise PluginError(f"lasttile: app: there is no {self.config.app} in {config.docs_dir}")
        try:
            self._assets = collect_assets()
        except RuntimeFetchError as error:
            raise PluginError(f"lasttile: {error}") from None
        config.extra_css.insert(0, self._assets.stylesheet)
        # MkDocs types this as names, but hands it to Markdown, which takes instances too.
        extensions: list[Any] = config.markdown_extensions
        self._extension = BoardExtension(self.lessons, self._page_error)
        extensions.append(self._extension)
        self._unsearched: dict[str, dict[str, str]] = {}

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        unlisted = InclusionLevel.NOT_IN_NAV  # or the course's puzzles would swamp it
        for path, text in generated_pages(self.lessons).items():
            files.append(File.generated(config, path, content=text, inclusion=unlisted))
        for path, content in self._assets.files.items():
            if isinstance(content, bytes):
                files.append(File.generated(config, path, content=content))
            else:
                files.append(File.generated(config, path, abs_src_path=str(content)))

    def on_pre_page(self, page: Page, /, *, config: MkDocsConfig, files: Files) -> None:
        self._file = page.file

    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        self._unsearched[page.file.src_uri] = {
            f"<!--lasttile:{number}-->": markup
            for number, markup in enumerate(self._extension.markups)
            if "data-search-exclude" in markup
        }

    # Search plugins read the page between these two. MkDocs' own ignores data-search-exclude and
    # indexes styles, and Material's stops excluding at the first nested element of the same name.
    @event_priority(1)
    def _hide_boards(self, context: object, /, *, page: Page, **_: object) -> None:
        for mark, markup in self._unsearched.get(page.file.src_uri, {}).items():
            page.content = (page.content or "").replace(markup, mark, 1)

    @event_priority(-1)
    def _show_boards(self, context: object, /, *, page: Page, **_: object) -> None:
        for mark, markup in self._unsearched.get(page.file.src_uri, {}).items():
            page.content = (page.content or "").replace(mark, markup, 1)

    on_page_context = CombinedEvent(_hide_boards, _show_boards)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return _with_boot_script(output, get_relative_url(self._assets.boot_script, page.url))

    def on_post_template(
        self, output_content: str, /, *, template_name: str, config: MkDocsConfig
    ) -> str:
        # Instant navigation can lead from the 404 page to a board.
        root = urlsplit(config.site_url or "/").path
        return _with_boot_script(output_content, root + self._assets.boot_script)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        # A service worker would outlive `serve`, and answer for whatever next used its port.
        if self.config.app and not self._serving:
            make_app(Path(config.site_dir), self.config.app)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        self._server = server
        self._watched: set[Path] = set()
        self._watch_lessons()

    def check_pages(self, config: MkDocsConfig) -> None:
        """Raise the error that a build would for the first faulty board, and write nothing."""
        for file in get_files(config).documentation_pages():
            self._file = file
            Markdown(
                extensions=config.markdown_extensions, extension_configs=config.mdx_configs
            ).convert(file.content_string)

    def _watch_lessons(self) -> None:
        """On each build, because an author may make the folder while the server runs."""
        if self._server and self.lessons.is_dir() and self.lessons not in self._watched:
            self._watched.add(self.lessons)
            self._server.watch(str(self.lessons))

    def _check_lessons(self) -> None:
        report = check_lessons(lesson_files(self.lessons))
        for note in report.notes:
            log.info(note)
        if report.errors:
            raise PluginError("\n".join(map(str, report.errors)))

    def _page_error(self, lines: list[str], culprit: int, cause: str) -> Exception:
        file = self._file
        page = file.content_string.splitlines()

        def starts_at(start: int) -> bool:
            pairs = zip(page[start:], lines, strict=False)
            return all("".join(own.split()).endswith("".join(it.split())) for own, it in pairs)

        start = next(filter(starts_at, range(len(page) - len(lines), -1, -1)), 0)
        return PluginError(f"{file.src_uri}:{start + culprit + 1}: {cause}")


def _with_boot_script(html: str, source: str) -> str:
    """In the head and not deferred, so that no tap on a drawn board goes unheard."""
    tag = f'<script src="{source}"></script>'
    return html.replace("</head>", tag + "</head>", 1)
