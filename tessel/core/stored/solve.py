"""One finished game."""

from tessel.core.puzzle.dates import MINUTES_A_DAY, MS_A_MINUTE
from tessel.core.records.solve import Solve
from tessel.core.stored.deal_fields import LAST_DAY, read_deal, read_log, read_picture, write_deal
from tessel.core.stored.document import Document, Format, as_document, count, count_if_any, value

_LAST_MS = LAST_DAY * MINUTES_A_DAY * MS_A_MINUTE


def _write(solve: Solve) -> Document:
    fields = solve._asdict()
    if not solve.abandoned:
        del fields["abandoned"]
    return fields | write_deal(solve.deal)


def _read(document: Document) -> Solve:
    return Solve(
        read_deal(document),
        picture=read_picture(document),
        ms=count(document, "ms"),
        moves=count(document, "moves"),
        hinted=value(document, "hinted", bool),
        used_undo=value(document, "used_undo", bool),
        at=count(document, "at", _LAST_MS),
        par=count_if_any(document, "par"),
        shortest=value(document, "shortest", bool),
        known=value(document, "known", bool),
        late=value(document, "late", bool),
        log=read_log(document),
        abandoned=value(document, "abandoned", bool, False),
        restarted=value(document, "restarted", bool),
        game_id=value(document, "game_id", str),
        session=count(document, "session"),
        by_keys=value(document, "by_keys", bool),
    )


def _with_standing(document: Document) -> Document:
    """Version 1 to 2."""
    return document | {"known": False, "late": False, "log": None}


def _with_its_game(document: Document) -> Document:
    """Version 2 to 3."""
    return document | {"restarted": False, "game_id": ""}


def _with_session_and_keys(document: Document) -> Document:
    """Version 3 to 4."""
    return document | {"session": 0, "by_keys": False}


def _read_list(document: Document) -> tuple[Solve, ...]:
    return tuple(SOLVE.current(as_document(found)) for found in value(document, "solves", list))


SOLVE = Format(_read, _write, [_with_standing, _with_its_game, _with_session_and_keys])
SOLVES = Format(_read_list, lambda solves: {"solves": [*map(SOLVE.versioned, solves)]})
