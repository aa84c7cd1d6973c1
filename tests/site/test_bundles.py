"""What the page is sent."""

from lasttile.site import bundle, runtime
from lasttile.site.features import WIDGETS
from tests.support.node import run_in_node


def test_micropython_can_parse_every_module_that_a_page_may_import():
    paths = sorted(bundle.sources_for(*(widget.module for widget in WIDGETS.values())))
    code = f"""
for path in {paths!r}:
    try:
        compile(open("/app/" + path).read(), path, "exec")
    except SyntaxError:
        print(path)
"""
    assert "lasttile/widget/oracle.py" in paths
    assert run_in_node(runtime.MICROPYTHON, code) == []
