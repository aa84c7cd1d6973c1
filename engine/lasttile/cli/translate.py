"""`lasttile translate`: starts a catalogue, or brings catalogues up to date."""

import argparse
import re
from pathlib import Path

from lasttile.authoring.languages import CODE, normal_code
from lasttile.cli.errors import BadInputError


def translate(options: argparse.Namespace) -> int:
    # Late, because Babel is slow to import and the other commands do without it.
    from lasttile.site.catalogues import catalogue_files
    from lasttile.site.po import CatalogueError
    from lasttile.site.translating import update_catalogue

    folder = Path(options.dir)
    found = {normal_code(path.stem): path for path in catalogue_files(folder)}
    for code in options.languages:
        if not re.fullmatch(CODE, code):
            raise BadInputError(f"{code!r} is not a language code such as de or pt-BR")
    named = [found.get(normal_code(code), folder / f"{code}.po") for code in options.languages]
    if not named and not found:
        raise BadInputError(f"{folder} holds no catalogue; name a language to start one")
    for path in named or found.values():
        try:
            done, total = update_catalogue(path)
        except CatalogueError as error:
            raise BadInputError(str(error)) from None
        print(f"{path}: {done} of {total} messages translated")
    return 0
