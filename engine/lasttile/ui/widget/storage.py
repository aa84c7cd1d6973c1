"""The store with what a site's older versions saved, and the reader's date.

Those versions saved no ticks, so a page of lessons is spared this module and the merging.
"""

from lasttile.core.merge import merge
from lasttile.ui.widget.browser import window
from lasttile.ui.widget.local_storage import LocalStorage, store
from lasttile.ui.widget.settings import KEY_PREFIXES

__all__ = ["local_date", "store", "time_zone"]


def local_date() -> str:
    """The reader's own, as YYYY-MM-DD."""
    now = window.Date.new()
    return f"{now.getFullYear()}-{now.getMonth() + 1:02d}-{now.getDate():02d}"


def time_zone() -> int:
    """In minutes east of Greenwich."""
    return -int(window.Date.new().getTimezoneOffset())


store.adopt([LocalStorage(prefix) for prefix in KEY_PREFIXES[1:]], merge)
