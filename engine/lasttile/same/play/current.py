"""The reader's current game: which one opens, what each move stores, and what counts as help."""

from collections.abc import Callable
from typing import Protocol

from lasttile.core.messages import _
from lasttile.core.verdict import CLEARABLE, Finding
from lasttile.same.analysis.analysis import Analysis
from lasttile.same.deals.variant import Variant, usual_kinds
from lasttile.same.play.coach import Coach
from lasttile.same.play.game import RANDOM_SEEDS, Deal, FullGame
from lasttile.same.play.record import HINTED, Record
from lasttile.same.play.saved_games import COACH, HINTS, PRACTICE, GameSession, SavedGames
from lasttile.same.rules.board import Cell
from lasttile.same.rules.goals import ClearBoard
from lasttile.same.rules.moves import read_spelt_moves


class Tab(Protocol):
    """What only the browser knows. Dates are YYYY-MM-DD."""

    def utc_date(self) -> str: ...
    def local_date(self) -> str: ...
    def fitting_shape(self) -> str: ...
    def game_id(self) -> str | None: ...
    def remember_game(self, id: str) -> None: ...
    def after_drawing(self, action: Callable[[], object]) -> None: ...


class CurrentGame:
    session: GameSession
    game: FullGame
    coach: Coach

    def __init__(self, saved: SavedGames, tab: Tab, stock: dict[str, dict[str, str]]) -> None:
        """It opens this tab's own game, or the last one played if unfinished, or a new deal.

        `stock` has a line that clears each proved deal, by its variant's name and its number.
        """
        self._stock = stock
        self.saved = saved
        self.tab = tab
        latest = saved.games()[:1]
        ids = [tab.game_id()] + [id for id, game in latest if game.unfinished]
        if not any(self.resume(id) for id in ids if id):
            kinds = latest[0][1].record.deal.variant.kinds if latest else usual_kinds()
            self.begin(self.new_deal(Variant(self.default_shape, kinds)))

    # Which game

    @property
    def default_shape(self) -> str:
        return self.saved.chosen_shape or self.tab.fitting_shape()

    def choose_shape(self, shape: str) -> None:
        """A choice that suits the screen is dropped, so that the default follows it again."""
        self.saved.choose_shape(None if shape == self.tab.fitting_shape() else shape)

    def has_stock(self, variant: Variant) -> bool:
        """Under a site's own rules, the build may have found no deal of some kinds that clears."""
        return bool(self._stock.get(variant.name))

    def new_deal(self, variant: Variant) -> Deal:
        """A clearable one comes from the stock, and is a repeat only once all have been played."""
        if not self.has_stock(variant):
            return Deal(
                Variant(variant.shape, variant.kinds).name, self.saved.random_below(RANDOM_SEEDS)
            )
        deals = [Deal(variant.name, int(seed)) for seed in sorted(self._stock[variant.name])]
        deals = [dealt for dealt in deals if not self.saved.was_played(dealt)] or deals
        return deals[self.saved.random_below(len(deals))]

    def harder_deal(self) -> Deal | None:
        variant = self.game.deal.variant.harder()
        return self.new_deal(variant) if variant else None

    def check_proved(self, dealt: Deal) -> None:
        """A link's word that its deal can be cleared is no proof."""
        if dealt.variant.clearable and not self._proved_line(dealt):
            raise ValueError(_("Its deal is not one that this site has proved clearable."))

    def begin(self, dealt: Deal | None = None) -> None:
        """With no deal, another game like this one. The usual game takes the default shape."""
        if not dealt:
            variant = self.game.deal.variant
            usual = Variant(self.default_shape, variant.kinds)
            dealt = self.new_deal(usual if variant.is_usual else variant)
        self._open(self.saved.begin(FullGame(dealt), set()))

    def practise(self, moves: int) -> None:
        """Play on from after so many moves of this game."""
        game = FullGame.replayed(self.game.deal, self.game.line[: 2 * moves])
        self._open(self.saved.begin(game, {PRACTICE}), self.coach.analysis)

    def open_deal(self, dealt: Deal) -> None:
        """Someone who opens a link or the day's deal twice wants to carry on, not to repeat."""
        if not self._resume_any(lambda other: other.name == dealt.name):
            self.begin(dealt)

    def open_variant(self, variant: Variant) -> None:
        """The latest unfinished game of that variant, or else a new one."""
        dealt = self.new_deal(variant)
        if not self._resume_any(lambda other: other.variant.name == dealt.variant.name):
            self.begin(dealt)

    def resume(self, id: str) -> bool:
        session = self.saved.resume(id)
        if session:
            self._open(session)
        return session is not None

    def catch_up(self) -> bool:
        """Take up any moves that another tab or an import has made. Says whether there were any."""
        return self.saved.is_behind(self.session) and self.resume(self.session.id)

    def come_back(self) -> None:
        """From a replay or a review, which may have made the game hinted."""
        if not self.catch_up():
            self._save()

    # Play

    def move(self, cell: Cell, is_potion: bool = False, solver_is_ready: bool = False) -> None:
        """A move made while the solver works on advice counts as hinted."""
        if solver_is_ready and self.session.options & {HINTS, COACH}:
            self.note_advice()
        if not self.session.begun:
            self.saved.note_first_move(self.session)
        (self.game.use_potion if is_potion else self.game.take)(cell)
        self._moved()

    def undo(self, moves: int) -> None:
        for _move in range(moves):
            self.game.undo()
        self._moved()

    def flip(self, option: str) -> None:
        self.session.options ^= {option}
        self._save()

    # Help

    def may_advise(self, solver_is_unavailable: bool) -> bool:
        """A solver that never loads must leave the game unaided, so even cheap proofs wait."""
        return self.session.hinted or not solver_is_unavailable

    def note_advice(self) -> None:
        """The reader has been shown advice on this deal, in play or after the end."""
        if not self.session.hinted:
            self.saved.note_hinted(self.game.deal)
            self._save()

    def note_opened(self, record: Record) -> None:
        """For a game from a table, which outlasts the memory of which deals were seen."""
        self.saved.note_played(record.deal)
        if HINTED in record.marks:
            self.saved.note_hinted(record.deal)

    def _proved_line(self, dealt: Deal) -> str:
        """The stock's line for these tiles, however they came to be dealt, or ""."""
        variant = Variant(dealt.variant.shape, dealt.variant.kinds, clearable=True)
        return self._stock.get(variant.name, {}).get(str(dealt.seed), "")

    def _resume_any(self, is_wanted: Callable[[Deal], bool]) -> bool:
        return any(
            self.resume(id)
            for id, saved in self.saved.games()
            if saved.unfinished and PRACTICE not in saved.options and is_wanted(saved.record.deal)
        )

    def _open(self, session: GameSession, analysis: Analysis | None = None) -> None:
        self.session, self.game = session, session.game
        self.coach = Coach(session, analysis or Analysis(ClearBoard()))
        line = read_spelt_moves(self._proved_line(self.game.deal))
        if line:
            self.coach.analysis.record(self.game.states[0], None, Finding(CLEARABLE, line))
        self._save()

    def _moved(self) -> None:
        self.coach.moved()
        if self.game.state.over:
            self._save()
            self.saved.enter(self.session, self.tab.local_date())
        else:
            self.tab.after_drawing(self._save)

    def _save(self) -> None:
        self.saved.save(self.session)
        self.tab.remember_game(self.session.id)
