"""Catalogues: how they are read, checked, layered and kept up to date."""

import gettext
import re

import pytest
from babel.messages.plurals import PLURALS, get_plural

from lasttile.authoring.errors import MalformedLessonError
from lasttile.authoring.languages import ENGLISH, using_language
from lasttile.cli.main import main
from lasttile.core.messages import _, ngettext, number, signed
from lasttile.site.catalogues import SHIPPED, catalogue_files, key_of, load_language, read_catalogue
from lasttile.site.translating import check_catalogues, source_messages
from tests.support.site import edit

ROWS = 'msgid "{count} row"\nmsgid_plural "{count} rows"\n'
SCORE = 'msgid "Score {score}"\n'


def header(plurals):
    return f'msgid ""\nmsgstr ""\n"Plural-Forms: {plurals}\\n"\n\n'


def forms(*texts):
    return "".join(f'msgstr[{at}] "{text}"\n' for at, text in enumerate(texts))


def rows(count):
    return ngettext("{count} row", "{count} rows", count)


def own(folder, code, text):
    (folder / f"{code}.po").write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_language(code, folder)


def test_the_shipped_catalogues():
    assert [path.stem for path in catalogue_files(SHIPPED)] == ["ar", "de", "es", "ja"]


@pytest.mark.parametrize("path", catalogue_files(SHIPPED), ids=lambda path: path.stem)
def test_a_shipped_catalogue_is_sound_labelled_and_whole(path):
    wanted = {key_of(message) for message in source_messages() if message.id}
    missing = wanted - load_language(path.stem).catalogue.keys()
    assert not missing, "run `make messages`, and translate these"
    catalog = read_catalogue(path)
    assert "Model-translated: no native speaker has checked it." in catalog.header_comment
    assert catalog.last_translator == "Model-translated"


@pytest.mark.parametrize("code", ["ar", "cs", "cy", "ga", "ja", "lv", "pl", "ru", "sl"])
def test_plurals_follow_the_language_as_gettext_would(tmp_path, code):
    assert code in PLURALS
    count, rule = get_plural(code)[:2]
    with using_language(own(tmp_path, code, ROWS + forms(*range(count)))):
        counts = [*range(320), 1001, 2011, 99_902]
        assert [int(rows(each)) for each in counts] == list(map(gettext.c2py(rule), counts))


@pytest.mark.parametrize(("code", "none"), [("fr", "one"), ("it", "many")])
def test_no_form_is_asked_for_millions(tmp_path, code, none):
    with using_language(own(tmp_path, code, ROWS + forms("one", "many"))):
        assert list(map(rows, (0, 1, 2))) == [none, "one", "many"]


def test_an_author_overrides_a_message_and_keeps_the_rest(tmp_path):
    own(tmp_path, "de", 'msgid "Undo"\nmsgstr "Hoppla"\n\nmsgid "Redo"\nmsgstr ""\n')
    regional = '#, fuzzy\nmsgid "Undo"\nmsgstr "?"\n\nmsgid "Score"\nmsgstr "Pünkt"\n'
    with using_language(own(tmp_path, "de_CH", regional)):
        assert [_("Undo"), _("Score"), _("Redo")] == ["Hoppla", "Pünkt", "Vorwärts"]
        assert (rows(1), rows(2), _("Not known")) == ("1 Zeile", "2 Zeilen", "Not known")
    assert _("Undo") == "Undo"


def test_catalogues_of_one_language_may_number_their_forms_differently(tmp_path):
    text = header("nplurals=3; plural=n==1 ? 2 : n==2 ? 1 : 0;") + ROWS + forms("x", "zwo", "eine")
    with using_language(own(tmp_path, "de", text)):
        assert list(map(rows, (1, 2, 3))) == ["eine", "zwo", "x"]
        moves = [ngettext("{count} move", "{count} moves", count) for count in (1, 2, 3)]
        assert moves == ["1 Zug", "2 Züge", "3 Züge"]


