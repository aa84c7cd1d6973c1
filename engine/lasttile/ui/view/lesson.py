"""What a lesson of any game shows: its buttons, and the titles of its notices."""

from collections.abc import Sequence

from lasttile.core.attempt import Attempt
from lasttile.core.messages import _, with_score
from lasttile.ui.markup import Content, button_html
from lasttile.ui.view.card import Card, Marks, Notice, Scene

WIDEST_SCORE = -8888  # to hold room for
TEACHABLE = ("redo", "restart", "label", "warnings")  # what `show` can bring out from under More


def attempt_scene(
    attempt: Attempt, notice: Notice | None, verdict: str | None, has_goal: bool, has_hint: bool
) -> Scene:
    scene, history = Scene(notice), attempt.history
    scene.attributes = [
        ("data-verdict", verdict),
        ("data-goal", attempt.status if has_goal else None),
    ]
    scene.controls, scene.main = ["undo", "hint"] if has_hint else ["undo"], "hint"
    scene.enabled = dict(undo=history.index > 0, redo=history.can_redo, restart=history.index > 0)
    scene.labels = dict(undo=_("Undo"), redo=_("Redo"), restart=_("Restart"), hint=_("Hint"))
    if notice and notice.action == "back" and has_hint and not notice.asides:
        notice.asides.append(("hint", _("Hint")))
    return scene


def add_buttons(
    card: Card, warns: bool, own: Sequence[tuple[str, Content]] = (), taught: Sequence[str] = ()
) -> None:
    """Put every button under More, but for the first that the lesson teaches.

    `own` has the action and the button of each that the game adds. The stylesheet hides one under
    More while the row shows it too.
    """
    actions = ["undo", "redo", "restart"] + (["hint"] if "hint" in card.scene.controls else [])
    buttons: list[tuple[str, Content]] = [(action, card.button(action)) for action in actions]
    buttons += own
    if warns:
        switch = button_html("warnings", _("Warnings"), role="switch", aria_checked="true")
        buttons.append(("warnings", switch))
    for action, button in buttons:
        (card.controls if action in taught and not card.controls else card.more).append(button)


def success_notice(is_clear: bool, text: str, score: int) -> Notice:
    title = _("Cleared!") if is_clear else _("You did it!")
    return Notice("success", title, with_score(text, score), _("Continue"), action="continue")


def warning_notice(is_clear: bool, text: str, marks: Marks | None = None) -> Notice:
    """Its Undo goes back to the last safe position."""
    title = _("The board can’t be cleared now.") if is_clear else _("The goal is out of reach now.")
    return Notice("warning", title, text, _("Undo"), marks)


def over_notice(text: str, could_have_won: bool) -> Notice:
    if not could_have_won:
        return Notice("over", _("Game over."), text, _("Continue"), action="continue")
    notice = Notice("over", _("Game over."), text, _("Restart"), action="restart")
    notice.asides.append(("undo", _("Undo")))
    return notice


def hint_notice(text: str, marks: Marks | None = None) -> Notice:
    return Notice("hint", _("Hint."), text, marks=marks)
