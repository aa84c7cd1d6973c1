"""Text in and out of the page: fields, files, the address and the clipboard."""

from collections.abc import Callable

from lasttile.core.messages import _
from lasttile.ui.widget.browser import Element, document, loader, to_js, window

# Well under the size at which a string exhausts MicroPython's memory.
MAX_TEXT = 200_000


def start_of(owner: Element, path: str, length: int) -> str:
    """Cut in JavaScript, so that the whole of a huge string never reaches Python."""
    return str(loader.tryCall(owner, path + ".slice", 0, length) or "")


def check_size(size: int) -> None:
    if size > MAX_TEXT:
        raise ValueError(
            _("That is over this page’s limit of 200 KB, far more than any board needs.")
        )


def size_of(file: Element, limit: int) -> int:
    """Counted to just past the limit, because a size of gigabytes would reach Python wrapped."""
    return int(file.slice(0, limit + 1).size)


def typed_text(field: Element) -> str:
    check_size(field.textLength)
    return str(field.value)


def read_file(file: Element, done: Callable[[str | None], None]) -> None:
    """Calls `done` with the text, or with None if it is not UTF-8 or UTF-16. Mind its size."""

    def loaded(event: Element) -> None:
        text = reader.result
        # The browser puts a replacement character for each byte that it cannot decode.
        done(None if "\ufffd" in text or "\0" in text else text)

    reader = window.FileReader.new()
    reader.onload = loaded
    reader.onerror = lambda event: done(None)
    reader.readAsText(file)  # UTF-8, or what a byte order mark says


def copy_field(field: Element, say: Callable[[str], None]) -> None:
    by_hand = _("The link is selected: copy it from there.")
    field.select()
    copying = loader.tryCall(window, "navigator.clipboard.writeText", field.value)
    if copying:
        copying.then(lambda *nothing: say(_("Copied.")), lambda error: say(by_hand))
    else:
        say(by_hand)


def address(fragment: str) -> str:
    return f"{window.location.origin}{window.location.pathname}#{fragment}"


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    file = window.Blob.new(to_js([text]), to_js({"type": "application/octet-stream"}))
    link.href = window.URL.createObjectURL(file)
    link.download = name
    link.click()


def set_fragment(fragment: str) -> None:
    address = "#" + fragment if fragment else window.location.pathname
    loader.tryCall(window, "history.replaceState", window.history.state, "", address)
