"""Finds and loads lesson files."""

import os
from collections.abc import Callable
from pathlib import Path

from lasttile.authoring.cache import Proved, cached
from lasttile.authoring.errors import suggestion
from lasttile.authoring.feature import UsageError
from lasttile.authoring.files import faults_of, read_text, shown

SUFFIXES = (".yml", ".yaml")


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
