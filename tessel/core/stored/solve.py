"""One finished game."""

from tessel.core.puzzle.dates import LAST_MS
from tessel.core.puzzle.deal import Deal
from tessel.core.records.solve import Solve
from tessel.core.stored.deal_fields import read_deal, read_log, read_picture, write_deal
from tessel.core.stored.document import Document, Format, as_document, count, count_if_any, value

_SWITCHES = ("hinted", "used_undo", "shortest", "known", "late", "restarted", "by_keys")
_LEFT_OUT_IF_UNSET = ("abandoned", "lag", "borrowed", "photo")
_KEYS_END = 10**13  # A key begins with thirteen digits.


def _write(solve: Solve) -> Document:
    fields = solve._asdict()
    fields["session"] = fields.pop("speed_session")
    for name in _LEFT_OUT_IF_UNSET:
        if fields[name] == Solve._field_defaults[name]:
            del fields[name]
    return fields | write_deal(solve.deal)


def _read(document: Document) -> Solve:
    switches: Document = {name: value(document, name, bool) for name in _SWITCHES}
    return Solve(
        read_deal(document),
        picture=read_picture(document),
        ms=count(document, "ms"),
        moves=count(document, "moves"),
        at=(at := count(document, "at", LAST_MS + 1)),
        par=count_if_any(document, "par"),
        log=read_log(document),
        abandoned=value(document, "abandoned", bool, False),
        game_id=value(document, "game_id", str),
        speed_session=count(document, "session"),
        lag=count(document, "lag", _KEYS_END - at) if "lag" in document else 0,
        borrowed=value(document, "borrowed", bool, False),
        photo=count_if_any(document, "photo"),
        **switches,
    )


def _read_list(document: Document) -> tuple[Solve, ...]:
    return tuple(SOLVE.current(as_document(found)) for found in value(document, "solves", list))


_MIGRATIONS: list[Document] = [
    {"known": False, "late": False, "log": None},
    {"restarted": False, "game_id": ""},
    {"session": 0, "by_keys": False},
]
SOLVE = Format(_read, _write, _MIGRATIONS, known=(*Solve._fields, *Deal._fields, "session"))
SOLVES = Format(_read_list, lambda solves: {"solves": [*map(SOLVE.versioned, solves)]})
