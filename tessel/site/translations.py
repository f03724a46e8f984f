"""The gettext catalogues in `locales/`: the messages that they need, and their built form."""

import gettext
import json
import re
from html.parser import HTMLParser
from io import BytesIO
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po

from tessel.site import sources
from tessel.site.sources import Files

_NOTE = "Translators:"
_KEYWORDS: dict[str, Any] = {
    "phrase": None,
    "say": None,
    "say_as": ((1, "c"), 2),
    "say_count": (1, 2),
}
# Between them, these counts fall in every plural category that a whole number can have.
_SAMPLE_COUNTS = (*range(200), 1_000_000)


class Message(NamedTuple):
    words: str | tuple[str, ...]
    notes: list[str]
    context: str | None


class _MarkupMessages(HTMLParser):
    """Finds the messages that `translateMarkup` in index.html looks up.

    A message is a text or an `aria-label` that has a word in it, with its white space collapsed.
    Scripts, styles, the title and any element with `translate="no"` hold none. An element's
    `data-context` is the context of its own words, and a comment is a note on the next message.
    """

    def __init__(self) -> None:
        super().__init__()
        self.messages: list[Message] = []
        self._skipping_until: str | None = None
        self._context: str | None = None
        self._notes: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("script", "style", "title") or ("translate", "no") in attrs:
            self._skipping_until = self._skipping_until or tag
        self._context = dict(attrs).get("data-context")
        self.handle_data(dict(attrs).get("aria-label") or "")

    def handle_endtag(self, tag: str) -> None:
        self._context = None
        if tag == self._skipping_until:
            self._skipping_until = None

    def handle_comment(self, data: str) -> None:
        if _NOTE in data:
            self._notes = [" ".join(data.replace(_NOTE, "").split())]

    def handle_data(self, data: str) -> None:
        if not self._skipping_until and re.search("[A-Za-zº]{2}", data):
            self.messages.append(Message(" ".join(data.split()), self._notes, self._context))
            self._notes = []


def markup_messages(html: str) -> list[Message]:
    parser = _MarkupMessages()
    parser.feed(html)
    return parser.messages


def _code_messages(source: bytes) -> list[Message]:
    found = extract("python", BytesIO(source), _KEYWORDS, [_NOTE], strip_comment_tags=True)
    return [Message(words, notes, context) for _, words, notes, context in found]


def template() -> Catalog:
    """Every message of the game and its pages."""
    catalogue = Catalog(project="Tessel", fuzzy=False)
    files = {"index.html": sources.read("index.html")}
    for bundle in sources.bundles().values():
        files |= bundle
    for name, data in sorted(files.items()):
        found = markup_messages(data.decode()) if name.endswith(".html") else []
        found += _code_messages(data) if "/text/" in name else []
        for words, notes, context in found:
            catalogue.add(words, locations=[(name, 0)], auto_comments=notes, context=context)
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
    return {f"locales/{code}.json": _compiled(code, one) for code, one in catalogues().items()}


def languages(folder: str) -> str:
    """What the page needs to choose a language, and to fetch its catalogue from this folder."""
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


def _compiled(code: str, catalogue: Catalog) -> bytes:
    """A message with no translation, or a fuzzy one, is left out and so stays English."""
    # gettext numbers a message's plural forms, and the browser's Intl.PluralRules names them.
    number_of, name_of = gettext.c2py(catalogue.plural_expr), Locale.parse(code, "-").plural_form
    numbers = {name_of(count): number_of(count) for count in _SAMPLE_COUNTS}
    messages, plurals = {}, {}
    for message in catalogue:
        match message.id, message.string:
            case str(english), str(words) if english and words and not message.fuzzy:
                messages[f"{message.context}\x04{english}" if message.context else english] = words
            case [singular, _], [*forms] if all(forms) and not message.fuzzy:
                plurals[singular] = {name: forms[number] for name, number in numbers.items()}
    return json.dumps({"messages": messages, "plurals": plurals}, ensure_ascii=False).encode()
