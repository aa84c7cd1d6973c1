"""What stands in the place of a board that is at fault, while its author serves the site."""

from lasttile.ui.markup import Markup, tag

_STYLE = (
    "margin:1.4em 0;padding:12px 16px;border:2px dashed var(--lt-warning);border-radius:18px;"
    "background:var(--lt-warning-ground);color:var(--lt-ink);overflow-wrap:anywhere"
)


def fault_html(message: str) -> Markup:
    """Its style is inline, so that no published page carries it."""
    return tag(
        "div.lt-faulty",
        tag("strong", "This board cannot be built.", style="color:var(--lt-warning)"),
        " Mend this and save; the page will reload.",
        tag("ul", [tag("li", line) for line in message.splitlines()], style="margin-bottom:0"),
        role="alert",
        lang="en",
        dir="ltr",
        style=_STYLE,
    )
