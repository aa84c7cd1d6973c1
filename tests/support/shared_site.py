"""The one build of the whole site that the tests share."""

from tests.support.site import BUILT_URL, build, copy_project

HOSTILE = '<img src=x onerror="document.title=1"> & </div> **not bold** {0}'
EXTRA_PAGE = "# Extra\n\n@board hostile\n\n@board large\n\n@board large-score\n"
# A board of each kind, for tests of the card, whichever pages the lessons are on.
CARDS = [
    *(f"how-to-play/{name}" for name in ("aim", "take", "lone-tile", "gravity", "fall-and-slide")),
    *(f"how-to-play/{name}" for name in ("bonuses", "game-over", "undo", "walled-in", "plank")),
    *(f"how-to-play/{name}" for name in ("deal", "first-board", "patient")),
    *(f"strategy/{name}" for name in ("falling-bridge", "lone-tulip", "warning-label")),
    "swap/carry-line",
]
CARDS_PAGE = "# Cards\n\n" + "".join(f"@board {name}\n\n" for name in CARDS)
# Too many tiles for a table.
LARGE_LESSON = "format: 1\ngame: same\ngoal: {goal}\ncaption: Go.\nboard: " + "/".join(
    ["11221122112211221122"] * 11
)


def build_test_site(folder):
    """The real site, plus two pages of boards for the tests alone."""
    project = copy_project(folder, {"extra.md": EXTRA_PAGE, "cards.md": CARDS_PAGE})
    (project / "lessons/hostile.yml").write_text(
        f"format: 1\ngame: same\nboard: 11221\ngoal: clear\ncaption: '{HOSTILE}'\n"
        f"success: '{HOSTILE}'\nmistakes: [{{moves: '0,0', message: '{HOSTILE}'}}]\n"
    )
    (project / "lessons/large.yml").write_text(LARGE_LESSON.format(goal="clear"))
    (project / "lessons/large-score.yml").write_text(LARGE_LESSON.format(goal="{score: 300}"))
    build(project, folder / "site", BUILT_URL)