def test_numbers_suit_the_language_and_keep_their_sign_on_the_left(tmp_path):
    with using_language(load_language("de")):
        assert (number(-1600), signed(1600)) == ("−1.600", "+1.600")
    with using_language(own(tmp_path, "he", 'msgid "Bonus +{bonus}."\nmsgstr "בונוס +{bonus}."\n')):
        assert (number(-8), signed(2), number(8)) == ("\u2066−8\u2069", "\u2066+2\u2069", "8")
        assert _("Bonus +{bonus}.", bonus=100) == "בונוס \u2066+100\u2069."
        assert rows(2) == "\u20662 rows\u2069"
    assert load_language("en") is ENGLISH


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_catalogue_is_read_however_it_was_saved(tmp_path, encoding):
    text = 'msgid "Undo"\r\nmsgstr "Défaire "\r\n  "\\"ça\\""\r\n'
    assert own(tmp_path, "fr", text.encode(encoding)).catalogue["Undo"] == 'Défaire "ça"'


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SCORE + 'msgstr "{scroe}"', 1, "slot {scroe}, which the message lacks; did you mean"),
        ("# Mine\n\n" + SCORE + 'msgstr "Points"', 3, "leaves out the slot {score}"),
        (SCORE + 'msgstr "{score.real}"', 1, "has the slot {score.real}"),
        (SCORE + 'msgstr "{score} {}"', 1, "has the slot {}"),
        (SCORE + 'msgstr "{score} }"', 1, "a brace that is not part of a slot"),
        (ROWS + forms("{count}", "{n}"), 1, "has the slot {n}"),
        (ROWS + forms("{count}"), 1, "is blank in msgstr[1]"),
        (ROWS + forms("a", "b", "c"), 1, "more translations than"),
        (SCORE + 'msgstr "{score} points', 2, "write msgid"),
        (SCORE + "msgstr {score}", 2, "write msgid"),
        (SCORE + 'msgstr[x] "{score}"', 2, "write msgid"),
        (SCORE, 1, "missing msgstr"),
        (header("nplurals=2; plural=__import__(n);"), 3, "Plural-Forms: "),
        (header("nplurals=2; plural=n;"), 3, "not among the 2"),
        (header("nplurals=2; plural=n>500;"), 3, "the last two digits"),
    ],
)
def test_a_fault_is_told_with_its_file_line_and_cause(tmp_path, text, line, cause):
    with pytest.raises(MalformedLessonError, match=rf"fr\.po:{line}: .*{re.escape(cause)}"):
        own(tmp_path, "fr", text)


def test_a_translation_that_no_board_uses_is_pointed_out(tmp_path):
    own(tmp_path, "fr", 'msgid "Undo"\nmsgstr "Annuler"\n\nmsgid "Label Moves"\nmsgstr "Montre"\n')
    [note] = check_catalogues(tmp_path)
    assert note.endswith("fr.po:4: no board says 'Label Moves'; did you mean 'Label moves'?")


def test_translate_starts_a_catalogue_and_keeps_what_was_written(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert [main(["translate"]), main(["translate", "../pl"])] == [2, 2]
    assert main(["translate", "pl"]) == 0
    path = tmp_path / "locales/pl.po"
    text = path.read_text("utf-8")
    assert ROWS + forms("", "", "") in text
    assert 'msgid "This board could not load."' in text
    text = text.replace('msgid "Undo"\nmsgstr ""', 'msgid "Undo"\nmsgstr "Cofnij"')
    path.write_text(text.replace('msgid "Redo"\nmsgstr ""', 'msgid "Old"\nmsgstr "Stary"'), "utf-8")
    assert main(["translate"]) == 0
    assert "pl.po: 1 of " in capsys.readouterr().out
    assert '#~ msgstr "Stary"' in path.read_text("utf-8")
    assert 'msgid "Redo"' in path.read_text("utf-8")
    with using_language(load_language("pl", path.parent)):
        assert (_("Undo"), rows(5)) == ("Cofnij", "5 rows")


def test_translate_lists_and_keeps_the_names_of_a_sites_own_kinds(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tiles = "[{letter: R, name: ruby, plural: rubies}, {letter: P, name: pearl}]"
    (tmp_path / "mkdocs.yml").write_text(f"plugins: [{{lasttile: {{tiles: {tiles}}}}}]")
    path, ruby = tmp_path / "locales/fr.po", '\nmsgid "ruby"\nmsgid_plural "rubies"\n'
    assert main(["translate", "fr"]) == 0
    edit(path, ruby + forms("", ""), ruby + forms("rubis", "rubis"))
    assert main(["translate"]) == 0
    assert ruby + forms("rubis", "rubis") in path.read_text("utf-8")
