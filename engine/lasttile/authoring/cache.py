"""Finds and loads lesson files. Proofs are kept on disk, so a rebuild solves only what changed."""

import functools
import gzip
import hashlib
import os
import pickle
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

import platformdirs

from lasttile.authoring.errors import suggestion
from lasttile.authoring.feature import UsageError
from lasttile.authoring.files import faults_of, read_text, shown, write_whole
from lasttile.authoring.imports import with_imports
from lasttile.authoring.languages import ENGLISH, translated, using_language

Proved = TypeVar("Proved")

_PROVER = "lasttile.site.lessons"  # the provers that it imports share their proofs
_KEPT_SECONDS = 14 * 24 * 3600
_settings: dict[str, str] = {}
SUFFIXES = (".yml", ".yaml")


def cache_root() -> Path:
    return Path(os.environ.get("LASTTILE_CACHE") or platformdirs.user_cache_dir("lasttile"))


def depends_on(name: str, value: str) -> None:
    """Name a setting of the site that changes what a text proves."""
    _settings[name] = value


def cached(text: str, prove: Callable[[str], Proved], stamp: str = "") -> Proved:
    """`prove(text)`. `stamp` stands for any other files that the proof rests on.

    A cache that cannot be read or written only costs time.
    """
    with using_language(ENGLISH):  # the cache serves every language, and a fault is told in English
        proved = cast(Proved, _cached(text, prove, repr(sorted(_settings.items())) + stamp))
    return translated(proved)


def cached_for_any_site(text: str, prove: Callable[[str], Proved]) -> Proved:
    """For a result that needs no translation, and rests on no setting."""
    return cast(Proved, _cached(text, prove, ""))


@functools.cache
def _cached(text: str, prove: Callable[[str], object], settings: str) -> object:
    folder = cache_root() / "lessons" / _code_digest(getattr(prove, "__module__", _PROVER))
    path = (
        folder / hashlib.sha256(f"{settings}\n{text}".encode("utf-8", "surrogatepass")).hexdigest()
    )
    with suppress(Exception):  # a damaged pickle can raise anything
        return pickle.loads(gzip.decompress(path.read_bytes()))
    proved = prove(text)
    with suppress(OSError):
        if not folder.is_dir():
            folder.mkdir(parents=True, exist_ok=True)
            _forget_old_engines(folder.parent)
        write_whole(path, gzip.compress(pickle.dumps(proved)))  # gzip, for its checksum
    return proved


@functools.cache
def _code_digest(module: str) -> str:
    """A proof holds only for the code that made it."""
    sources = sorted(with_imports([_PROVER, module]).items())
    return hashlib.sha256(repr(sources).encode()).hexdigest()[:16]


def _forget_old_engines(folder: Path) -> None:
    for other in folder.iterdir():
        if time.time() - other.stat().st_mtime > _KEPT_SECONDS:
            shutil.rmtree(other, ignore_errors=True)


def lesson_files(folder: Path) -> list[Path]:
    # A leading dot marks an editor's lock file.
    return sorted(path for path in folder.rglob("[!.]*") if path.suffix in SUFFIXES)


def lesson_path(folder: Path, name: str) -> Path:
    """A lesson's name is its path in the folder, without the suffix."""
    # Asked for by name, since listing the folder for each board makes a build quadratic.
    candidates = [folder / f"{name}{suffix}" for suffix in SUFFIXES]
    paths = list(filter(os.path.isfile, candidates))  # Path.is_file raises on a very long name
    if not paths or {"", ".", ".."} & set(name.split("/")):
        names = [path.relative_to(folder).with_suffix("") for path in lesson_files(folder)]
        missing = f"there is no lesson {name!r} in {shown(folder)}"
        raise UsageError(missing + suggestion(name, map(Path.as_posix, names)))
    if len(paths) > 1:
        raise UsageError(f"both {name}.yml and {name}.yaml exist; keep one")
    return paths[0]


def load(path: Path, prove: Callable[[str], Proved]) -> Proved:
    """The lesson in this file, from the cache or else from `prove`."""
    with faults_of(path):
        return cached(read_text(path), prove)
