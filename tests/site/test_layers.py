"""Imports point one way."""

import re

from lasttile.site import bundle

LAYERS = ["chance", "same", "swap", "game", "view", "widget", "search", "lesson", "site", "cli"]


def test_a_folder_imports_only_from_those_above_it_and_never_the_widget():
    imports = {
        (path.split("/")[1], target)
        for path in bundle.all_paths()
        if path.count("/") > 1
        for target in re.findall(
            r"(?:from|import) lasttile\.(\w+)", (bundle.SOURCE_ROOT / path).read_text("utf-8")
        )
    }
    crossings = {(layer, target) for layer, target in imports if layer != target}
    assert ("game", "same") in crossings
    assert ("swap", "same") not in crossings
    for layer, target in crossings:
        assert LAYERS.index(target) < LAYERS.index(layer), f"{layer} imports {target}"
        assert target != "widget"
