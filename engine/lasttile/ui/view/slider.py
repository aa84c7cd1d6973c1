"""A slider. The build draws all that it can show, and the page picks one."""

from lasttile.ui.markup import Content, Markup, tag, widget_html


def slider_html(name: str, stops: dict[int, tuple[str, Content]], first: int) -> Markup:
    """For each value, `stops` has what a screen reader calls it and what it shows."""
    slider = tag(
        "input",
        type="range",
        min=min(stops),
        max=max(stops),
        value=first,
        autocomplete="off",
        aria_label=name,
        aria_valuetext=stops[first][0],
    )
    return widget_html(
        "div.lt-slider",
        "slider",
        tag("div", stops[first][1], aria_live="polite"),
        tag("label", tag("span", name, " ", tag("b", str(first))), slider),
        tag("div.lt-notice"),
        [tag("template", shown, data_label=label) for label, shown in stops.values()],
        data_lazy=True,
    )


def bar_html(name: str, figure: str, percent: int) -> Markup:
    bar = tag("i", tag("i", style=f"width:{percent}%"))
    return tag("div.lt-bar", tag("span", name), tag("b", figure), bar)
