"""Reads a user's text files, and writes a file whole or not at all."""

import codecs
import errno
import io
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from lasttile.authoring.errors import LessonError, MalformedLessonError

_MAX_BYTES = 1024 * 1024
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_HOW_TO_SAVE = "in your editor, use Save As and choose the encoding UTF-8"


def shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


@contextmanager
def faults_of(path: Path) -> Iterator[None]:
    """Puts this file's name on the faults that are raised."""
    try:
        yield
    except LessonError as error:
        for fault in error.faults:
            fault.file = shown(path)
        raise


def read_text(path: Path) -> str:
    return decode(read_bytes(path), shown(path))


def read_stream(stream: BinaryIO, name: str = "-") -> str:
    return decode(_limited(stream, name), name)


def read_bytes(path: Path) -> bytes:
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a very long name)
        raise MalformedLessonError(1, "this is a folder, not a file", shown(path))
    try:
        with path.open("rb") as stream:
            return _limited(stream, shown(path))
    except OSError as error:
        cause = f"cannot read the file: {error.strerror}"
        raise MalformedLessonError(1, cause, shown(path)) from None


def _limited(stream: BinaryIO, name: str) -> bytes:
    data = stream.read(_MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        raise MalformedLessonError(1, "the file is over the limit of 1 MB", name)
    return data


def decode(data: bytes, name: str, allow_utf16: bool = True) -> str:
    """UTF-8, or UTF-16 that starts with its mark. Line ends become line feeds."""
    encoding = "utf-16" if allow_utf16 and data.startswith(_UTF16_MARKS) else "utf-8-sig"
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding).read()
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding)
        line = io.StringIO(before, newline=None).read().count("\n") + 1
        cause = f"this is not UTF-8 text (byte {error.object[error.start]:#04x}); {_HOW_TO_SAVE}"
        raise MalformedLessonError(line, cause, name) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise MalformedLessonError(
            line, f"this is not UTF-8 text (byte 0x00); {_HOW_TO_SAVE}", name
        )
    return text


def write_whole(path: Path, content: bytes | str) -> None:
    """If the disk fills or the run is stopped, the file is left as it was."""
    data = content.encode() if isinstance(content, str) else content
    if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
        path.write_bytes(data)
        return
    target = path.resolve()  # so that a link stays a link
    draft = target.with_name(f".lasttile-{secrets.token_hex(8)}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            if not os.access(target, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, shown(path)) from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()
