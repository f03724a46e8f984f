"""Scrambles, as csTimer writes them: moves that make a board from the solved one."""

import re

from tessel.core.notation.board_words import echo
from tessel.core.puzzle.board import Board, Run, slide, solved
from tessel.core.refusal import Cause, RefusalError

USUAL_SIZE = 4

_RUN = re.compile(r"([UDLR])([1-9]\d?)?")
_RUNS = re.compile(f"(?:{_RUN.pattern})+")


def is_scramble(words: list[str]) -> bool:
    """Whether these are moves. Most is enough, so that a slip is named as one."""
    moves = [word for word in words if _RUNS.fullmatch(word.upper())]
    others = [word for word in words if word not in moves]
    if others and others[0] == words[0] and words[0][0].isdecimal():
        del others[0]  # A size or an index.
    return len(moves) > len(others)


def scrambled(words: list[str], size: int) -> Board:
    board = solved(size)
    for word in words:
        if not _RUNS.fullmatch(word.upper()):
            raise RefusalError(Cause.NOT_A_MOVE, text=echo(word))
        for direction, length in _RUN.findall(word.upper()):
            board = slide(board, Run(direction, int(length or 1)))
    return board
