"""Daily puzzle format 1: which puzzle of the stock a date gets, and the reader's streak."""

from lasttile.core.days import day_number
from lasttile.core.progress import Progress
from lasttile.core.store import Store

PREFIX = "daily/"  # and the date: the name that its stars are saved under

_A_MONDAY = "2026-12-21"  # which has the first puzzle
_STILL_SOLVING_MS = 60 * 60 * 1000
_DATE_LINE = 12 * 60  # a time zone this many minutes further east may have skipped a date


def place_in_stock(date: str, count: int) -> int:
    return (day_number(date) - day_number(_A_MONDAY)) % count


class DailyPuzzles:
    """A date is the reader's own, and a zone is their time zone, in minutes east of Greenwich."""

    def __init__(self, store: Store) -> None:
        self._progress = Progress(store)
        self._played = store.collection("daily-played", 1, str)
        self._clock = store.clock

    def stars_on(self, date: str) -> int:
        return self._progress.stars_of(PREFIX + date)

    def note_played(self, date: str, zone: int) -> None:
        self._played.put(f"{date}/{zone}", self._clock())

    def date_to_show(self, today: str) -> str:
        """Midnight does not take away a puzzle that the reader is solving."""
        now = self._clock()
        for entry, _ in self._played.ranked():
            if entry.rank <= now:  # or else the clock has gone back
                date = entry.id.partition("/")[0]
                is_solving = now - entry.rank < _STILL_SOLVING_MS and not self.stars_on(date)
                return date if is_solving and _day_of(date) else today
        return today

    def streak(self, date: str, zone: int) -> int:
        """The days in a row with a solved puzzle. It stands until a whole day has gone by."""
        stars, today = self._progress.all_stars(), day_number(date)
        names = [name for name, won in stars.items() if won and name.startswith(PREFIX)]
        solved = {_day_of(name[len(PREFIX) :]) for name in names}
        zones = {today: [zone]}
        for entry, _ in self._played.ranked():
            played, _slash, where = entry.id.partition("/")
            if where.lstrip("-").isdigit():
                zones.setdefault(_day_of(played), []).append(int(where))

        def was_skipped(day: int) -> bool:
            before, after = zones.get(day - 1), zones.get(day + 1)
            return bool(before and after and max(after) - min(before) >= _DATE_LINE)

        # To cross the date line the other way puts a solved puzzle in tomorrow.
        day, count = today + 1, 0
        while day >= today or day in solved or was_skipped(day):
            count += day in solved
            day -= 1
        return count

    def reset(self) -> None:
        self._played.clear()


def _day_of(date: str) -> int:
    """0 for what is no date, such as an author's own puzzle in a folder named `daily`."""
    try:
        return day_number(date)
    except ValueError:
        return 0
