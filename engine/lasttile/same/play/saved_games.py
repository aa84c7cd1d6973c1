"""What the full game stores: games to come back to, the top 20s, and the deals already seen."""

from collections.abc import Callable

from lasttile.core.digits import is_digits
from lasttile.core.entries import Entry
from lasttile.core.messages import N_
from lasttile.core.store import Collection, Store
from lasttile.same.deals.clears import FirstClears
from lasttile.same.deals.variant import VARIANTS, offered_kinds
from lasttile.same.play.game import Deal, FullGame
from lasttile.same.play.record import HINTED, REPEAT, Record, read_record
from lasttile.same.rules.deal import SHAPES
from lasttile.same.rules.site import ruled_name

TABLE_SIZE = 20
GAMES_KEPT = 40
DEALS_KEPT = 300

# What a saved game may have switched on, and whether it has ended. HINTS are those for points.
HINTS, COACH, PRACTICE, OVER = "hints", "coach", "practice", "over"

COPIED = N_("Another tab has played on in this game, so this one carries on as a repeat.")


class GameSession:
    """One go at a deal. A PRACTICE session never reaches a table."""

    def __init__(self, id: str, game: FullGame, marks: str, options: set[str]) -> None:
        self.id = id
        self.game = game
        self.hinted = HINTED in marks
        self.repeat = REPEAT in marks
        self.options = options
        self.saved_moves = self.moves

    @property
    def moves(self) -> tuple[str, int]:
        return self.game.line, self.game.undos

    @property
    def begun(self) -> bool:
        return any(self.moves)

    def record(self) -> Record:
        marks = (HINTED if self.hinted else "") + (REPEAT if self.repeat else "")
        return Record(self.game.deal, self.game.line, self.game.undos, marks)


class SavedGame:
    """A session as it is stored: its record, its score, and its options."""

    def __init__(self, text: str) -> None:
        words = text.split(" ")
        self.record = read_record(words[0])
        self.score = int("".join(words[1:2]))
        self.options = set(words[2:])
        self.moves = self.record.line, self.record.undos
        self.begun = any(self.moves)
        self.unfinished = self.begun and OVER not in self.options
        # One with kinds that the site no longer has is left alone, in case they come back.
        self.is_offered = self.record.deal.variant.kinds in offered_kinds()


class Result:
    """A row of a table, apart from its score: a record, its date, and the tiles that it left."""

    def __init__(self, text: str) -> None:
        record, self.date, tiles_left = text.split(" ")
        if len(self.date) != 10 or not is_digits(self.date.replace("-", ""), 8):
            raise ValueError("the date is damaged")
        self.record = read_record(record)
        self.tiles_left = int(tiles_left)


