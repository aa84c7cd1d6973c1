"""`new`: a starter site, ready to serve and to publish."""

import json
import os
import shlex
from argparse import Namespace
from pathlib import Path

from lasttile.authoring.files import write_whole
from lasttile.cli.errors import BadInputError

_STARTER = Path(__file__).parents[1] / "site/starter"
_COPIED = ("docs/index.md", "lessons/first.yml", ".github/workflows/pages.yml", "mkdocs.yml")
_REQUIREMENTS = """\
# Last Tile is not on PyPI, so this site keeps its own copy. Never ask pip for it by name.
./{wheel}
"""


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
    from lasttile.site.schema import lesson_schema
    from lasttile.site.wheel import own_wheel

    wheel, packed = own_wheel()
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
