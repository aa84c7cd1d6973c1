"""Lets a command delete or overwrite only the files that it wrote itself.

Each command keeps a record in its folder, with a digest of each file's name and content. The
record may be published with the site, so it holds no names.
"""

import hashlib
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from lasttile.authoring.files import shown, write_whole
from lasttile.site.assets import FOLDER, SERVICE_WORKER

EMBED_SIGN = b'<meta name="generator" content="lasttile embed">'
OUR_ASSET = re.compile(
    rf"{FOLDER}/(NOTICES\.txt|[\w-]+\.[0-9a-f]{{10}}\.\w+"
    r"|(pyscript|micropython|pyodide)-[\d.-]+/[^/]+)"
)

_HEADING = "Last Tile output 1"
_FILE_MANAGERS_OWN = (".DS_Store", "Thumbs.db", "desktop.ini")
_BOOT_SCRIPT = re.compile(rf'<script src="[^"]*{FOLDER}/boot\.[0-9a-f]{{10}}\.js"'.encode())
_MADE_BY_THE_BUILDER = re.compile(
    rf"{SERVICE_WORKER}|sitemap\.xml(\.gz)?|search\.json|objects\.inv"
    r"|search/(search_index\.json|(lunr.*|main|worker|tinyseg)\.js)"
    r"|assets/(javascripts|stylesheets)/(LICENSE|.*\.[0-9a-f]{8}\.min\.(js|css)(\.map)?)"
)


@dataclass(frozen=True)
class Output:
    """`command` replaces these `parts` of the folder, or with none, all but its top dot files.

    A folder that has no record may still be an earlier run's. There, `is_recognised` is asked
    about each file, by its path in the folder.
    """

    folder: Path
    command: str
    is_recognised: Callable[[str], bool]
    parts: tuple[str, ...] = ()

    @property
    def record_file(self) -> Path:
        return self.folder / f".lasttile-{self.command}"

    def check(self) -> None:
        if self.folder.is_file():
            raise PluginError(f"{shown(self.folder)} is a file; name a folder")
        if self.record_file.is_file():
            recorded = set(self.record_file.read_bytes().split())
            others = [name for name in self._names() if self._digest(name) not in recorded]
        else:
            others = [name for name in self._names() if not self._is_left_over(name)]
        if others:
            listed = ", ".join(others[:5])
            if len(others) > 5:
                listed += f" and {len(others) - 5} more"
            advice = "Name a new or empty folder, or move them out"
            if self.command == "build":
                advice += "; to publish a file, such as CNAME, keep it among the pages"
            raise PluginError(
                f"{shown(self.folder)} holds other files, which `lasttile {self.command}` did not"
                f" write and would delete, so it was left as it is: {listed}. {advice}."
            )

    def record(self) -> None:
        """Call this only after `check` has passed."""
        if self.folder.is_dir():
            lines = [_HEADING.encode(), *sorted(map(self._digest, self._names())), b""]
            write_whole(self.record_file, b"\n".join(lines))

    @contextmanager
    def rewritten(self) -> Iterator[None]:
        """A run that fails is recorded too, so that the next one accepts what it left."""
        self.check()
        try:
            yield
        finally:
            self.record()

    def _names(self) -> list[str]:
        tops = [self.folder / part for part in self.parts] or self.folder.glob("[!.]*")
        files = (file for top in tops if os.path.lexists(top) for file in _files_at(top))
        kept = (file for file in files if file.name not in _FILE_MANAGERS_OWN)
        return sorted(file.relative_to(self.folder).as_posix() for file in kept)

    def _is_left_over(self, name: str) -> bool:
        return _is_plain_file(self.folder / name) and self.is_recognised(name)

    def _digest(self, name: str) -> bytes:
        file = self.folder / name
        content = file.read_bytes() if _is_plain_file(file) else b"\0not a plain file"
        return hashlib.sha256(os.fsencode(name) + b"\0" + content).hexdigest()[:20].encode()


def _is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _files_at(path: Path) -> Iterator[Path]:
    """It follows no link, and raises where it cannot look."""
    if path.is_dir() and not path.is_symlink():
        for entry in path.iterdir():
            yield from _files_at(entry)
    else:
        yield path


def site_output(config: MkDocsConfig) -> Output:
    site = Path(config.site_dir)
    sources = [config.docs_dir, *config.theme.dirs]
    is_a_build = (site / "sitemap.xml").is_file() and any(site.glob(f"{FOLDER}/boot.*.js"))

    def is_recognised(name: str) -> bool:
        if not is_a_build:
            return False
        if OUR_ASSET.fullmatch(name) or _MADE_BY_THE_BUILDER.fullmatch(name):
            return True
        if name.endswith(".html") and not Path(config.docs_dir, name).is_file():
            page = (site / name).read_bytes()
            return bool(_BOOT_SCRIPT.search(page)) and EMBED_SIGN not in page
        return any(Path(source, name).is_file() for source in sources)

    return Output(site, "build", is_recognised)
