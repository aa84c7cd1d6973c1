"""The reader's place on the path to a clear. It stores nothing, and reads what the others store."""

from lasttile.core.finished import FinishedBoards
from lasttile.core.progress import Progress
from lasttile.core.store import Store
from lasttile.same.deals.clears import FirstClears
from lasttile.same.ladder.progress import LadderProgress

# The sorts of task: lesson boards, a stage of the course, a rung, and a game with so many kinds.
BOARDS, STAGE, RUNG, KINDS = "boards", "stage", "rung", "kinds"

PUZZLES_NEEDED = 3  # of a stage, so that the whole course does not stand before the method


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


def count_finished(tasks: list[Task], store: Store) -> None:
    """Sets each task's `count`."""
    boards, stars = FinishedBoards(store), Progress(store).all_stars()
    ladder, kinds = LadderProgress(store), FirstClears(store).kinds()

    def is_finished(sort: str, name: str) -> bool:
        if sort == BOARDS:
            return boards.has(name)
        if sort == STAGE:
            return stars.get(name, 0) > 0
        return ladder.clears(int(name)) > 0 if sort == RUNG else int(name) in kinds

    for task in tasks:
        task.count = len([name for name in task.names if is_finished(task.sort, name)])


def next_task(tasks: list[Task]) -> Task | None:
    """The first that the reader has neither done nor gone past. None once the last is done.

    A chapter or a stage goes past earlier ones, a rung past lower rungs, and a clear past easier
    clears. So a reader may skip ahead, but one easy game does not skip the teaching.
    """
    if tasks[-1].is_done:
        return None
    first, passed = None, set()
    for task in reversed(tasks):
        track = BOARDS if task.sort == STAGE else task.sort
        if task.is_done:
            passed.add(track)
        elif track not in passed:
            first = task
    return first
