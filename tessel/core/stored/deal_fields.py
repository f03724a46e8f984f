"""The fields that say what was dealt, which stored games and stored solves both have."""

from tessel.core.pictures import DEFAULT_PICTURE, is_picture
from tessel.core.puzzle.board import Board, checked, is_solved
from tessel.core.puzzle.dates import LAST_DAY, MINUTES_A_DAY, Day
from tessel.core.puzzle.deal import DATED, Deal, Kind, Target
from tessel.core.puzzle.log import is_log
from tessel.core.puzzle.race import with_race
from tessel.core.refusal import RefusalError
from tessel.core.stored.document import Document, bad_field, count_if_any, value

_KINDS = {kind.value: kind for kind in Kind}


def write_deal(deal: Deal) -> Document:
    document: Document = {"deal": deal.board, "kind": deal.kind}
    if deal.day:
        document["day"] = [deal.day.number, deal.day.zone]
    if target := deal.target:
        figures = {"seconds": target.seconds, "moves": target.moves, "hinted": target.hinted}
        document["target"] = figures | {"log": target.race}
        if target.name:
            document["target"]["name"] = target.name
    return document


def read_deal(document: Document) -> Deal:
    tiles = value(document, "deal", list)
    if set(map(type, tiles)) != {int}:
        raise bad_field("deal")
    try:
        board = checked(tiles)
    except RefusalError as error:
        raise bad_field("deal") from error
    if is_solved(board):
        raise bad_field("deal")
    kind = _KINDS.get(value(document, "kind", str))
    if kind is None:
        raise bad_field("kind")
    if kind in DATED and not is_day(document.get("day")):
        raise bad_field("day")
    day = Day(*document["day"]) if kind in DATED else None
    return Deal(board, kind, day, _read_target(document, board) if "target" in document else None)


def read_picture(document: Document) -> int:
    """An unknown picture reads as the default one, so that the game is not lost."""
    picture = value(document, "picture", int, DEFAULT_PICTURE)
    return picture if is_picture(picture) else DEFAULT_PICTURE


def read_log(document: Document) -> str | None:
    """A damaged log reads as no log, so that the game or the solve is not lost."""
    log = document.get("log")
    return log if isinstance(log, str) and is_log(log) else None


def is_day(found: object) -> bool:
    match found:
        case [int(number), int(zone)]:
            # A reset clock could once store the day before the first.
            return -1 <= number <= LAST_DAY and abs(zone) <= MINUTES_A_DAY
    return False


def _read_target(document: Document, board: Board) -> Target | None:
    goal = value(document, "target", dict)
    seconds, moves = count_if_any(goal, "seconds"), count_if_any(goal, "moves")
    if seconds is None and moves is None:
        return None
    target = Target(seconds, moves, value(goal, "hinted", bool, False))
    target = target._replace(name=value(goal, "name", str, ""))
    return with_race(target, board, read_log(goal) or "")
