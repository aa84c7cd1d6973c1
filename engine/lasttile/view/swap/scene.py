"""Everything on a swap board that changes in play, items apart.

The build prints a scene and the page patches one in, so the two cannot disagree.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.swap.actions import cash_value
from lasttile.view.swap.pieces import trail_html
from lasttile.view.words import number

if TYPE_CHECKING:
    from lasttile.game.swap.run import Run
    from lasttile.swap.world import World
    from lasttile.view.html import Attributes
    from lasttile.view.notice import Notice


class SwapScene:
    """`told` is the world that the attributes tell of. A readout is a label and a figure."""

    def __init__(
        self,
        run: Run,
        told: World,
        notice: Notice | None,
        caption: str,
        readouts: list[tuple[str, str]],
    ) -> None:
        world = run.world
        self.notice = notice
        self.marked = notice.marked if notice and not world.locks else []
        self.attributes: Attributes = [
            ("data-rows", told.board.text()),
            ("data-score", str(max([player.score for player in told.players]))),
            ("data-busy", "" if world.locks else None),
            ("data-tone", notice.tone if notice else None),
        ]
        self.enabled: dict[str, bool] = {}
        self.slots = {
            "caption": caption,
            "notice": notice.html() if notice else "",
            "plank": "".join([_readout_html(label, figure) for label, figure in readouts]),
        }
        guided = [who for who in world.playing() if world.players[who].guided]
        self.trails = "".join([trail_html(world, who, run.path(who) or "") for who in guided])
        for who in range(len(world.players) if world.rules.helps else 0):
            self._show_helps(run, who)

    def _show_helps(self, run: Run, who: int) -> None:
        player = run.world.players[who]
        is_bomb = run.is_stuck(who) and not player.fate
        is_free = player.free_guides and not is_bomb
        left = f"{player.free_guides} free" if is_free else f"{player.helps} left"
        face = "Bomb" if is_bomb else "Guide"
        self.slots[f"help-{who}"] = (
            f'<span data-face="{face.lower()}">{face}</span> <small>{left}</small>'
        )
        can_repeat = player.guided and not (is_bomb or player.fate)
        self.enabled[f"help-{who}"] = bool(run.help_for(who)) or can_repeat
        can_cash = not player.helps and not player.fate
        bonus = "+" + number(cash_value(run.world.board)) if can_cash else "later"
        self.slots[f"cash-{who}"] = f"<span>Cash out</span> <small>{bonus}</small>"
        self.enabled[f"cash-{who}"] = can_cash


def _readout_html(label: str, figure: str) -> str:
    return (
        f'<span class="lt-readout"><span class="lt-label-slot">{label}</span>'
        f' <span class="lt-score-slot">{figure}</span></span>'
    )