class SavedGames:
    def __init__(self, store: Store, random_below: Callable[[int], int]) -> None:
        self._store = store
        self.random_below = random_below
        self._games = store.collection(ruled_name("games"), 1, SavedGame)
        self._scores = store.collection(ruled_name("scores"), 1, Result)
        # Apart, since a site's older versions share the store and look for variants only here.
        self._variant_games = store.collection(ruled_name("variant-games"), 1, SavedGame)
        self._variant_scores = store.collection(ruled_name("variant-scores"), 1, Result)
        self._first_clears = FirstClears(store)
        self._played = store.collection(ruled_name("played"), 1, str)
        self._hinted = store.collection(ruled_name("hinted"), 1, str)
        self._choices = store.collection("choices", 1, str)

    @property
    def chosen_shape(self) -> str | None:
        found = self._choices.get("shape")
        return found[1] if found and found[1] in SHAPES else None

    def choose_shape(self, shape: str | None) -> None:
        self._choices.save("shape", shape or "")

    def begin(self, game: FullGame, options: set[str]) -> GameSession:
        session = GameSession(self._new_id(), game, "", options)
        session.repeat = self.was_played(game.deal)
        self._make_room()
        self._played.keep_best(DEALS_KEPT)
        self._hinted.keep_best(DEALS_KEPT)
        return session

    def resume(self, id: str) -> GameSession | None:
        found = self._find(id)
        if not found:
            return None
        entry, saved = found
        try:
            game = saved.record.replayed()
        except ValueError:
            self._store.set_aside(entry.name)
            return None
        session = GameSession(id, game, saved.record.marks, saved.options - {OVER})
        session.saved_moves = saved.moves
        return session

    def games(self) -> list[tuple[str, SavedGame]]:
        """Those that have been begun, latest first."""
        return [(entry.id, saved) for entry, saved in self._latest_first() if saved.begun]

    def save(self, session: GameSession) -> None:
        """After another tab's moves, only a move here is saved, and it is saved as a copy."""
        game = session.game
        # Advice that came after the end, as in a review, counts only if the game is played on.
        if not game.state.over or session.moves != session.saved_moves:
            session.hinted = session.hinted or self._hinted.get(game.deal.board_name) is not None
        if self.is_behind(session):
            if session.moves == session.saved_moves:
                return
            session.id, session.repeat = self._new_id(), True
            self._store.note(COPIED)
        options = sorted(session.options) + ([OVER] if game.state.over else [])
        text = " ".join([session.record().text(), str(game.score)] + options)
        session.saved_moves = session.moves
        games = self._games if game.deal.variant.is_standard else self._variant_games
        if text != games.text_of(session.id):  # or a look would outrank moves made elsewhere
            games.save(session.id, text)

    def is_behind(self, session: GameSession) -> bool:
        """Whether another tab, or an import, has played on in this game."""
        found = self._find(session.id)
        return bool(found and found[1].moves != session.saved_moves)

    def was_played(self, dealt: Deal) -> bool:
        return self._played.get(dealt.board_name) is not None

    def note_first_move(self, session: GameSession) -> None:
        session.repeat = self.was_played(session.game.deal)
        self.note_played(session.game.deal)

    def note_played(self, dealt: Deal) -> None:
        self._played.save(dealt.board_name)

    def note_hinted(self, dealt: Deal) -> None:
        self._hinted.save(dealt.board_name)

    def enter(self, session: GameSession, date: str) -> None:
        """A session has one row in a table, its best, however often undo lets it end."""
        if PRACTICE not in session.options:
            game = session.game
            scores, table = self._table(game.deal.variant.name, session.hinted)
            text = f"{session.record().text()} {date} {game.state.board.tiles_left}"
            scores.put(table + session.id, game.rank, text)
            scores.keep_best(TABLE_SIZE, table)
            if not game.state.board.width:
                self._first_clears.add(game.deal.variant.kinds, text)

    def is_entered_as_hinted(self, session: GameSession) -> bool:
        """A game that was reviewed only after it ended stays in the plain table."""
        tables = [self._table(session.game.deal.variant.name, hinted) for hinted in (False, True)]
        plain, hinted = [scores.text_of(name + session.id) for scores, name in tables]
        return bool(hinted) or (session.hinted and not plain)

    def table(self, variant: str, hinted: bool) -> list[tuple[str, int, Result]]:
        """The session's id, its score and its result, best first."""
        scores, name = self._table(variant, hinted)
        ranked = scores.ranked(name)[:TABLE_SIZE]
        return [(entry.id[len(name) :], entry.rank, result) for entry, result in ranked]

    def erase_scores(self) -> None:
        self._scores.clear()
        self._variant_scores.clear()

    def _table(self, variant: str, hinted: bool) -> tuple[Collection[Result], str]:
        """Its collection, and how its ids start."""
        scores = self._scores if VARIANTS[variant].is_standard else self._variant_scores
        return scores, variant + (".hinted." if hinted else ".plain.")

    def _find(self, id: str) -> tuple[Entry, SavedGame] | None:
        found = self._games.get(id) or self._variant_games.get(id)
        return found if found and found[1].is_offered else None

    def _latest_first(self) -> list[tuple[Entry, SavedGame]]:
        games = self._games.ranked() + self._variant_games.ranked()
        games = [pair for pair in games if pair[1].is_offered]
        return sorted(games, key=lambda pair: (-pair[0].rank, pair[0].id))

    def _make_room(self) -> None:
        """Games that were never begun go first, then finished ones, then the oldest."""
        games = self._latest_first()[1:]  # the latest is the one on the board
        games.sort(key=lambda pair: (pair[1].unfinished, pair[1].begun, pair[0].rank))
        for entry, _ in games[: max(0, len(games) + 2 - GAMES_KEPT)]:
            self._store.remove(entry.name)

    def _new_id(self) -> str:
        """It starts with the time, so that of two equal scores the earlier ranks higher."""
        return f"{self._store.now():x}{self.random_below(1 << 24):06x}"
