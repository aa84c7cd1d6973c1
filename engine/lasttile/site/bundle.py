"""Packs the engine's own source files for the page."""

from __future__ import annotations

import gzip
import io
import tarfile
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
PORTABLE = ("same", "game", "view", "widget")

# Just enough for typed code to import on MicroPython, which never evaluates annotations.
SHIMS = {
    "__future__.py": "annotations = None\n",
    "typing.py": "TYPE_CHECKING = False\nTypeVar = lambda name: None\nGeneric = {None: object}\n",
}


def page_sources() -> dict[str, bytes]:
    """What MicroPython gets, by path."""
    paths = [PACKAGE / "__init__.py"]
    paths += [path for folder in PORTABLE for path in sorted((PACKAGE / folder).rglob("*.py"))]
    sources = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}
    return {name: text.encode() for name, text in SHIMS.items()} | sources


def pack(sources: dict[str, bytes]) -> bytes:
    """A .tar.gz with no dates in it, so that the same sources give the same bytes."""
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        folders = {parent.as_posix() for name in sources for parent in Path(name).parents} - {"."}
        for folder in sorted(folders):
            entry = tarfile.TarInfo(folder)
            entry.type = tarfile.DIRTYPE
            entry.mode = 0o755
            tar.addfile(entry)
        for name, content in sources.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    return gzip.compress(archive.getvalue(), mtime=0)
