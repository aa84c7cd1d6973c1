"""The course as it is shipped."""

from lasttile.lesson.draft import read_draft
from lasttile.lesson.library import load_lesson
from lasttile.site.course_pages import stages_in
from tests.support.site import ROOT

STAGES = stages_in(ROOT / "lessons")


def puzzle_file(name):
    return ROOT / f"lessons/practice/{name}.yml"


def puzzle(name):
    return load_lesson(puzzle_file(name))


def draft_of(path):
    return read_draft(path.read_text("utf-8"))
