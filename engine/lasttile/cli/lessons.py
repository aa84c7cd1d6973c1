"""An author's commands that build nothing: `check`, `schema` and `translate`."""

import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from lasttile.authoring.cache import lesson_files
from lasttile.authoring.errors import LessonError, MalformedLessonError
from lasttile.authoring.files import shown
from lasttile.authoring.languages import CODE, normal_code
from lasttile.cli.errors import BAD_INPUT, FAILED, BadInputError
from lasttile.cli.game import config_of, mkdocs_messages, plugin_of, read_config
from lasttile.site.catalogues import catalogue_files
from lasttile.site.check import check_file, check_page, site_pages
from lasttile.site.lessons import check_lessons
from lasttile.site.schema import lesson_schema
from lasttile.site.translating import update_catalogue

# A file, how many lessons it holds, and its faults.
Checked = tuple[str, int, list[LessonError]]


def check(options: Namespace) -> int:
    count = 0
    errors: list[LessonError] = []
    said: set[str] = set()  # a page repeats the faults of a file that it shows
    with mkdocs_messages():
        for file, lessons, raised in _checked(list(map(Path, options.paths))):
            faults = [fault for error in raised for fault in error.faults]
            count += lessons
            errors += faults
            for error in map(str, raised):
                if error not in said:
                    print(error, file=sys.stderr)
                said.add(error)
            if options.json and (lessons or faults):
                listed = [{"line": fault.line, "cause": fault.cause} for fault in faults]
                print(json.dumps({"file": file, "ok": not faults, "errors": listed}), flush=True)
    if any(isinstance(error, MalformedLessonError) for error in errors):
        return BAD_INPUT
    if not errors and not options.json:
        proved = "1 lesson proved." if count == 1 else f"{count} lessons proved."
        print(proved if count else "The pages have no faults.")
    return FAILED if errors else 0


def _checked(paths: list[Path]) -> Iterator[Checked]:
    """A site's folder stands for all that it would build. With no paths, the nearest site does."""
    sites = {path: file for path in paths if (file := _config_named(path))}
    for config_file in sites.values():
        yield from _checked_in(config_file, [])
    if (others := [path for path in paths if path not in sites]) or not paths:
        yield from _checked_in(config_of(Path.cwd()), others)


def _config_named(path: Path) -> Path | None:
    file = path if path.name == "mkdocs.yml" else path / "mkdocs.yml"
    return file.absolute() if os.path.isfile(file) else None  # noqa: PTH113 (as in `config_of`)


def _checked_in(config_file: Path | None, paths: list[Path]) -> Iterator[Checked]:
    files = [file for path in paths for file in _files_at(path)]
    named = [file for file in files if file.suffix == ".md"]
    pages: dict[str, str] = {}
    folder, config = Path("lessons"), None
    if (named or not paths) and config_file:
        config = read_config(config_file)
        if "lasttile" in config.plugins:
            folder = plugin_of(config).lessons_folder(config)
    if not paths:
        files = [Path(shown(file)) for file in lesson_files(folder)]
        pages = site_pages(config, folder) if config else {}
    if not files and not pages:
        raise BadInputError(f"there are no lessons in {shown(folder)}; name the files to check")
    for file in files:
        if file.suffix != ".md":
            report = check_lessons([file])
            for note in report.notes:
                print(note, file=sys.stderr)
            yield str(file), 1, report.errors
    for file in named:
        yield str(file), *check_file(file, folder, config)
    for name, text in pages.items():
        yield name, *check_page(name, text, folder, config)


def _files_at(path: Path) -> list[Path]:
    if not path.exists():
        raise BadInputError(f"{path}: there is no such file or folder")
    if not path.is_dir():
        return [path]
    if site := min(path.rglob("mkdocs.yml"), default=None):
        raise BadInputError(f"{path}: this folder holds a whole site; name {site.parent} itself")
    if not (found := lesson_files(path) + sorted(path.rglob("*.md"))):
        raise BadInputError(f"{path}: this folder holds no .yml lesson files and no pages")
    return found


def schema(options: Namespace) -> int:
    print(json.dumps(lesson_schema(), indent=2))
    return 0


def translate(options: Namespace) -> int:
    folder = Path(options.dir)
    found = {normal_code(path.stem): path for path in catalogue_files(folder)}
    for code in options.languages:
        if not re.fullmatch(CODE, code):
            raise BadInputError(f"{code!r} is not a language code such as de or pt-BR")
    named = [found.get(normal_code(code), folder / f"{code}.po") for code in options.languages]
    if not named and not found:
        raise BadInputError(f"{folder} holds no catalogue; name a language to start one")
    for path in named or found.values():
        done, total = update_catalogue(path)
        print(f"{path}: {done} of {total} messages translated")
    return 0
