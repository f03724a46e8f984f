"""What is stored, as documents and back. The formats are in docs/formats.md.

Each reader returns what it could recover, and whether that was all of it.
"""

import re
from typing import TypeVar

from tessel.core import history
from tessel.core.board import BoardError, checked, is_solved
from tessel.core.deal import Day, Deal, Kind, Target
from tessel.core.documents import DamagedError, Document, count, is_count, value
from tessel.core.game import Game, Phase, paused
from tessel.core.pictures import DEFAULT_PICTURE, is_picture
from tessel.core.records import Records
from tessel.core.settings import Settings, is_setting
from tessel.core.solves import Solve

T = TypeVar("T")

_LAST_DAY = 99_999
_FURTHEST_ZONE = 24 * 60


def write_game(game: Game | None) -> Document | None:
    if game is None or game.phase is Phase.SOLVED:
        return None
    return {
        **_write_deal(game.deal),
        "picture": game.picture,
        "history": game.history,
        "undone": game.undone,
        "ms": int(game.ms),
        "hinted": game.hinted,
        "used_undo": game.used_undo,
    }


def read_game(document: Document) -> tuple[Game | None, bool]:
    """Replay the history from the deal, so that no impossible game can be loaded."""
    deal = _read_deal(document)
    played = value(document, "history", str)
    board, moves = history.replay(deal.board, played)
    if is_solved(board):
        raise DamagedError("the game is already solved")
    undone = value(document, "undone", str, "")
    history.replay(board, history.reversed_runs(undone))
    game = Game(
        deal,
        board,
        picture=_read_picture(document),
        history=played,
        undone=undone,
        moves=moves,
        hinted=value(document, "hinted", bool, False),
        used_undo=value(document, "used_undo", bool, False),
    )
    return (paused(game._replace(ms=count(document, "ms"))) if game.started else game), True


def write_solve(solve: Solve) -> Document:
    return solve._asdict() | _write_deal(solve.deal)


def read_solve(document: Document) -> Solve:
    if count(document, "at") > _LAST_DAY * 24 * 60 * 60 * 1000:
        raise DamagedError("“at” is not a date")
    return Solve(
        _read_deal(document),
        picture=_read_picture(document),
        ms=count(document, "ms"),
        moves=count(document, "moves"),
        hinted=value(document, "hinted", bool),
        used_undo=value(document, "used_undo", bool),
        at=count(document, "at"),
        par=_count_if_any(document, "par"),
        shortest=value(document, "shortest", bool),
    )


def write_records(records: Records) -> Document:
    return {
        "seconds": dict(records.seconds),
        "moves": dict(records.moves),
        "pictures": sorted(records.pictures),
        "days": sorted(records.days.items()),
    }


def read_records(document: Document) -> tuple[Records, bool]:
    def part(name: str, kind: type[T]) -> T:
        found = document.get(name)
        return found if isinstance(found, kind) else kind()

    def bests(name: str) -> dict[str, int]:
        return {key: best for key, best in part(name, dict).items() if is_count(best)}

    records = Records(
        seconds=bests("seconds"),
        moves=bests("moves"),
        pictures=frozenset(filter(is_count, part("pictures", list))),
        days=dict(filter(_is_day, part("days", list))),
    )
    kept = write_records(records)
    whole = all(
        type(document[name]) is type(kept[name]) and len(document[name]) == len(kept[name])
        for name in kept.keys() & document.keys()
    )
    return records, whole and "seconds" in document


def write_settings(settings: Settings) -> Document:
    return {name: chosen for name, chosen in settings._asdict().items() if chosen is not None}


def read_settings(document: Document) -> tuple[Settings, bool]:
    stored = {name: document[name] for name in Settings._fields if name in document}
    whole = {name: chosen for name, chosen in stored.items() if is_setting(name, chosen)}
    return Settings(**whole), whole == stored


def write_photo(url: str) -> Document:
    return {"url": url}


def read_photo(document: Document) -> str:
    url = value(document, "url", str)
    # It goes into the page as an image's address, so it may be nothing but an embedded JPEG.
    if not re.fullmatch(r"data:image/jpeg;base64,[A-Za-z0-9+/=]+", url):
        raise DamagedError("“url” is not an embedded JPEG")
    return url


def _write_deal(deal: Deal) -> Document:
    document: Document = {"deal": deal.board, "kind": deal.kind}
    if deal.day:
        document["day"] = deal.day
    if deal.target:
        document["target"] = deal.target._asdict()
    return document


def _read_deal(document: Document) -> Deal:
    tiles = value(document, "deal", list)
    if not all(map(is_count, tiles)):
        raise DamagedError("“deal” is not a list of tiles")
    try:
        board = checked(tiles)
    except BoardError as error:
        raise DamagedError("“deal” is not a board that can be solved") from error
    if is_solved(board):
        raise DamagedError("the deal is already solved")
    kind = value(document, "kind", str)
    if kind not in Kind.__members__.values():
        raise DamagedError("“kind” is not a kind of deal")
    day = None
    if kind == Kind.DAILY:
        if not _is_day(document.get("day")):
            raise DamagedError("“day” is not a day and a zone")
        day = Day(*document["day"])
    goal = value(document, "target", dict, {})
    target = Target(_count_if_any(goal, "seconds"), _count_if_any(goal, "moves"))
    return Deal(board, Kind(kind), day, None if target == (None, None) else target)


def _read_picture(document: Document) -> int:
    """A picture that this Tessel does not have is no reason to lose a game."""
    picture = value(document, "picture", int, DEFAULT_PICTURE)
    return picture if is_picture(picture) else DEFAULT_PICTURE


def _count_if_any(document: Document, name: str) -> int | None:
    return None if document.get(name) is None else count(document, name)


def _is_day(found: object) -> bool:
    match found:
        case [int(number), int(zone)]:
            return 0 <= number <= _LAST_DAY and abs(zone) <= _FURTHEST_ZONE
    return False
