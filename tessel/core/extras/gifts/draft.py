"""A gift that is being made, and the puzzle that it gets."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from tessel.core.extras.gifts.gift import Gift, checked_message
from tessel.core.extras.names import checked_name
from tessel.core.extras.teaching.tasks import Task, methods_way
from tessel.core.pictures import PHOTO
from tessel.core.puzzle.board import Board, count_home, distance
from tessel.core.puzzle.daily import split_mix
from tessel.core.puzzle.deal import SHUFFLE_MOVES, Kind, shuffled

GENTLE_MOVES = 8
_MOST_AT_HOME = 2  # So that the picture is not given away before it is solved.


class Level(StrEnum):
    GENTLE = "gentle"
    NORMAL = "normal"
    HARD = "hard"


_SHUFFLES = {
    Level.GENTLE: (3, GENTLE_MOVES),
    Level.NORMAL: (3, SHUFFLE_MOVES[3][Kind.FULL]),
    Level.HARD: (4, SHUFFLE_MOVES[4][Kind.FULL]),
}


class Draft(NamedTuple):
    """Its words are as they were typed."""

    name: str
    picture: int = PHOTO
    message: str = ""
    level: Level = Level.GENTLE


def made(draft: Draft, likeness: bytes = b"") -> Gift:
    """Its words choose its board, so the maker tries the one that the friend will get."""
    name, message = checked_name(draft.name), checked_message(draft.message)
    chance = split_mix(crc32(f"{draft.picture} {name} {message}".encode()))
    while True:
        board = shuffled(*_SHUFFLES[draft.level], chance)
        is_gentle = bool(gentle_way(board))
        if count_home(board) <= _MOST_AT_HOME and is_gentle == (draft.level is Level.GENTLE):
            return Gift(board, draft.picture, name, message, likeness)


@lru_cache(maxsize=1)
def gentle_way(board: Board) -> str:
    """A short way on which every move brings a tile nearer, if the method finds one."""
    way = methods_way(Task(), board) if distance(board) == GENTLE_MOVES else ""
    return way if len(way) == GENTLE_MOVES else ""
