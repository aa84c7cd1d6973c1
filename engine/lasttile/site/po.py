"""Reads a PO file's bytes into a Babel catalogue, as GNU msgfmt would read them.

Babel's parser takes one plain spelling on trust. So the file is first cut into statements, which
are checked, and which Babel then gets in that spelling.
"""

import codecs
import re
from dataclasses import dataclass, field

from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, PoFileParser, escape

from lasttile.authoring.errors import MalformedLessonError
from lasttile.authoring.files import decode
from lasttile.authoring.languages import CODE

_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_CHARSET = re.compile(rb'(?m)^[^#\n]*(?:"|\\n)Content-Type:[^\\\n]*charset=([\w.:-]+)')
_TOKEN = re.compile(
    r'\s*(?:"(?P<string>(?:[^"\\]|\\.)*)"|(?P<comment>#.*)'
    r"|(?P<keyword>msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*[0-9]{1,3}\s*\])?))"
)
_ESCAPE = re.compile(r"(\\(?:[0-7]{1,3}|x[0-9a-fA-F]{1,2}|.))")
_LETTERS = dict(zip('abfnrtv"\\', '\a\b\f\n\r\t\v"\\', strict=True))
_DATE = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d)(?::\d\d)? ?([+-]\d{4})?")
_HOW_TO_WRITE = 'write msgid "…" or msgstr "…", with \\" for a quote inside the text'


@dataclass
class _Statement:
    """A keyword with its strings, or a comment."""

    line: int
    keyword: str
    is_obsolete: bool = False
    strings: list[str] = field(default_factory=list)


def read_po(data: bytes, catalog: Catalog) -> None:
    text, charset = _decoded(data)
    statements = _statements(text)
    _check_order(statements)
    lines = _plain_lines(statements, charset)
    parser = PoFileParser(catalog, abort_invalid=True)
    try:
        parser.parse(lines)
    except PoFileError as error:
        cause = f"not a valid catalogue: {str(error).rpartition(' on ')[0]}"
        raise MalformedLessonError(statements[error.lineno].line, cause) from None
    except ValueError as error:
        cause = f"not a valid catalogue: {error}"
        raise MalformedLessonError(statements[parser.offset].line, cause) from None
    for message in catalog:
        if message.lineno:
            message.lineno = statements[message.lineno - 1].line


def _decoded(data: bytes) -> tuple[str, str]:
    """The text and its charset: the one that the header declares, or else UTF-8."""
    declared = _CHARSET.search(re.sub(rb'"\s*\n\s*"', b"", data))
    charset = declared[1].decode() if declared else "utf-8"
    try:
        if data.startswith(_MARKS) or charset.upper() in ("UTF-8", "UTF8", "CHARSET"):
            return decode(data, ""), "utf-8"
        text = data.decode(charset)
    except UnicodeDecodeError as error:
        line, cause = data.count(b"\n", 0, error.start) + 1, f"this is not {charset} text"
    except (LookupError, UnicodeError):
        line, cause = _line_of_charset(data), f"there is no charset {charset}"
    else:
        if data.isascii() or data.decode("utf-8", "ignore").encode() != data:
            return re.sub(r"\r\n?", "\n", text), charset
        line, cause = _line_of_charset(data), f"the file is in UTF-8, but it declares {charset}"
    raise MalformedLessonError(line, f"{cause}; save it as UTF-8, with charset=UTF-8 in its header")


def _line_of_charset(data: bytes) -> int:
    return data.partition(b"charset=")[0].count(b"\n") + 1


def _statements(text: str) -> list[_Statement]:
    statements: list[_Statement] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith(("#|", "#~|")):  # what an entry's msgid used to be
            continue
        is_obsolete = line.startswith("#~")
        at = 2 if is_obsolete else 0
        while at < len(line):
            if not (token := _TOKEN.match(line, at)):
                raise MalformedLessonError(number, _HOW_TO_WRITE)
            at = token.end()
            if token["comment"]:
                statements.append(_Statement(number, token["comment"]))
            elif token["keyword"]:
                statements.append(_Statement(number, "".join(token[0].split()), is_obsolete))
            elif statements and statements[-1].keyword.startswith("msg"):
                if statements[-1].is_obsolete != is_obsolete:
                    raise MalformedLessonError(
                        number, "put #~ before all of an entry's lines, or none"
                    )
                statements[-1].strings.append(token["string"])
            else:
                raise MalformedLessonError(number, _HOW_TO_WRITE)
    return statements


