"""The course as it is shipped."""

from lasttile.same.course.build.pages import stages_in
from lasttile.same.lesson.build.draft import read_draft
from lasttile.site.lessons import load_lesson
from tests.support.site import ROOT

ALL_STAGES = stages_in(ROOT / "lessons")
STAGES = [stage for stage in ALL_STAGES if stage.name != "rescue"]  # those from `lasttile generate`
[RESCUES] = [stage.puzzles for stage in ALL_STAGES if stage not in STAGES]


def puzzle_file(name):
    return ROOT / f"lessons/practice/{name}.yml"


def puzzle(name):
    return load_lesson(puzzle_file(name))


def draft_of(path):
    return read_draft(path.read_text("utf-8"))


def stage_title(name):
    return next(stage.title for stage in ALL_STAGES if stage.name == name)
