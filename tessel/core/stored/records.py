"""Bests and streaks, and the fingerprints of the boards that the player knows."""

from typing import TypeVar

from tessel.core.records.bests import Records
from tessel.core.records.known_boards import KnownBoards
from tessel.core.stored.deal_fields import is_day
from tessel.core.stored.document import Document, Format, bad_field, is_count, value

T = TypeVar("T")


def _write(records: Records) -> Document:
    return {
        "seconds": dict(records.seconds),
        "moves": dict(records.moves),
        "pictures": sorted(records.pictures),
        "days": sorted(records.days.items()),
        "late_days": sorted(records.late_days),
        "edition": records.edition,
    }


def _salvage(document: Document) -> Records:
    """The records without any entry that is damaged."""

    def part(name: str, kind: type[T]) -> T:
        found = document.get(name)
        return found if isinstance(found, kind) else kind()

    def bests(name: str) -> dict[str, int]:
        return {key: best for key, best in part(name, dict).items() if is_count(best)}

    return Records(
        seconds=bests("seconds"),
        moves=bests("moves"),
        pictures=frozenset(filter(is_count, part("pictures", list))),
        days=dict(filter(is_day, part("days", list))),
        late_days=frozenset(filter(is_count, part("late_days", list))),
        edition=part("edition", int),
    )


def _read(document: Document) -> Records:
    """Refuses the document if salvaging it would drop anything."""
    value(document, "seconds", dict)
    records = _salvage(document)
    for name, kept in _write(records).items():
        found = value(document, name, type(kept), kept)
        if isinstance(kept, dict | list) and len(found) != len(kept):
            raise bad_field(name)
    return records


def _with_editions(document: Document) -> Document:
    """Version 1 to 2. An older Tessel would drop these keys, and bring withdrawn bests back."""
    return document | {"late_days": [], "edition": 0}


def _read_known(document: Document) -> KnownBoards:
    boards = value(document, "boards", dict)
    if not all(isinstance(fingerprints, str) for fingerprints in boards.values()):
        raise bad_field("boards")
    return boards


RECORDS = Format(_read, _write, [_with_editions], _salvage)
KNOWN = Format(_read_known, lambda known: {"boards": dict(known)})
