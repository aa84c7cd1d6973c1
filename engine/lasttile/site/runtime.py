"""Fetches the pinned Python runtimes through npm, once, into a cache outside the checkout."""

import base64
import hashlib
import logging
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

from lasttile.authoring.cache import cache_root

log = logging.getLogger("mkdocs.plugins.lasttile")

FETCH_SECONDS = 600


class RuntimeFetchError(Exception):
    pass


@dataclass(frozen=True)
class Package:
    short_name: str
    name: str
    version: str
    integrity: str
    served: tuple[str, ...]  # patterns; the files are served side by side, without their folders

    @property
    def folder(self) -> str:
        return f"{self.short_name}-{self.version}"

    @property
    def spec(self) -> str:
        return f"{self.name}@{self.version}"


PYSCRIPT = Package(
    "pyscript",
    "@pyscript/core",
    "0.7.31",
    "sha512-GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
    ("LICENSE", "dist/*.js", "dist/*.css", "src/3rd-party-licenses/*"),
)
# The rest of its files are plugins and tools that are never asked for.
PYSCRIPT_LOADS = ("core.js", "core-*.js", "error-*.js")
MICROPYTHON = Package(
    "micropython",
    "@micropython/micropython-webassembly-pyscript",
    "1.28.0-6",
    "sha512-eRJw+jOhFPoEClHRI8RmzIBjORpOhVdDFcdrNYHUc0U+EwchuD5cYIfmgvj3RWim7vBnjBK8mYxMBBVduOo8Lw==",
    ("micropython.mjs", "micropython.wasm"),
)
PYODIDE = Package(
    "pyodide",
    "pyodide",
    "314.0.8",
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
    ("pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json", "python_stdlib.zip"),
)
# A site has its own library and lock file in place of the rest.
PYODIDE_LOADS = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def ensure(package: Package) -> Path:
    """The folder that holds this package's files, fetching it if it is missing or damaged."""
    # The name covers the choice of files too, so that a changed choice is fetched again.
    choice = hashlib.sha256(repr((package.integrity, package.served)).encode()).hexdigest()[:8]
    try:
        return kept(f"{package.folder}-{choice}-", lambda target: _fetch(package, target))
    except OSError as error:
        raise RuntimeFetchError(
            f"cannot store {package.spec} in {cache_root().absolute()}: {error.strerror}."
            " Set LASTTILE_CACHE to a folder that you can write to."
        ) from error


def kept(stem: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder of that name. If it is missing or damaged, `fill` is given a new one."""
    cache = cache_root().absolute()
    for folder in cache.glob(f"{stem}*"):
        if folder.name == stem + _digest(folder):
            return folder
        log.info("The cached %s is damaged", folder)
        shutil.rmtree(folder)
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache, prefix="fetching-") as scratch:
        filled = Path(scratch) / "filled"
        filled.mkdir()
        fill(filled)
        folder = cache / (stem + _digest(filled))
        try:
            # One rename, so that the cache holds all of a folder or none of it.
            filled.rename(folder)
        except OSError:
            if not folder.is_dir():  # else another build got there first
                raise
    return folder


def _digest(folder: Path) -> str:
    """Of the files' names and contents. It ends the folder's name, so that damage shows."""
    files = [(path.name, hashlib.sha256(path.read_bytes()).digest()) for path in folder.iterdir()]
    return hashlib.sha256(repr(sorted(files)).encode()).hexdigest()[:12]


def _fetch(package: Package, target: Path) -> None:
    archive = _npm_pack(package, target.parent)
    _check_integrity(package, archive)
    _unpack(package, archive, target)


def _npm_pack(package: Package, scratch: Path) -> Path:
    npm = shutil.which("npm")
    if npm is None:
        raise RuntimeFetchError(
            "the first build fetches the browser's Python runtimes with npm, and npm was not"
            " found. It comes with Node.js: get that from https://nodejs.org/, or run"
            " `apt install npm`, `brew install node` or `winget install OpenJS.NodeJS.LTS`."
        )
    log.info("Fetching %s (first build only)", package.spec)
    command = [npm, "pack", package.spec, "--ignore-scripts", "--loglevel=error"]
    command += ["--pack-destination=.", "--dry-run=false"]  # whatever the user's .npmrc says
    try:
        done = subprocess.run(
            command, cwd=scratch, capture_output=True, errors="replace", timeout=FETCH_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise RuntimeFetchError(f"npm took too long to fetch {package.spec}.") from None
    archives = list(scratch.glob("*.tgz"))
    if done.returncode or not archives:
        said = "\n".join(done.stderr.strip().splitlines()[:4])
        need = "room on the disk" if "ENOSPC" in done.stderr else "a network"
        raise RuntimeFetchError(
            f"npm could not fetch {package.spec}; the first build needs {need}.\n{said}"
        )
    return archives[0]


def _check_integrity(package: Package, archive: Path) -> None:
    digest = base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode()
    if f"sha512-{digest}" != package.integrity:
        raise RuntimeFetchError(
            f"{package.spec} failed its integrity check, so it was thrown away:"
            f" expected {package.integrity}, got sha512-{digest}."
        )


def _unpack(package: Package, archive: Path, target: Path) -> None:
    with tarfile.open(archive) as tar:
        for member in tar:
            path = member.name.removeprefix("package/")
            wanted = member.isfile() and any(fnmatch(path, pattern) for pattern in package.served)
            if wanted and (source := tar.extractfile(member)):
                (target / PurePosixPath(path).name).write_bytes(source.read())
