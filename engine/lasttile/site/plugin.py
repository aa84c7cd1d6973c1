"""The MkDocs plugin: turns the extension on, adds the files, and reports errors MkDocs' way."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from lasttile.authoring.cache import lesson_files
from lasttile.authoring.errors import LessonError
from lasttile.authoring.files import decode
from lasttile.authoring.languages import using_language
from lasttile.custom.build.gamefile import files_of
from lasttile.same.setup.game import use_game
from lasttile.site.assets import collect_assets
from lasttile.site.check import can_need_the_solver
from lasttile.site.extension import UNSEARCHED, BoardExtension, placed
from lasttile.site.features import FOR_MAPS, MAPS, generated_pages
from lasttile.site.head import Heads
from lasttile.site.lessons import check_lessons
from lasttile.site.offline import make_app
from lasttile.site.output import Output, site_output
from lasttile.site.own_game import SETTINGS, read_game
from lasttile.site.page_language import Languages
from lasttile.site.runtime import RuntimeFetchError
from lasttile.site.translating import check_catalogues

log = get_plugin_logger("lasttile")

_FIRST = 101
_AFTER_I18N = -101
_HIDDEN = "<!--lasttile-hidden-->"
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_WIDGET = re.compile(r'<\w[^<>]* data-lt="')
_PYSCRIPT = re.compile(
    r"""<(?:m?py-(?:config|script)|script\b[^<>]*\stype=["']?m?py)\b[^<>]*>""", re.IGNORECASE
)


class LastTileConfig(base.Config):  # type: ignore[no-untyped-call]
    lessons = config_options.Type(str, default="lessons")
    locales = config_options.Type(str, default="locales")
    app = config_options.Optional(config_options.Type(str))
    preview = config_options.Optional(config_options.Type(str))
    # `own_game` checks these, with line numbers.
    rules = config_options.Optional(config_options.Type(object))
    tiles = config_options.Optional(config_options.Type(object))
    mascot = config_options.Optional(config_options.Type(object))
    games = config_options.Optional(config_options.Type(object))


class LastTilePlugin(BasePlugin[LastTileConfig]):  # type: ignore[no-untyped-call]
    _serving = False
    _server: LiveReloadServer | None = None
    _building: MkDocsConfig | None = None
    _output: Output | None = None  # set once the folder is known to hold nothing to lose

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"

    def lessons_folder(self, config: MkDocsConfig) -> Path:
        return Path(config.config_file_path or "").parent / self.config.lessons

    def on_config(self, config: MkDocsConfig) -> None:
        if config is not self._building:  # mkdocs-static-i18n builds again, within one build
            self._building, self._output = config, None
        self.lessons = self.lessons_folder(config)
        self.locales = Path(config.config_file_path or "").parent / self.config.locales
        self._use_game(config)
        self._watch_folders()
        with _faults_reported():
            notes = check_catalogues(self.locales)
        report = check_lessons(lesson_files(self.lessons))
        self.faulty_lessons = report.errors
        for note in notes + report.notes:
            log.info(note)
        for setting in ("app", "preview"):
            if (path := self.config[setting]) and not Path(config.docs_dir, path).is_file():
                raise PluginError(f"lasttile: {setting}: there is no {path} in {config.docs_dir}")
        try:
            self._assets = collect_assets()
        except RuntimeFetchError as error:
            raise PluginError(f"lasttile: {error}") from None
        # mkdocs-static-i18n builds each language from the one config.
        if self._assets.stylesheet not in config.extra_css:
            config.extra_css.insert(0, self._assets.stylesheet)
        # MkDocs types this as names, but hands it to Markdown, which takes instances too.
        extensions: list[Any] = config.markdown_extensions
        # The course and the path are written in Markdown that needs these.
        if any((self.lessons / source).is_file() for source in MAPS):
            extensions += [name for name in FOR_MAPS if name not in extensions]
        extensions.append(BoardExtension(self.lessons, self._page_error, locales=self.locales))
        self._languages: Languages = extensions[-1].languages
        self._faults: list[LessonError] = []
        extensions[-1].on_fault = self._faults.append

    @event_priority(_FIRST)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """MkDocs empties the folder next. `serve` has a temporary one."""
        if not self._serving and not self._output:
            output = site_output(config)
            output.check()
            self._output = output

    # mkdocs-static-i18n runs between these two. It knows only files on disk, and makes each anew
    # for a language. So pages pass for files in `docs` until it is done, and assets come after.
    def _add_pages(self, files: Files, /, *, config: MkDocsConfig) -> None:
        with _faults_reported(), using_language(self._languages.of_site(config.theme)):
            self._pages = generated_pages(self.lessons)
        unlisted = InclusionLevel.NOT_IN_NAV  # or the course's puzzles would swamp it
        for path, text in self._pages.items():
            file = File.generated(config, path, content=text, inclusion=unlisted)
            file.abs_src_path = str(Path(config.docs_dir) / path)
            files.append(file)

    @event_priority(_AFTER_I18N)
    def _add_contents(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for path, text in self._pages.items():
            if (file := files.src_uris.get(path)) and file.abs_src_path:
                file.content_string, file.edit_uri = text, None
        _add_assets(files, config, self._assets.part(for_the_solver=False))

    on_files = CombinedEvent(_add_pages, _add_contents)

    def on_pre_page(self, page: Page, /, *, config: MkDocsConfig, files: Files) -> None:
        self._file = page.file
        with _faults_reported():  # MkDocs would end in a traceback
            decode(page.file.content_bytes, page.file.src_uri, allow_utf16=False)

    def on_env(self, env: object, /, *, config: MkDocsConfig, files: Files) -> None:
        """Every page has been drawn by now, and none has been written."""
        self._report_faults(config)
        pages = [file.page for file in files.documentation_pages() if file.page]
        self._heads = Heads(pages, self._languages, config, self.config.preview)
        if any(can_need_the_solver(page.content or "") for page in pages):
            _add_assets(files, config, self._assets.part(for_the_solver=True))

    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        self._languages.begin_page(page.file.src_uri, page.meta, config.theme)

    # Search plugins read the page between these two. MkDocs' own ignores data-search-exclude and
    # indexes styles, and Material's stops excluding at the first nested element of the same name.
    @event_priority(1)
    def _hide_boards(self, context: object, /, *, page: Page, **_: object) -> None:
        parts = UNSEARCHED.split(page.content or "")
        page.content, self._hidden = _HIDDEN.join(parts[::2]), iter(parts[1::2])

    @event_priority(-1)
    def _show_boards(self, context: object, /, *, page: Page, **_: object) -> None:
        page.content = re.sub(_HIDDEN, lambda _: next(self._hidden), page.content or "")

    on_page_context = CombinedEvent(_hide_boards, _show_boards)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        if clash := pyscript_clash(output):
            raise PluginError(f"{page.file.src_uri}: {clash}")
        output = self._languages.marked(output, page.file.src_uri, config.theme)
        output = self._heads.added_to(output, page)
        return _with_boot_script(output, get_relative_url(self._assets.boot_script, page.url))

    def on_post_template(
        self, output_content: str, /, *, template_name: str, config: MkDocsConfig
    ) -> str:
        # Instant navigation can lead from the 404 page to a board.
        root = urlsplit(config.site_url or "/").path
        return _with_boot_script(output_content, root + self._assets.boot_script)

    @event_priority(_AFTER_I18N)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        # A service worker would outlive `serve`, and answer for whatever next used its port.
        if self.config.app and not self._serving:
            make_app(Path(config.site_dir), self.config.app, self.config.preview)
        self._end_build()

    def on_build_error(self, *, error: Exception) -> None:
        with suppress(OSError):  # the first error is the one to tell
            self._end_build()

    @event_priority(_AFTER_I18N)
    def on_shutdown(self) -> None:
        """After Ctrl-C too, and after whatever other plugins write last."""
        with suppress(OSError):
            self._end_build()
        self._building = self._output = None

    def _end_build(self) -> None:
        use_game()
        if self._output:
            self._output.record()

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        self._server = server
        self._watched: set[Path] = set()
        self._watch_folders()

    def _use_game(self, config: MkDocsConfig) -> None:
        given = [name for name in SETTINGS if self.config[name] is not None]
        with _faults_reported():
            self._game = read_game(Path(config.config_file_path or ""), given)
        use_game(self._game)

    def _watch_folders(self) -> None:
        """On each build, because an author may make the folder while the server runs."""
        images = [tile.image for tile in self._game.tiles if tile.image]
        games = [file for path in self._game.games if self._server for file in files_of(path)]
        for path in [self.lessons, self.locales, *images, *games]:
            if self._server and path.exists() and path not in self._watched:
                self._watched.add(path)
                self._server.watch(str(path))

    def _report_faults(self, config: MkDocsConfig) -> None:
        faults = dict.fromkeys(map(str, self._faults))
        for draft in self.faulty_lessons:
            if str(draft) not in faults:
                log.info(f"no page shows {draft.file}, so its faults stop nothing:\n{draft}")
        if faults and not self._serving:
            raise PluginError("\n".join(faults))
        for fault in faults:
            (log.info if config.strict else log.warning)(fault)  # a warning would stop it

    def _page_error(self, lines: list[str], fault: LessonError) -> Exception:
        return placed(self._file.src_uri, self._file.content_string, lines, fault)


@contextmanager
def _faults_reported() -> Iterator[None]:
    try:
        yield
    except LessonError as error:
        raise PluginError(str(error)) from None


def _add_assets(files: Files, config: MkDocsConfig, assets: dict[str, bytes | Path]) -> None:
    for path, content in assets.items():
        if isinstance(content, bytes):
            files.append(File.generated(config, path, content=content))
        else:
            files.append(File.generated(config, path, abs_src_path=str(content)))


def _with_boot_script(html: str, source: str) -> str:
    """In the head and not deferred, so that no tap on a drawn board goes unheard."""
    tag = f'<script src="{source}"></script>'
    return html.replace("</head>", tag + "</head>", 1)


def pyscript_clash(html: str) -> str | None:
    """What to tell the author of a page that has both boards and PyScript of its own.

    The two cannot share a window: PyScript takes one configuration for each interpreter, and
    MicroPython keeps its links to JavaScript in global variables.
    """
    html = _COMMENT.sub("", html)
    found = _PYSCRIPT.search(html)
    if not (found and _WIDGET.search(html)):
        return None
    return (
        f"this page has boards and its own PyScript ({found[0]}), and a page can run only one"
        " PyScript. Move one of them to another page, or put yours in an <iframe>."
    )
