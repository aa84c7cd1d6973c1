"""A catalogue is accepted, refused and read as GNU msgfmt does."""

import gettext
import subprocess
from io import BytesIO

import pytest

from lasttile.authoring.errors import MalformedLessonError
from lasttile.cli.main import main
from lasttile.core.messages import HEADER
from lasttile.site.catalogues import SHIPPED, catalogue_files, load_language
from lasttile.site.translating import check_catalogues
from tests.support import msgfmt

RULE = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
UNDO = 'msgid "Undo"\nmsgstr "Pokaż mi ślad"\n'
ROWS = 'msgid "{count} row"\nmsgid_plural "{count} rows"\n'
FORMS = 'msgstr[0] "rząd"\nmsgstr[1] "rzędy"\nmsgstr[2] "rzędów"\n'


def po(body=UNDO, *headers, charset="UTF-8", saved_as=None):
    """The body starts at line 6, if there are no more headers."""
    lines = [*headers, f"Content-Type: text/plain; charset={charset}", f"Plural-Forms: {RULE}"]
    text = 'msgid ""\nmsgstr ""\n' + "".join(f'"{line}\\n"\n' for line in lines) + "\n" + body
    return text.encode(saved_as or charset)


def undo(text, **how):
    return po(f'msgid "Undo"\nmsgstr "{text}"\n', **how)


VALID = {
    "plain": po(UNDO + ROWS + FORMS),
    "crlf": po().replace(b"\n", b"\r\n"),
    "no last line end": po().rstrip(),
    "latin-2": po("# Żółw\n" + UNDO, "Last-Translator: Łukasz", charset="ISO-8859-2"),
    "windows-1251": undo("Назад", charset="CP1251"),
    "shift-jis, with a backslash's byte in a letter": undo("表示ソ", charset="SHIFT_JIS"),
    "a wrapped charset": po(charset="ISO-8859-2").replace(b"; charset", b'; "\n"charset'),
    "a charset in a comment": b'# "Content-Type: text/plain; charset=KOI8-R"\n' + po(),
    "seconds": po(UNDO, "PO-Revision-Date: 2024-03-01 10:20:30+0100"),
    "an iso date": po(UNDO, "POT-Creation-Date: 2024-03-01T10:20:30.123Z"),
    "a date in words": po(UNDO, "PO-Revision-Date: Fri Mar 1 2024", "POT-Creation-Date: "),
    "a template's date": po(UNDO, "PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE"),
    "a language in words": po(UNDO, "Language: Polish (Poland)", "X-Generator: Poedit 3.4"),
    "a fuzzy header": b"#, fuzzy\n" + po(),
    "previous": po('#, fuzzy\n#| msgid "Re"\nmsgid "Redo"\nmsgstr "x"\n\n' + UNDO),
    "obsolete": po(UNDO + '\n#, fuzzy\n#~| msgid "A"\n#~ msgid ""\n#~ "B"\n#~ msgstr "b"\n#~\n'),
    "a context after": po(UNDO + 'msgctxt "menu"\nmsgid "Undo"\nmsgstr "Inne"\n'),
    "a context before": po('msgctxt "menu"\nmsgid "Undo"\nmsgstr "Inne"\n' + UNDO),
    "octal": undo(r"Poka\305\274 \101"),
    "octal in latin-2": undo(r"Poka\277", charset="ISO-8859-2"),
    "octal in two strings": undo('Poka\\305"\n"\\274'),
    "hexadecimal": undo(r"Poka\xc5\xbc!"),
    "escapes": undo(r"a\t\"b\"\n\\101 #c \\"),
    "a line separator": undo("a\u2028b\x85c"),
    "one line": po('msgid "Un" "do" msgstr "Cofnij" # why\n'),
    "tabs and no spaces": po('  msgid\t"Undo"\nmsgstr"Cofnij"\n'),
    "a keyword alone": po('msgid\n"Undo"\n\nmsgstr\n"Cofnij"\n'),
    "spaces in an index": po(ROWS + FORMS.replace("[1]", " [ 1 ]")),
    "a rule of dashes": po("#-------\n#: a.py:1 b.py\n#. Note\n" + UNDO),
}
# With the line that is named.
INVALID = {
    "repeated": (po(UNDO + 'msgid "Undo"\nmsgstr "Inne"\n'), 8),
    "repeated exactly": (po(UNDO + UNDO), 8),
    "two headers": (po() + po(""), 8),
    "not its charset": (po(saved_as="cp1250"), 7),
    "not ascii": (po(charset="ASCII", saved_as="utf-8"), 7),
    "an unknown escape": (undo(r"a\qb"), 7),
    "a bare quote": (undo('a "b" c'), 7),
    "an open string": (po('msgid "Undo"\nmsgstr "a\n'), 7),
    "curly quotes": (po('msgid "Undo"\nmsgstr “a”\n'), 7),
    "no msgstr": (po('msgid "Redo"\n\n' + UNDO), 6),
    "no msgid": (po(UNDO + 'msgstr "Inne"\n'), 8),
    "no string": (po('msgid "Undo"\nmsgstr\n'), 7),
    "a comment inside": (po('msgid "Undo"\n# why\nmsgstr "a"\n'), 6),
    "an index with no plural": (po('msgid "Undo"\nmsgstr[0] "a"\n'), 7),
    "a plural with no index": (po(ROWS + 'msgstr "a"\n'), 8),
    "a repeated index": (po(ROWS + FORMS.replace("[1]", "[0]")), 9),
    "half obsolete": (po('#~ msgid "Undo"\nmsgstr "a"\n'), 7),
    "a line end at the end": (undo(r"a\n"), 6),
    "a merge conflict": (po("<<<<<<< HEAD\n" + UNDO), 6),
}


