"""A named figure over a bar, as a slider shows it."""

from lasttile.ui.markup import Markup, tag


def bar_html(name: str, figure: str, percent: int) -> Markup:
    bar = tag("i", tag("i", style=f"width:{percent}%"))
    return tag("div.lt-bar", tag("span", name), tag("b", figure), bar)
