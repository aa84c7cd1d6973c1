"""A world in play, with a guide that searches it for each player. Lessons and games share it."""

from collections.abc import Callable, Iterator

from lasttile.swap.rules.actions import GUIDE, MAKE_BOMB, play
from lasttile.swap.rules.board import DIRECTIONS
from lasttile.swap.rules.guide import Guide
from lasttile.swap.rules.items import PLAYERS
from lasttile.swap.rules.outlook import cells_taken, deadly_ways, has_skulls
from lasttile.swap.rules.world import World


class Flashback:
    """An earlier position that explains a loss: the match that killed, or one down a `path`."""

    def __init__(self, world: World, who: int, cells: list[int], path: str = "") -> None:
        self.world = world
        self.who = who
        self.cells = cells
        self.path = path


class Run:
    def __init__(self, world: World, looks_ahead: bool) -> None:
        self.world = world
        self._looks_ahead = looks_ahead
        self._guides: dict[int, Guide] = {}
        self._forget_outlook()
        self.on_answer: Callable[[], None] = lambda: None  # a guide has finished its search

    def jump_to(self, world: World) -> None:
        self.world, self._guides = world, {}
        self._forget_outlook()

    def play(self, actions: list[tuple[int, str]]) -> list[bool]:
        done = play(self.world, actions)
        for did, (who, action) in zip(done, actions):
            if did and action != GUIDE:
                # A player's own quiet step cannot bring a match into reach. Anything else may.
                still_stuck = self.is_stuck(who) and action in DIRECTIONS and not self.world.locks
                self._guides = {who: self._guides[who]} if still_stuck else {}
                self._forget_outlook()
        return done

    def is_thinking(self) -> bool:
        return bool(self._unanswered()) or self._is_wary()

    def think(self) -> bool:
        """A moment's search. Says whether there is more to do."""
        if self._is_wary():
            next(self._danger_search, None)
            return self.is_thinking()
        for who in self._unanswered()[:1]:
            if who not in self._guides:
                self._guides[who] = Guide(self.world, who)
            elif not self._guides[who].think():
                self.on_answer()
        return self.is_thinking()

    def wait(self) -> None:
        """Let the board settle and the guide finish, all at once."""
        self.world.settle()
        while self.think():
            pass

    def path(self, who: int) -> str | None:
        """A shortest walk to a match. "" if there is none, and None until that is known."""
        return self._guides[who].path if who in self._guides else None

    def targets(self, who: int) -> list[int]:
        """The cells of the items that will go at the end of that walk."""
        path = self.path(who)
        if path and who not in self._targets:
            self._targets[who] = cells_taken(self.world, who, path)
        return self._targets.get(who, [])

    def dangers(self) -> list[tuple[int, str]]:
        """Each step that would end in skulls, as player and direction. Empty until it is known."""
        return self._dangers or []

    def flashback(self) -> Flashback | None:
        """What to show in place of the world, once the game is lost."""
        world = self.world
        if not world.fatal_match or world.playing():
            return None
        board, who, cells = world.fatal_match
        if PLAYERS[who] not in world.board.items:  # the other player went on
            return None
        return Flashback(World(world.rules, board, world.seed, world.players), who, cells)

    @property
    def shown(self) -> World:
        flashback = self.flashback()
        return flashback.world if flashback else self.world

    def is_stuck(self, who: int) -> bool:
        """Whether no match is in reach. False until that is proved."""
        return self.path(who) == ""

    def help_for(self, who: int) -> str:
        """The action that the help button stands for, or "" when the helps are used up."""
        player = self.world.players[who]
        if player.fate:
            return ""
        if self.is_stuck(who):
            return MAKE_BOMB if player.helps else ""
        return GUIDE if player.free_guides or player.helps else ""

    def _forget_outlook(self) -> None:
        self._targets: dict[int, list[int]] = {}
        self._dangers: list[tuple[int, str]] | None = None
        self._danger_search = self._find_dangers()

    def _is_wary(self) -> bool:
        return self._dangers is None and not self.world.locks and has_skulls(self.world)

    def _find_dangers(self) -> Iterator[None]:
        found = []
        for who in self.world.playing():
            ways = yield from deadly_ways(self.world, who)
            found += [(who, way) for way in ways]
        self._dangers = found

    def _unanswered(self) -> list[int]:
        if self.world.locks or not self._looks_ahead:
            return []
        return [who for who in self.world.playing() if self.path(who) is None]
