"""`embed`: one live board on a bare page, and an iframe that fits it."""

import logging
import re
import sys
from argparse import Namespace
from pathlib import Path
from urllib.parse import quote

from mkdocs.config.defaults import MkDocsConfig

from lasttile.authoring.languages import CODE
from lasttile.cli.errors import BadInputError
from lasttile.cli.game import config_of
from lasttile.cli.site import mkdocs_messages, read_config
from lasttile.site.lessons import load_lesson


def embed(options: Namespace) -> int:
    from lasttile.site.embed.frame import iframe_html
    from lasttile.site.embed.page import embed_output, write_page

    path, out = Path(options.lesson), Path(options.out)
    if options.lang and not re.fullmatch(CODE, options.lang):
        raise BadInputError(f"--lang takes a code such as de or pt-BR, not {options.lang[:30]!r}")
    with mkdocs_messages(logging.WARNING):
        embed_output(out).check()
        lesson = load_lesson(path)
        site = _site_of(path)
        page = write_page(path, lesson, site, options.lang or _language_of(site), out)
    folder = quote(out.resolve().name)
    advice = f"Wrote {out / 'index.html'}. Publish the whole folder, and point `src` at it:"
    print(advice, file=sys.stderr)
    print(iframe_html(page, f"{folder}/index.html"))
    return 0


def _site_of(lesson: Path) -> MkDocsConfig | None:
    config_file = config_of(lesson)
    config = read_config(str(config_file)) if config_file else None
    return config if config and "lasttile" in config.plugins else None


def _language_of(site: MkDocsConfig | None) -> str:
    return str(site.theme.get("language") or site.theme.get("locale")) if site else "en"
