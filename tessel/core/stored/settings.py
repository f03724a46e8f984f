"""The player's profile: the settings and the experience side by side, in one document."""

from tessel.core.puzzle.deal import DEFAULT_SIZE
from tessel.core.session.settings import Experience, Profile, Settings
from tessel.core.stored.document import Document, Format, Migration, bad_field, is_count, value

_DEFAULTS = Settings._field_defaults | Experience._field_defaults


def _fits(name: str, found: object) -> bool:
    """Whether a stored value has its default's type, and is among its row's choices if any."""
    default, row = _DEFAULTS[name], Settings.__annotations__.get(name)
    if isinstance(default, tuple):
        return isinstance(found, list) and all(map(is_count, found))
    [choices] = getattr(row, "__metadata__", [[found]])
    kind = type(default)
    return type(found) is kind and found in choices and (kind is not int or is_count(found))


def _write(profile: Profile) -> Document:
    """A value that has never been changed is left out."""
    values = profile.settings._asdict() | profile.experience._asdict()
    changed = (
        name for name in values if name in profile.revisions or values[name] != _DEFAULTS[name]
    )
    written = {name: values[name] for name in changed}
    return written | {"revisions": dict(profile.revisions), "unknown": profile.unknown}


def _salvage(document: Document) -> Profile:
    """A damaged value goes back to its default, and the others are kept."""

    def whole(names: tuple[str, ...]) -> Document:
        found = {name: document[name] for name in names if _fits(name, document.get(name))}
        return {name: tuple(one) if type(one) is list else one for name, one in found.items()}

    stored = value(document, "revisions", dict, {})
    revisions = {name: revision for name, revision in stored.items() if is_count(revision)}
    return Profile(
        Settings(**whole(Settings._fields)), Experience(**whole(Experience._fields)), revisions
    )


def _read(document: Document) -> Profile:
    for name in _DEFAULTS:
        if name in document and not _fits(name, document[name]):
            raise bad_field(name)
    return _salvage(document)


def _with_speed_size(document: Document) -> Document:
    """Version 1 to 2. Speed mode had no size of its own."""
    return {"speed_size": document.get("size", DEFAULT_SIZE), **document}


_MIGRATIONS: list[Migration] = [
    _with_speed_size,
    {"install_offered": False},
    {"speed_clock": True, "session_began": 0},
]
PROFILE = Format(_read, _write, _MIGRATIONS, _salvage, (*_DEFAULTS, "revisions"))