def _check_order(statements: list[_Statement]) -> None:
    between_entries = ["msgid", "msgctxt", "#"]
    allowed, last = between_entries, _Statement(1, "#")
    for each in [*statements, _Statement(0, "#")]:
        keyword = "#" if each.keyword.startswith("#") else each.keyword
        if keyword not in allowed:
            line = last.line if keyword in between_entries else each.line
            raise MalformedLessonError(line, f"not a valid catalogue: missing {allowed[0]}")
        if keyword != "#" and not each.strings:
            raise MalformedLessonError(each.line, _HOW_TO_WRITE)
        if keyword not in between_entries and each.is_obsolete != last.is_obsolete:
            raise MalformedLessonError(each.line, "put #~ before all of an entry's lines, or none")
        if keyword.startswith("msgstr["):
            allowed = [f"msgstr[{int(keyword[7:-1]) + 1}]", *between_entries]
        else:
            allowed = {
                "msgctxt": ["msgid"],
                "msgid": ["msgstr", "msgid_plural"],
                "msgid_plural": ["msgstr[0]"],
            }.get(keyword, between_entries)
        last = each


def _plain_lines(statements: list[_Statement], charset: str) -> list[str]:
    """One for each statement."""
    lines = []
    seen: dict[tuple[str | None, str], int] = {}
    context, is_header = None, False
    for each in statements:
        if each.keyword.startswith("#"):
            lines.append(re.sub(r"^#(?=[-~])", "# ", each.keyword))  # which Babel would act on
            continue
        text = _unescaped(each, charset)
        if each.keyword == "msgctxt":
            context = text
        elif each.keyword == "msgid":
            key, context = (context, text), None
            is_header = key == (None, "")
            if not each.is_obsolete:
                if key in seen:
                    cause = f"{text[:60]!r} is translated at line {seen[key]} too; keep one"
                    raise MalformedLessonError(each.line, cause)
                seen[key] = each.line
        elif is_header:
            text = "".join(map(_plain_header, text.split("\n")))
        prefix = "#~ " if each.is_obsolete else ""
        lines.append(f"{prefix}{each.keyword} {escape(text)}")
    return lines


def _unescaped(statement: _Statement, charset: str) -> str:
    """An octal or hexadecimal escape is one byte, in the file's charset."""
    data = bytearray()
    for string in statement.strings:
        for part in filter(None, _ESCAPE.split(string)):
            try:
                if not part.startswith("\\"):
                    data += part.encode(charset)
                elif part[1] in _LETTERS:
                    data += _LETTERS[part[1]].encode()
                else:
                    data.append(int(part[2:], 16) if part[1] == "x" else int(part[1:], 8))
            except ValueError:
                cause = f"{part[:4]} is not an escape; write \\\\ for a backslash"
                raise MalformedLessonError(statement.line, cause) from None
    try:
        return data.decode(charset)
    except UnicodeDecodeError:
        raise MalformedLessonError(
            statement.line, f"these escapes do not spell {charset} text"
        ) from None


def _plain_header(line: str) -> str:
    """Babel fails on a date or a language in a form that it does not know. No page needs them."""
    name, colon, value = map(str.strip, line.partition(":"))
    if name.lower() in ("pot-creation-date", "po-revision-date"):
        date = _DATE.match(value)
        return f"{name}: {date[1]} {date[2]}{date[3] or ''}\n" if date else ""
    if not colon or " " in name or (name.lower() == "language" and not re.fullmatch(CODE, value)):
        return ""
    return f"{name}: {value}\n"
