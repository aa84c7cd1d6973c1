"""The reader's place on the path to a clear. It stores nothing, and reads what the others store."""

from lasttile.core.finished import FinishedBoards
from lasttile.core.links import write_fragment
from lasttile.core.progress import Progress
from lasttile.core.store import Store
from lasttile.same.deals.clears import FirstClears
from lasttile.same.deals.variant import Variant
from lasttile.same.ladder.progress import LadderProgress
from lasttile.same.ladder.rungs import RUNGS, UPRIGHT, WIDE, rung_link

# The sorts of task: lesson boards, a stage of the course, a rung, and a game with so many kinds.
BOARDS, STAGE, RUNG, KINDS = "boards", "stage", "rung", "kinds"

PUZZLES_NEEDED = 3  # of a stage, so that the whole course does not stand before the next step


class Task:
    """One thing to do, written as its sort and then its lessons' names, or its number."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.sort, *self.names = text.split()
        most = len(self.names)
        self.needed = min(PUZZLES_NEEDED, most) if self.sort == STAGE else most
        self.count = 0  # how many of its names the reader has finished

    @property
    def is_done(self) -> bool:
        return self.count >= self.needed

    def fragment(self, is_upright: bool) -> str:
        """What its page needs after the #, if anything. A game is dealt to fit the screen."""
        if self.sort == KINDS:
            variant = Variant(UPRIGHT if is_upright else WIDE, int(self.names[0]), clearable=True)
            return write_fragment("n", variant.name)
        return rung_link(int(self.names[0])) if self.sort == RUNG else ""


def count_finished(tasks: list[Task], store: Store) -> None:
    """Sets each task's `count`."""
    boards, stars = FinishedBoards(store), Progress(store).all_stars()
    ladder, kinds = LadderProgress(store), FirstClears(store).kinds()

    def is_finished(sort: str, name: str) -> bool:
        if sort == RUNG:
            return any(ladder.clears(rung) for rung in RUNGS if rung >= int(name))
        if sort == KINDS:
            return int(name) in kinds
        return stars.get(name, 0) > 0 or boards.has(name)

    for task in tasks:
        task.count = len([name for name in task.names if is_finished(task.sort, name)])


def next_task(tasks: list[Task], passed: list[Task] | None = None) -> Task | None:
    """The one after the furthest that is done, or is among `passed`. None after the last."""
    following = None
    for task in reversed(tasks):
        if task.is_done or task in (passed or []):
            break
        following = task
    return following


def address_of(page: str, path_address: str) -> str:
    """Where MkDocs puts a page, such as `strategy/index.md#top`, given where it put the path."""
    file, mark, heading = page.partition("#")
    has_folders = path_address.endswith("/")
    root = path_address.rstrip("/").rpartition("/")[0]
    if not file.endswith(".md"):
        return page if "://" in page else f"{root}/{page}"
    folder, _, name = f"{root}/{file[:-3]}".rpartition("/")
    if name in ("index", "README"):
        return folder + ("/" if has_folders else "/index.html") + mark + heading
    return f"{folder}/{name}" + ("/" if has_folders else ".html") + mark + heading
