"""The parts of the site. Each module here has a `FEATURE`."""

from __future__ import annotations

import importlib
import pkgutil
from pathlib import Path

from lasttile.site.feature import Feature

_FEATURES: list[Feature] = [
    importlib.import_module(f"{__name__}.{module.name}").FEATURE
    for module in pkgutil.iter_modules(__path__)
]

WIDGETS = {kind: widget for each in _FEATURES for kind, widget in each.widgets.items()}
DIRECTIVES = {name: draw for each in _FEATURES for name, draw in each.directives.items()}


def generated_pages(lessons: Path) -> dict[str, str]:
    return {path: text for each in _FEATURES for path, text in each.pages(lessons).items()}
