"""Clear-out: a folder of lessons, played as levels on one card."""

import json

from lasttile.core.messages import N_, _, ngettext, paragraph
from lasttile.core.verdict import MET
from lasttile.swap.lesson.lesson import SwapLesson
from lasttile.swap.lesson.view.lesson import lesson_card
from lasttile.swap.play.levels import LevelSession
from lasttile.swap.play.view.shell import add_shell, picks_html, results_html
from lasttile.ui.markup import Markup, join
from lasttile.ui.view.card import Notice, Scene
from lasttile.ui.view.dialog import other_games_html

_PICKS = (N_("Level {number}"), N_("Level {number}, done"), N_("Level {number}, with a star"))


def levels_html(folder: str, levels: list[tuple[str, SwapLesson]]) -> Markup:
    card = lesson_card("swap-levels", folder, _(_PICKS[0], number=1), [each[1] for each in levels])
    shipped = [[name, lesson.to_json()] for name, lesson in levels]
    card.attributes.append(("data-levels", json.dumps(shipped)))
    add_shell(card, [("choose", _("Levels")), ("scores", _("Progress"))])
    return card.html()


def levels_panel(session: LevelSession) -> tuple[str, Markup]:
    results = zip(session.fewest_steps, session.lessons)
    grades = [1 + (steps <= lesson.par) if steps else 0 for steps, lesson in results]
    return _("Levels"), picks_html(_PICKS, grades, session.index)


def add_level(scene: Scene, session: LevelSession) -> None:
    scene.slots["title"] = _(_PICKS[0], number=session.index + 1)
    if session.attempt.status == MET:
        title, text, offer = _cleared_words(session)
        is_last = session.index + 1 == len(session.lessons) and not session.attempt.was_shown
        scene.notice = Notice(
            "success", title, text, offer, action="continue" if is_last else "next"
        )


def opening_words(session: LevelSession) -> str:
    return paragraph(_("Level {number}.", number=session.index + 1), session.attempt.lesson.caption)


def progress_html(session: LevelSession) -> Markup:
    rows = [(steps, str(each.par)) for steps, each in zip(session.fewest_steps, session.lessons)]
    table = results_html([_("Level"), _("Your best"), _("Shortest")], rows, session.index)
    others = [
        (id, _(_PICKS[0], number=index + 1), ngettext("{count} step", "{count} steps", steps))
        for id, index, steps in session.others()
    ]
    return join(table, other_games_html(others))


def _cleared_words(session: LevelSession) -> tuple[str, str, str]:
    steps, par = len(session.attempt.state.line), session.attempt.lesson.par
    if session.attempt.was_shown:
        return _("That is one way."), _("Now it is your turn."), _("Try it yourself")
    if steps == par:
        text = ngettext(
            "Cleared in {count} step, and nobody can do better.",
            "Cleared in {count} steps, and nobody can do better.",
            steps,
        )
        return _("Perfect!"), text, _("Continue")
    took = ngettext("You took {count} step.", "You took {count} steps.", steps)
    return _("Cleared!"), paragraph(took, _("{par} would earn a star.", par=par)), _("Continue")
