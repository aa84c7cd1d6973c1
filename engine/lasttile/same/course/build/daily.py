"""The daily puzzle's stock: lessons in one file, separated by `---` as they are generated."""

from pathlib import Path

from lasttile.authoring.cache import cached
from lasttile.authoring.errors import LessonError, MalformedLessonError
from lasttile.authoring.feature import UsageError
from lasttile.authoring.files import read_text, shown
from lasttile.same.course.missed import COURSE_FOLDER
from lasttile.same.lesson.build.prove import prove_text
from lasttile.same.lesson.lesson import Lesson

STOCK = f"{COURSE_FOLDER}/daily-1.txt"


def daily_stock(lessons: Path) -> list[Lesson]:
    path = lessons / STOCK
    if not path.exists():
        raise UsageError(
            f"its puzzles come from {shown(path)}; make that folder, then run"
            f" `lasttile generate falling sliding --count 30 > {shown(path)}`"
        )
    text = read_text(path)
    stock, lines_before = [], 0
    for part in "\n".join(text.splitlines()).split("\n---\n"):
        try:
            stock.append(cached(part + "\n", prove_text))
            if not stock[-1].puzzle or stock[-1].puzzle["ask"]:
                raise MalformedLessonError(1, "a daily puzzle needs a 'puzzle' key, with no 'ask'")
        except LessonError as error:
            error.place(shown(path), lines_before)
            raise
        lines_before += part.count("\n") + 2
    return stock
