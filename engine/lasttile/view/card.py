"""The whole of a lesson board, drawn at build time for the page to bring to life in place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lasttile.game.attempt import Attempt
from lasttile.same.kinds import KIND_NAMES
from lasttile.same.proofs import no_partner
from lasttile.view.html import aria, attributes_html, button_html, escape
from lasttile.view.notice import over_notice, success_notice, warning_notice
from lasttile.view.scene import Scene
from lasttile.view.status import standing_html
from lasttile.view.tiles import tiles_html

if TYPE_CHECKING:
    from lasttile.game.lesson import Lesson
    from lasttile.view.html import Attributes
    from lasttile.view.notice import Notice

_KEYS = "Arrow keys move, Enter takes a group, U undoes."
WIDEST_SCORE = -8888
_MOST_BESIDE_NOTES = 10  # columns


def card_html(name: str, lesson: Lesson, in_sandbox: bool = False) -> str:
    attempt = Attempt(lesson)
    controls = [("undo", "Undo"), ("redo", "Redo"), ("restart", "Restart")]
    if in_sandbox:
        controls.append(("solve", "Solve"))
    elif lesson.solution:
        controls.append(("show", "Show me"))
    if lesson.can_be_lost:
        controls.append(("label", "Label"))
    if lesson.deal_kinds:
        controls.append(("deal", "New deal"))
    return fitted_card_html(
        "board",
        name,
        Scene(attempt, warnings=True),
        title=lesson.goal.title(),
        warns=lesson.can_be_lost,
        strip=status_html(attempt) if attempt.needs_solver or in_sandbox else "",
        controls=controls,
    )


def fitted_card_html(
    widget: str,
    name: str,
    scene: Scene,
    *,
    title: str,
    warns: bool,
    strip: str,
    controls: list[tuple[str, str]],
    more_notices: list[Notice] | None = None,
) -> str:
    """The card for any `widget` built on a lesson board. `strip` is markup for under the plank."""
    lesson = scene.attempt.lesson
    board = lesson.board
    is_big = max(board.width, board.height) > _MOST_BESIDE_NOTES
    fixed: Attributes = [
        ("class", "lt-board lt-wide" if board.width > _MOST_BESIDE_NOTES else "lt-board"),
        ("role", "group"),
        ("aria-label", "Live board: " + title),
        ("style", f"--columns:{board.width};--rows:{board.height}"),
        ("data-lt", widget),
        ("data-name", name),
        ("data-game", "same"),
        ("data-state", "static"),
        ("data-search-exclude", ""),
    ]
    attributes = fixed + scene.attributes + [("data-lesson", lesson.to_json())]
    slots = scene.slots()
    spacers = _spacers_html(_longest_notices(lesson, warns) + (more_notices or []))
    return (
        f'<div{attributes_html(attributes)}><div class="lt-card">'
        f'<div class="lt-head"><b class="lt-goal">{title}</b>'
        f"{zoom_html() if is_big else ''}{switch_html() if warns else ''}</div>"
        f'<div class="lt-notes"><p class="lt-caption">{escape(lesson.caption)}</p>'
        f'{spacers}<div class="lt-notice" data-slot="notice">{slots["notice"]}</div></div>'
        f'<div class="lt-stage"><div class="lt-view">{grid_html(tiles_html(board))}</div>'
        f"{_plank_html(slots)}</div>{strip}"
        f'<div class="lt-controls">{_controls_html(controls, scene)}</div>'
        '<div class="lt-spoken" role="status"></div></div></div>'
    )


def status_html(attempt: Attempt) -> str:
    words = standing_html(attempt, thinking=False, solving=False)
    return f'<div class="lt-status" data-slot="status">{words}</div>'


def grid_html(tiles: str) -> str:
    return (
        f'<div class="lt-grid" tabindex="0" role="application" aria-label="Tiles. {_KEYS}">'
        f'<div class="lt-tiles">{tiles}</div>'
        '<div class="lt-cursor"></div><div class="lt-bonus" aria-hidden="true"></div></div>'
    )


def zoom_html() -> str:
    """The page shows it if the tiles turn out too small."""
    buttons = [
        button_html(f"zoom-{way}", sign, more=f'aria-label="Zoom {way}"')
        for way, sign in (("out", "−"), ("in", "+"))
    ]
    return f'<span class="lt-zoom" hidden>{"".join(buttons)}</span>'


def _plank_html(slots: dict[str, str]) -> str:
    def slot(name: str) -> str:
        if name not in slots:
            return ""
        return f'<span class="lt-{name}-slot" data-slot="{name}">{slots[name]}</span>'

    return (
        f'<div class="lt-plank">{slot("counters")}{slot("dog")}'
        f'<span class="lt-readout">{slot("label")}{slot("score")}</span></div>'
    )


def switch_html() -> str:
    return (
        '<button type="button" class="lt-switch" role="switch" aria-checked="true"'
        ' data-action="warnings">Warnings</button>'
    )


def _controls_html(controls: list[tuple[str, str]], scene: Scene) -> str:
    return "".join(
        [
            f'<button type="button" data-action="{action}"'
            + (' aria-pressed="false"' if action == "label" else "")
            + f' aria-disabled="{aria(not scene.enabled.get(action, True))}">'
            f"{label}</button>"
            for action, label in controls
        ]
    )


def _longest_notices(lesson: Lesson, warns: bool) -> list[Notice]:
    notices = [
        success_notice(lesson, WIDEST_SCORE),
        over_notice(lesson.board.tiles_left, WIDEST_SCORE),
    ]
    if warns:
        longest_kind = KIND_NAMES.index(max(KIND_NAMES, key=len)) + 1
        reasons = [lesson.goal.searched_reason(), no_partner(lesson.board, longest_kind).reason]
        mistake = max(list(lesson.mistakes.values()) + [""], key=len)
        notices.append(warning_notice(lesson, max(reasons, key=len), mistake, []))
    return notices


def _spacers_html(notices: list[Notice]) -> str:
    """Unseen copies of the longest notices hold room for them, so that none moves the page."""
    spacers = [
        attributes_html([("data-text", notice.spoken()), ("data-offer", notice.back or None)])
        for notice in notices
    ]
    return "".join([f'<div class="lt-spacer"{spacer}></div>' for spacer in spacers])
