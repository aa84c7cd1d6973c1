"""The JSON Schema and the lesson readers agree."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from lasttile.authoring.cache import lesson_files
from lasttile.authoring.errors import MalformedLessonError
from lasttile.same.lesson.build.draft import SameDraft
from lasttile.site.lessons import lesson_from_text
from lasttile.swap.lesson.build.draft import SwapDraft
from tests.support.site import ROOT, run

LESSON = "format: 1\ngame: same\nboard: 1221\ngoal: clear\ncaption: Go.\n"


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(run("lasttile", "schema").stdout)
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def test_it_has_the_readers_keys(validator):
    for branch, reader in (("else", SameDraft), ("then", SwapDraft)):
        assert set(validator.schema[branch]["properties"]) == {*reader.REQUIRED, *reader.OPTIONAL}


def test_it_takes_every_lesson_of_the_site(validator):
    paths = lesson_files(ROOT / "lessons")
    assert len(paths) > 200
    for path in paths:
        assert validator.is_valid(yaml.safe_load(path.read_text("utf-8"))), path


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("caption", "captoin"),
        ("format: 1", "format: 2"),
        ("clear", "{group: 1}"),
        ("clear", "{group: 3, score: 9}"),
        ("board: 1221\n", ""),
        ("Go.", "Go.\nsteps: 3"),
        ("Go.", "Go.\nshow: [cat]"),
        ("Go.", "Go.\nmistakes: [{moves: '1,0'}]"),
        ("same\nboard: 1221", "swap\nboard: FF.F@\nshow: [dog]"),
    ],
)
def test_it_refuses_what_the_readers_refuse(validator, old, new):
    text = LESSON.replace(old, new)
    assert validator.is_valid(yaml.safe_load(LESSON))
    assert not validator.is_valid(yaml.safe_load(text))
    with pytest.raises(MalformedLessonError):
        lesson_from_text(text)
