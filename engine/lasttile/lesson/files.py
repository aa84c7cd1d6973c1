"""Reads a user's text file, however their editor saved it."""

from __future__ import annotations

import codecs
from pathlib import Path
from typing import BinaryIO

from lasttile.same.text import MAX_TEXT

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


class UnreadableFileError(Exception):
    pass


def read_text(path: Path) -> str:
    if path.is_dir():
        raise UnreadableFileError("this is a folder, not a file")
    try:
        with path.open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        raise UnreadableFileError(f"cannot read the file: {error.strerror}") from None


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(MAX_TEXT + 1)
    if len(data) > MAX_TEXT:
        raise UnreadableFileError("the file is over the limit of 1 MB")
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise UnreadableFileError("this is not a text file; save it as UTF-8 text or as CSV")


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data:
        high_bytes_first = data[::2].count(0) > data[1::2].count(0)
        return ["utf-16-be" if high_bytes_first else "utf-16-le"]
    return ["utf-8", "cp1252"]
