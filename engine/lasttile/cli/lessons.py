"""`check`: proves lessons without building the site."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from pathlib import Path

from lasttile.cli.errors import BAD_INPUT, FAILED, BadInputError
from lasttile.lesson.errors import LessonError, MalformedLessonError
from lasttile.lesson.library import check_lessons, lesson_files
from lasttile.view.words import counted


def check(options: Namespace) -> int:
    paths = [path for name in options.paths or ["lessons"] for path in _lessons_at(Path(name))]
    errors: list[LessonError] = []
    for path in paths:
        report = check_lessons([path])
        errors += report.errors
        for message in [*report.errors, *report.notes]:
            print(message, file=sys.stderr)
        if options.json:
            fault = [{"line": error.line, "cause": error.cause} for error in report.errors]
            print(json.dumps({"file": str(path), "ok": not fault, "errors": fault}), flush=True)
    if any(isinstance(error, MalformedLessonError) for error in errors):
        return BAD_INPUT
    if not errors and not options.json:
        print(f"{counted(len(paths), 'lesson')} proved.")
    return FAILED if errors else 0


def _lessons_at(path: Path) -> list[Path]:
    if not path.exists():
        raise BadInputError(f"{path}: there is no such file or folder")
    found = lesson_files(path) if path.is_dir() else [path]
    if not found:
        raise BadInputError(f"{path}: this folder holds no .yml lesson files")
    return found


def schema(options: Namespace) -> int:
    from lasttile.lesson.schema import lesson_schema

    print(json.dumps(lesson_schema(), indent=2))
    return 0
