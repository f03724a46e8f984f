"""What the player has chosen: the settings, and a photo."""

import re
from collections.abc import Callable

from tessel.core.pictures.catalogue import is_picture
from tessel.core.puzzle.board import SIZES
from tessel.core.session.settings import SPEED_TILES, THEMES, Settings
from tessel.core.stored.document import Document, Format, bad_field, is_count, value


def _is_switch(chosen: object) -> bool:
    return isinstance(chosen, bool)


# Each stored key, the setting that it holds, and what it may be.
_KEYS: dict[str, tuple[str, Callable[[object], bool]]] = {
    "size": ("size", lambda chosen: type(chosen) is int and chosen in SIZES),
    "picture": ("picture", is_picture),
    "tools": ("tools", _is_switch),
    "letter_keys": ("letter_keys", _is_switch),
    "numbers": ("numbers", _is_switch),
    "drag": ("drag", _is_switch),
    "large_numbers": ("large_numbers", _is_switch),
    "theme": ("theme", lambda chosen: chosen in THEMES),
    "language": ("language", lambda chosen: isinstance(chosen, str)),
    "sound": ("sound", _is_switch),
    "haptics": ("haptics", _is_switch),
    "speed": ("speed", _is_switch),
    "reverse_keys": ("reverse_keys", _is_switch),
    "speed_tiles": ("speed_tiles", lambda chosen: chosen in SPEED_TILES),
    "guide": ("guide", _is_switch),
    "guide_ring": ("guide_ring", _is_switch),
    "lessons": ("lessons", lambda done: isinstance(done, list) and all(map(is_count, done))),
    "asked_to_persist": ("asked_to_persist", _is_switch),
}


def _write(settings: Settings) -> Document:
    chosen = {key: getattr(settings, name) for key, (name, _) in _KEYS.items()}
    revisions = {
        key: settings.revisions[name]
        for key, (name, _) in _KEYS.items()
        if name in settings.revisions
    }
    return {key: choice for key, choice in chosen.items() if choice is not None} | {
        "revisions": revisions
    }


def _salvage(document: Document) -> Settings:
    """A damaged setting goes back to its default, and the others are kept."""
    whole = {name: document[key] for key, (name, fits) in _KEYS.items() if fits(document.get(key))}
    whole["lessons"] = tuple(whole.get("lessons", ()))
    stored = value(document, "revisions", dict, {})
    revisions = {name: stored[key] for key, (name, _) in _KEYS.items() if is_count(stored.get(key))}
    return Settings(**whole, revisions=revisions)


def _read(document: Document) -> Settings:
    for key, (_, fits) in _KEYS.items():
        if key in document and not fits(document[key]):
            raise bad_field(key)
    return _salvage(document)


def _unchanged(document: Document) -> Document:
    """Version 1 to 2. The new number stops an older Tessel from dropping settings that it lacks."""
    return document


def _read_photo(document: Document) -> str:
    url = value(document, "url", str)
    # It goes into the page as an image's address, so it must be an embedded JPEG.
    if not re.fullmatch(r"data:image/jpeg;base64,[A-Za-z0-9+/=]+", url):
        raise bad_field("url")
    return url


SETTINGS = Format(_read, _write, [_unchanged], _salvage)
PHOTO_URL = Format(_read_photo, lambda url: {"url": url})
