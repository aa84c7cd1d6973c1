"""What a lesson of either game shows: its buttons, and the titles of its notices."""

from lasttile.core.attempt import Attempt
from lasttile.core.messages import _, with_score
from lasttile.ui.markup import Markup, tag
from lasttile.ui.view.card import Marks, Notice, Scene

WIDEST_SCORE = -8888  # to hold room for


def attempt_scene(
    attempt: Attempt, notice: Notice | None, verdict: str | None, has_goal: bool
) -> Scene:
    scene, history = Scene(notice), attempt.history
    scene.attributes = [
        ("data-verdict", verdict),
        ("data-goal", attempt.status if has_goal else None),
    ]
    scene.enabled = dict(undo=history.index > 0, redo=history.can_redo, restart=history.index > 0)
    scene.labels = dict(undo=_("Undo"), redo=_("Redo"), restart=_("Restart"), show=_("Show me"))
    return scene


def success_notice(is_clear: bool, text: str, score: int) -> Notice:
    title = _("Cleared!") if is_clear else _("You did it!")
    return Notice("success", title, with_score(text, score))


def warning_notice(is_clear: bool, text: str, marks: Marks | None = None) -> Notice:
    if is_clear:
        title, back = _("The board can’t be cleared now."), _("Back to the last clearable position")
    else:
        title, back = _("The goal is out of reach now."), _("Back to the last winnable position")
    return Notice("warning", title, text, back, marks)


def switch_html() -> Markup:
    switch = dict(type="button", data_action="warnings", role="switch", aria_checked="true")
    return tag("button.lt-switch", _("Warnings"), **switch)
