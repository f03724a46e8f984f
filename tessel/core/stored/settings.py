"""What the player has chosen: the settings, and a photo."""

import re
from collections.abc import Callable

from tessel.core.pictures.catalogue import PHOTO, Photo, is_picture
from tessel.core.puzzle.board import SIZES
from tessel.core.puzzle.deal import DEFAULT_SIZE
from tessel.core.session.settings import SPEED_TILES, THEMES, Settings
from tessel.core.stored.document import (
    Document,
    Format,
    Migration,
    bad_field,
    count_if_any,
    is_count,
    value,
)

_SWITCHES = [name for name, on in Settings._field_defaults.items() if isinstance(on, bool | None)]
# Each setting, and whether a stored value fits it.
_FITS: dict[str, Callable[[object], bool]] = {
    **dict.fromkeys(["size", "speed_size"], lambda chosen: type(chosen) is int and chosen in SIZES),
    "picture": is_picture,
    "theme": lambda chosen: chosen in THEMES,
    "language": lambda chosen: isinstance(chosen, str),
    "speed_tiles": lambda chosen: chosen in SPEED_TILES,
    "session_began": is_count,
    "lessons": lambda done: isinstance(done, list) and all(map(is_count, done)),
    **dict.fromkeys(_SWITCHES, lambda chosen: isinstance(chosen, bool)),
}


def _write(settings: Settings) -> Document:
    chosen = {name: choice for name, choice in settings._asdict().items() if choice is not None}
    return chosen | {"revisions": dict(settings.revisions)}


def _salvage(document: Document) -> Settings:
    """A damaged setting goes back to its default, and the others are kept."""
    whole = {name: document[name] for name, fits in _FITS.items() if fits(document.get(name))}
    whole["lessons"] = tuple(whole.get("lessons", ()))
    stored = value(document, "revisions", dict, {})
    revisions = {name: revision for name, revision in stored.items() if is_count(revision)}
    return Settings(**whole, revisions=revisions)


def _read(document: Document) -> Settings:
    for name, fits in _FITS.items():
        if name in document and not fits(document[name]):
            raise bad_field(name)
    return _salvage(document)


def _with_speed_size(document: Document) -> Document:
    """Version 1 to 2. Speed mode had no size of its own."""
    return {"speed_size": document.get("size", DEFAULT_SIZE), **document}


def _read_photo(document: Document) -> Photo:
    url = value(document, "url", str)
    # It goes into the page as an image's address, so it must be an embedded JPEG.
    if not re.fullmatch(r"data:image/jpeg;base64,[A-Za-z0-9+/=]+", url):
        raise bad_field("url")
    return Photo(url, count_if_any(document, "number") or PHOTO)


_MIGRATIONS: list[Migration] = [
    _with_speed_size,
    {"install_offered": False},
    {"speed_clock": True, "session_began": 0},
]
SETTINGS = Format(_read, _write, _MIGRATIONS, _salvage, Settings._fields)
KEPT_PHOTO = Format(_read_photo, Photo._asdict)
