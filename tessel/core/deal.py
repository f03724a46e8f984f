"""Starting boards."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from tessel.core.board import OPPOSITE, STEPS, Board, Run, is_solved, room, size_of, slide, solved

Chance: TypeAlias = Callable[[], float]
"""Gives a number from 0 up to 1, as `random.random` does."""

DEFAULT_SIZE = 4


class Kind(StrEnum):
    FULL = "full"
    EASY = "easy"


SHUFFLE_MOVES = {
    4: {Kind.FULL: 220, Kind.EASY: 24},
}


@dataclass(frozen=True)
class Deal:
    board: Board
    kind: Kind

    @property
    def size(self) -> int:
        return size_of(self.board)


def shuffled(size: int, moves: int, chance: Chance) -> Board:
    """Walk from the solved board by legal moves, never straight back and never ending solved."""
    while True:
        board, back = solved(size), None
        for _ in range(moves):
            options = [way for way in STEPS if way != back and room(board, way)]
            direction = options[int(chance() * len(options))]
            board, back = slide(board, Run(direction)), OPPOSITE[direction]
        if not is_solved(board):
            return board


def random_deal(size: int, kind: Kind, chance: Chance) -> Deal:
    return Deal(shuffled(size, SHUFFLE_MOVES[size][kind], chance), kind)
