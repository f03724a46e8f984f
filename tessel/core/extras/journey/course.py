"""The journey's shape: what each part of it is about.

The first half teaches the method from its end, so each new idea leads into a position that the
player can already finish. The second half asks for the shortest way.
"""

from enum import Enum, auto
from typing import NamedTuple

PUZZLES_A_PICTURE, PUZZLES_A_CHAPTER = 3, 12


class Idea(Enum):
    SLIDE = auto()
    COLUMN_PAIR = auto()
    COLUMN_TRAP = auto()
    ROW_PAIR = auto()
    ROW_TRAP = auto()
    ONE_TILE = auto()
    TWO_COLUMNS = auto()
    SECOND_ROW = auto()
    TOP_ROW = auto()
    EVERYTHING = auto()
    STEP_BACK = auto()
    NO_NUMBERS = auto()
    ROOM = auto()
    KNOT = auto()


class Part(NamedTuple):
    idea: Idea
    size: int
    puzzles: int


PARTS = (
    Part(Idea.SLIDE, 3, 12),
    Part(Idea.COLUMN_PAIR, 3, 9),
    Part(Idea.COLUMN_TRAP, 3, 3),
    Part(Idea.ROW_PAIR, 3, 3),
    Part(Idea.ROW_TRAP, 3, 3),
    Part(Idea.ONE_TILE, 3, 6),
    Part(Idea.TWO_COLUMNS, 4, 3),
    Part(Idea.SECOND_ROW, 4, 3),
    Part(Idea.TOP_ROW, 4, 3),
    Part(Idea.EVERYTHING, 4, 3),
    Part(Idea.STEP_BACK, 3, 12),
    Part(Idea.NO_NUMBERS, 3, 12),
    Part(Idea.ROOM, 4, 12),
    Part(Idea.KNOT, 4, 12),
)
