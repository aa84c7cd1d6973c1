"""Compiles the solver, and as much of the standard library as it can reach, into two zips.

It runs on Pyodide, whose bytecode is not the build's, so it imports nothing of this package.
"""

import importlib
import marshal
import re
import sys
import zipfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

# The interpreter itself imports these, with no statement to find. Long division needs the first.
_UNANNOUNCED = ("_pylong", "encodings.ascii", "encodings.latin_1", "encodings.unicode_escape")
_LATE_IMPORT = re.compile(r"(?m)^ +(?:from ([\w.]+) import|import ([\w.]+))")
_FOR_SELF_TESTS = {"doctest"}
_NEVER_CHECKED = (1).to_bytes(4, "little")  # against a source, since none is sent


def write_zips(sources: Mapping[str, str], imported: Iterable[str], folder: str) -> None:
    """`imported` has every name outside the package that `sources` might import."""
    [library_path] = [path for path in sys.path if path.endswith(".zip")]
    with zipfile.ZipFile(library_path) as whole:
        library = {name: whole.read(name) for name in whole.namelist() if name.endswith(".py")}

    def path_of(name: str) -> str:
        file = getattr(sys.modules.get(name), "__file__", None) or ""
        return file.removeprefix(library_path + "/")

    _import_all([*imported, *_UNANNOUNCED])
    for name in imported:  # such as `heapq`, for a Counter's `most_common`
        found = _LATE_IMPORT.findall(library.get(path_of(name), b"").decode())
        _import_all({first or second for first, second in found} - _FOR_SELF_TESTS)
    reached = {path_of(name) for name in sys.modules} & library.keys()
    _write(Path(folder, "library.zip"), {path: library[path] for path in reached}, optimize=2)
    ours = {path: source.encode() for path, source in sources.items()}
    _write(Path(folder, "solver.zip"), ours, optimize=0)


def _import_all(names: Iterable[str]) -> None:
    for name in sorted(names):
        with suppress(ImportError, TypeError):  # it names no module, or a relative one
            importlib.import_module(name)


def _write(target: Path, sources: Mapping[str, bytes], optimize: int) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for path, source in sorted(sources.items()):
            code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
            content = MAGIC_NUMBER + _NEVER_CHECKED + source_hash(source) + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(path + "c"), content, zipfile.ZIP_DEFLATED, 9)
