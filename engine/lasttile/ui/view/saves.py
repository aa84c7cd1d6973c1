"""The buttons that export, import and reset what a reader has stored."""

from lasttile.core.messages import N_, _
from lasttile.ui.markup import Markup, button_html, tag

_RESETS = {
    "scores": (N_("Reset scores"), N_("Erase your scores for good?")),
    "progress": (N_("Reset progress"), N_("Erase your progress for good?")),
}


def saves_html(resets: str) -> Markup:
    """`resets` is what the reset button erases: "scores" or "progress"."""
    reset, question = _RESETS[resets]
    advice = _(
        "Scores, games and progress stay in this browser, and Safari deletes them after seven days"
        " without a visit. Export them to keep a copy, or to move them to another device."
    )
    tools = tag(
        "div.lt-buttons",
        button_html("saves-export", _("Export")),
        button_html("saves-import", _("Import")),
        button_html("saves-reset", _(reset)),
        tag("input", type="file", aria_label=_("A file of saves"), hidden=True),
    )
    answers = button_html("saves-erase", _("Erase")), button_html("saves-keep", _("Keep"))
    sure = tag("div.lt-buttons.lt-sure", tag("span", _(question)), answers, hidden=True)
    return tag("div.lt-saves", tag("p", advice), tools, sure, tag("p.lt-outcome", role="status"))
