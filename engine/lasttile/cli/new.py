"""`new`: a starter site, ready to serve and to publish."""

import base64
import hashlib
import io
import json
import os
import shlex
import zipfile
from argparse import Namespace
from importlib.metadata import distribution
from pathlib import Path

from lasttile.authoring.files import write_whole
from lasttile.authoring.imports import SOURCE_ROOT
from lasttile.cli.errors import BadInputError
from lasttile.site.schema import lesson_schema

_STARTER = Path(__file__).parents[1] / "site/starter"
_COPIED = ("docs/index.md", "lessons/first.yml", ".github/workflows/pages.yml", "mkdocs.yml")
_REQUIREMENTS = """\
# Last Tile is not on PyPI, so this site keeps its own copy. Never ask pip for it by name.
./{wheel}
"""
_TAG = "py3-none-any"
_WHEEL = f"Wheel-Version: 1.0\nGenerator: lasttile\nRoot-Is-Purelib: true\nTag: {_TAG}\n"
_FROM_THE_INSTALLED = ("METADATA", "entry_points.txt", "licenses/LICENSE")


def new(options: Namespace) -> int:
    folder = Path(options.folder)
    if folder.is_file():
        raise BadInputError(f"{folder} is a file; name a folder")
    if config := next(folder.glob("mkdocs.y*ml"), None):
        raise BadInputError(f"{config} is a site already; add lasttile to its plugins")
    for name, content in _starter_files().items():
        path = folder / name
        if os.path.lexists(path):
            print(f"kept   {path}{_still_to_do(name, content)}")
        else:
            write_whole(path, content)
            print(f"wrote  {path}")
    change_folder = "" if folder.samefile(".") else f"  cd {shlex.quote(str(folder))}\n"
    print(f"\nNow run:\n{change_folder}  lasttile serve")
    return 0


def _starter_files() -> dict[str, bytes]:
    """mkdocs.yml is last, so that a run that was cut short can be repeated."""
    wheel, packed = _own_wheel()
    return {
        ".gitignore": b"/site/\n/.venv/\n",
        f"vendor/{wheel}": packed,
        "requirements.txt": _REQUIREMENTS.format(wheel=f"vendor/{wheel}").encode(),
        "lesson.schema.json": (json.dumps(lesson_schema(), indent=2) + "\n").encode(),
        **{name: (_STARTER / Path(name).name).read_bytes() for name in _COPIED},
    }


def _still_to_do(name: str, content: bytes) -> str:
    """The line that a kept file needs."""
    is_needed = name in ("requirements.txt", "docs/index.md")
    return f"; add the line `{content.decode().splitlines()[-1]}` to it" if is_needed else ""


def _own_wheel() -> tuple[str, bytes]:
    """The running package, by name and content, for a host that has nowhere else to get it.

    It leaves out the project's own pages and lessons.
    """
    installed = distribution("lasttile")
    stem = f"lasttile-{installed.version}"
    info = f"{stem}.dist-info"
    files = {
        path.relative_to(SOURCE_ROOT).as_posix(): path.read_bytes()
        for path in sorted((SOURCE_ROOT / "lasttile").rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
    for name in _FROM_THE_INSTALLED:
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{info}/WHEEL"] = _WHEEL.encode()
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return f"{stem}-{_TAG}.whl", packed.getvalue()


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
