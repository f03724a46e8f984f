"""Brings each `locales/*.po` up to date with the game's words: `python -m tools.messages`.

With a locale's code, such as `fr`, it also starts a new one.
"""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from tessel.site import translations

FOLDER = Path(__file__).parent.parent / "locales"
HEADER = "# Tessel's words. Text between asterisks is bold, and names in braces stay as they are."


def main(new_codes):
    FOLDER.mkdir(exist_ok=True)
    started = {
        code: Catalog(code.replace("-", "_"), header_comment=HEADER, project="Tessel", fuzzy=False)
        for code in new_codes
    }
    template = translations.template()
    for catalogue in (started | translations.catalogues()).values():
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with (FOLDER / f"{catalogue.locale}.po").open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    main(sys.argv[1:])
