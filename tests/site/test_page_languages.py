"""Which language a page's boards are drawn in, and a lesson's text in several."""

import json

import jsonschema
import pytest
import yaml
from bs4 import BeautifulSoup
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from lasttile.authoring.cache import cached
from lasttile.authoring.errors import LessonError
from lasttile.authoring.languages import using_language
from lasttile.site.catalogues import load_language
from lasttile.site.lessons import lesson_from_text
from lasttile.site.schema import lesson_schema
from tests.support.site import ROOT, small_project

LESSON = """\
format: 1
game: same
board: 11221
goal: clear
caption: Go.
caption.de: Los.
caption.de-AT: Geh.
success: You scored {score}.
success.de: "{score} Punkte, davon +2 für das Paar."
mistakes:
  - {moves: "0,0", message: "No.", message.de: "Nein."}
steps:
  - say: The kennels.
    say.de: Die Hütten.
    expect: 2,0
    wrong: {"0,0": "Not yet."}
    wrong.de: {"0,0": "Noch nicht."}
  - say: Finish.
"""


def lesson_in(code, text=LESSON):
    with using_language(load_language(code)):
        return cached(text, lesson_from_text)


def test_each_text_comes_in_the_nearest_language_that_it_has():
    lesson = lesson_in("de_AT")
    assert (lesson.caption, *lesson.mistakes.values()) == ("Geh.", "Nein.")
    assert [step["say"] for step in lesson.steps] == ["Die Hütten.", "Finish."]
    assert lesson.steps[0]["wrong"] == [("0,0", "Noch nicht.")]
    assert [lesson_in(code).caption for code in ("de", "fr", "en")] == ["Los.", "Go.", "Go."]
    assert "Los" not in lesson_in("en").to_json()
    assert lesson_in("he").caption == "\u2066Go.\u2069"


def test_a_swap_lesson_and_the_words_that_the_build_gives_a_puzzle_follow():
    swap = (ROOT / "lessons/swap/walk.yml").read_text("utf-8") + "caption.de: Lauf.\n"
    assert lesson_in("de", swap).caption == "Lauf."
    puzzle = (ROOT / "lessons/practice/falling-01.yml").read_text("utf-8")
    for code, start in (("de", "Die Idee: "), ("en", "The idea: ")):
        [closing, *_] = lesson_in(code, puzzle).puzzle["closings"].values()
        assert closing.startswith(start)


def test_the_english_may_be_reworded_or_taken_out():
    text = LESSON.replace("Go.", "Begin!").replace("success: You scored {score}.\n", "")
    assert (lesson_in("de", text).caption, lesson_in("de", text).success) == ("Los.", "")


def test_the_schema_knows_translated_keys():
    jsonschema.validate(yaml.safe_load(LESSON), lesson_schema())
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(LESSON + "goal.de: clear\n"), lesson_schema())


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("+2", "+1.600", r":9: the text quotes '\+1.600'"),
        ("Los.", "これで+14です。", r":6: the text quotes '\+14'"),
        ("Los.", "最高は3,171点です。", ":6: the text quotes '3,171点'"),
        ("Los.", "Los, {name}.", ":6: {name} is not filled in"),
        ("caption.de-AT", "caption.DE", ":7: the key 'caption.DE' is given twice"),
        ("caption.de-AT", "caption.deutsch", ":7: unknown key 'caption.deutsch'"),
        ("caption.de-AT", "goal.de", ":7: unknown key 'goal.de'"),
    ],
)
def test_a_translation_is_checked_like_its_original(old, new, fault):
    with pytest.raises(LessonError, match=fault):
        lesson_from_text(LESSON.replace(old, new))


def built(folder, files):
    config = "site_name: Mine\ntheme: {name: material, language: de}\nplugins: [lasttile]\n"
    project = small_project(folder, {"mkdocs.yml": config, "lessons/mine.yml": LESSON, **files})
    build(load_config(str(project / "mkdocs.yml")))
    pages = (project / "site").glob("*/index.html")
    return {page.parent.name: BeautifulSoup(page.read_bytes(), "html.parser") for page in pages}


def messages_in(page):
    parts = [json.loads(part["data-lt-messages"]) for part in page.select("[data-lt-messages]")]
    return [text for part in parts for text in part.items()]


def test_a_page_holds_the_messages_of_its_own_widgets_in_its_own_language(tmp_path):
    board = "@board mine\n\n```lasttile\n1221\n```\n"
    pages = built(
        tmp_path,
        {
            "docs/site.md": board,
            "docs/english.md": f"---\nlang: en\n---\n{board}",
            "docs/hebrew.md": f"---\nlang: he\n---\n{board}",
            "docs/norwegian.md": f"---\nlang: no\n---\n{board}",
            "docs/plain.md": "No board.",
            "locales/no.po": 'msgid "Undo"\nmsgstr "<b>\'Angre\' & \\"så\\""\n',
        },
    )
    undo = {name: page.select_one('[data-action="undo"]') for name, page in pages.items()}
    assert (undo["site"].text, undo["english"].text) == ("Zurück", "Undo")
    assert undo["norwegian"].text == dict(messages_in(pages["norwegian"]))["Undo"]
    assert undo["norwegian"].text == "<b>'Angre' & \"så\""
    assert "Tipp auf eine Gruppe" in pages["site"].select(".lt-caption")[1].text
    german = [key for key, _ in messages_in(pages["site"])]
    assert len(german) == len(set(german))
    assert {"Undo", "This board could not load."} <= set(german)
    assert not {"Potion", "Cash out"} & set(german)
    assert messages_in(pages["english"]) == messages_in(pages["plain"]) == []
    assert pages["hebrew"].select('article[lang="he"][dir="rtl"] [data-lt][lang="he"][dir="rtl"]')
    assert pages["english"].select('html[lang="en"] body[lang="de"] article[lang="en"]')


def test_a_catalogue_with_wrong_slots_stops_the_build(tmp_path, caplog):
    wrong = '\nmsgid "Top {par}"\nmsgstr "Top {pair}"\n'
    with pytest.raises(Abort):
        built(tmp_path, {"docs/index.md": "# Hello", "locales/fr.po": wrong})
    assert "fr.po:2: the translation of 'Top {par}' has the slot {pair}" in caplog.text