def judged(path):
    """What msgfmt compiles, in the form of our tables, or None if it refuses the file."""
    if not msgfmt.find():
        pytest.skip("no msgfmt: run `python -m tests.support.msgfmt`")
    compiled = path.with_suffix(".mo")
    if subprocess.run([msgfmt.find(), "-o", compiled, path], capture_output=True).returncode:
        return None
    # Python's reader takes only UTF-8 in a header.
    theirs = gettext.GNUTranslations(BytesIO(compiled.read_bytes().replace(b"\xa3uk", b"Luk")))
    found = {"Undo": theirs.gettext("Undo"), "Redo": theirs.gettext("Redo")}
    found = {key: text for key, text in found.items() if key != text}
    rows = [theirs.ngettext("{count} row", "", count) for count in (1, 2, 5)]
    return found | ({"{count} row|{count} rows": rows} if rows[1] else {})


def ours(path):
    return {k: v for k, v in load_language("pl", path.parent).catalogue.items() if k != HEADER}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "pl.po"


@pytest.mark.parametrize("data", VALID.values(), ids=VALID)
def test_a_valid_catalogue_says_the_same_before_and_after_translate(path, data):
    path.write_bytes(data)
    expected = judged(path)
    assert expected
    assert ours(path) == expected
    assert main(["translate", "--dir", str(path.parent)]) == 0
    assert (judged(path), ours(path)) == (expected, expected)


@pytest.mark.parametrize(("data", "line"), INVALID.values(), ids=INVALID)
def test_an_invalid_catalogue_is_refused_at_its_line(path, data, line):
    path.write_bytes(data)
    assert judged(path) is None
    with pytest.raises(MalformedLessonError, match=rf"pl\.po:{line}: "):
        ours(path)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (po(charset="ISO-8859-2", saved_as="utf-8"), "3: the file is in UTF-8, but it declares"),
        (po(charset="Polish", saved_as="cp1250"), "3: there is no charset Polish"),
        (UNDO.encode("cp1250"), "2: this is not UTF-8"),
    ],
)
def test_what_msgfmt_would_garble_is_refused_and_left_alone(path, capsys, data, cause):
    path.write_bytes(data)
    assert main(["translate", "--dir", str(path.parent)]) == 2
    assert (cause in capsys.readouterr().err, path.read_bytes()) == (True, data)


def test_a_message_that_comes_back_gets_its_old_translation(path):
    path.write_bytes(po('msgid "Undo"\nmsgstr ""\n\n#~ msgid "Undo"\n#~ msgstr "Cofnij"\n'))
    assert main(["translate", "--dir", str(path.parent)]) == 0
    assert judged(path) == {"Undo": "Cofnij"}


def test_a_context_is_pointed_out(path):
    path.write_bytes(VALID["a context after"])
    [note] = check_catalogues(path.parent)
    assert "pl.po:9: no board uses a msgctxt" in note


@pytest.mark.parametrize("shipped", catalogue_files(SHIPPED), ids=lambda path: path.stem)
def test_msgfmt_accepts_the_shipped_catalogues(path, shipped):
    path.write_bytes(shipped.read_bytes())
    assert judged(path)
