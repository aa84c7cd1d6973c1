"""Draws a tile that has no picture: a letter or another sign on a square of colour."""


def lettered(sign: str, square: bytes, size: float = 7.5) -> str:
    """The address of a picture of the sign, for CSS. A tile is 10 high."""
    codes = "".join([f"%26%23{ord(each)};" for each in sign])
    return (
        "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'%3E"
        f"%3Ctext x='5' y='{5 + 0.35 * size:.1f}' font-size='{size}' font-family='sans-serif'"
        f" font-weight='bold' text-anchor='middle' fill='{_ink_on(square)}'%3E{codes}"
        "%3C/text%3E%3C/svg%3E"
    )


def _ink_on(colour: bytes) -> str:
    """By WCAG's luminance. The better of the two has a contrast over 4.5 on any colour."""
    red, green, blue = (
        part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4
        for part in colour
    )
    return "black" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 else "white"
