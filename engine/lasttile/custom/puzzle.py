"""A reader's go at a puzzle of an author's own game: its hints, its slips and its stars."""

from lasttile.core.progress import (
    MOST_STARS,
    STARS_AFTER_HINT,
    STARS_AFTER_SLIP,
)
from lasttile.core.verdict import MET
from lasttile.custom.lesson import CustomAttempt, State

_STARS_OVER_PAR = 2


class PuzzleSession:
    def __init__(self, attempt: CustomAttempt) -> None:
        self.attempt = attempt
        self.best = 0  # the most stars ever won here
        self.has_slipped = False
        self.restart()

    @property
    def is_in_progress(self) -> bool:
        return self.attempt.is_in_progress

    @property
    def is_over_par(self) -> bool:
        return self.attempt.history.index > self.attempt.lesson.par

    @property
    def stars(self) -> int:
        """0 until the puzzle is solved."""
        if self.attempt.status != MET:
            return 0
        stars = min(self.stars_allowed, STARS_AFTER_SLIP if self.has_slipped else MOST_STARS)
        return min(stars, _STARS_OVER_PAR) if self.is_over_par else stars

    def restart(self) -> None:
        self.stars_allowed = MOST_STARS
        self.idea_told_at: State | None = None  # the author's hint, which is free

    def charge_for(self, hint: str) -> None:
        self.stars_allowed = min(self.stars_allowed, STARS_AFTER_HINT[hint])
