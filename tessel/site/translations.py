"""The gettext catalogues in `locales/`: what they must hold, and how a site gets them."""

import gettext
import json
from io import BytesIO
from pathlib import PurePosixPath

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po

from tessel.core.text.language import PLURALS_LISTED
from tessel.core.text.markup import reworded
from tessel.site import sources
from tessel.site.sources import Files

_KEYWORDS = {"phrase": None, "say": None, "say_count": (1, 2)}


def template() -> Catalog:
    """Every message of the game and its pages."""
    catalogue = Catalog(project="Tessel", fuzzy=False)
    files = {"index.html": sources.read("index.html")}
    for bundle in sources.bundles().values():
        files |= bundle
    for name, data in sorted(files.items()):

        def add(message: str | tuple[str, ...], name: str = name) -> str:
            catalogue.add(message, locations=[(name, 0)])
            return ""

        if name.endswith(".html"):
            reworded(data.decode(), add)
        elif name.startswith("tessel/core/text/"):
            for _, message, *_ in extract("python", BytesIO(data), _KEYWORDS):
                add(message)
    return catalogue


def catalogues() -> dict[str, Catalog]:
    """Each translation, by its code as browsers write it."""
    files = {PurePosixPath(name): data for name, data in sources.read_folder("locales").items()}
    return {
        path.stem.replace("_", "-"): read_po(BytesIO(data), locale=path.stem)
        for path, data in files.items()
        if path.suffix == ".po"
    }


def compiled() -> Files:
    return {f"locales/{code}.json": _compiled(one) for code, one in catalogues().items()}


def languages(folder: str) -> str:
    """What the page needs in order to choose one, and to fetch it from this folder."""
    locales = {code: Locale.parse(code, sep="-") for code in catalogues()}
    return json.dumps(
        {
            code: {
                "name": (name := locale.display_name or code)[0].upper() + name[1:],
                "direction": locale.text_direction,
                "file": f"{folder}locales/{code}.json",
            }
            for code, locale in locales.items()
        },
        ensure_ascii=False,
    )


def _compiled(catalogue: Catalog) -> bytes:
    """A message that is not translated, or only doubtfully, is left to English."""
    messages = {}
    for message in catalogue:
        forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
        if message.id and forms and all(forms) and not message.fuzzy:
            messages[message.id if isinstance(message.id, str) else message.id[0]] = forms
    form_of = gettext.c2py(catalogue.plural_expr)
    plurals = "".join(str(form_of(count)) for count in range(PLURALS_LISTED))
    return json.dumps({"plurals": plurals, "messages": messages}, ensure_ascii=False).encode()
