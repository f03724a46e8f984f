"""How a gift's photo is cut up for sending, and put together again.

A link that has been sent depends on these numbers, so none of them may change.
"""

from typing import NamedTuple, TypeAlias

Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, width and height."""

_ACROSS = 8
# The piece in each cell. None is in its own row or column, or touches one that it touched before.
ORDER = (
    *(17, 36, 30, 49, 13, 26, 50, 25, 53, 32, 1, 63, 29, 55, 52, 21),
    *(10, 28, 14, 40, 9, 48, 42, 0, 4, 60, 62, 46, 35, 59, 5, 57),
    *(47, 22, 44, 24, 2, 7, 19, 54, 3, 58, 56, 12, 23, 38, 8, 6),
    *(34, 18, 39, 41, 27, 33, 61, 11, 51, 37, 20, 15, 43, 16, 31, 45),
)
_CELL = 128  # A whole number of JPEG's blocks.
# Each piece goes with a rim of its neighbours. A chat app smears the rim, and it is thrown away.
_RIM = 10
_PIECE = _CELL - 2 * _RIM


class Collage(NamedTuple):
    """A square picture, made of parts of another."""

    side: int
    parts: list[tuple[Box, Box]]
    """Each from there to here, in the order of drawing."""


def cut_up(side: int) -> Collage:
    """Of a square photo with this side."""
    scale = side / (_ACROSS * _PIECE)
    parts: list[tuple[Box, Box]] = []
    for (x, y), (left, top) in _places():
        cell = (left - _RIM, top - _RIM, _CELL, _CELL)
        # The photo's own edge has no neighbour, so there the piece is stretched to fill its rim.
        parts.append((_scaled((x, y, _PIECE, _PIECE), scale), cell))
        (west, east), (north, south) = _rims(x), _rims(y)
        size = (west + _PIECE + east, north + _PIECE + south)
        parts.append(
            (_scaled((x - west, y - north, *size), scale), (left - west, top - north, *size))
        )
    return Collage(_ACROSS * _CELL, parts)


def put_together(width: int, height: int) -> Collage:
    """Of the picture that was sent, at whatever size it has come."""
    across, down = width / (_ACROSS * _CELL), height / (_ACROSS * _CELL)
    parts: list[tuple[Box, Box]] = [
        ((left * across, top * down, _PIECE * across, _PIECE * down), (*home, _PIECE, _PIECE))
        for home, (left, top) in _places()
    ]
    return Collage(_ACROSS * _PIECE, parts)


def _places() -> list[tuple[tuple[int, int], tuple[int, int]]]:
    """Each piece's corner in the photo, and in the picture that is sent."""
    return [
        (
            (piece % _ACROSS * _PIECE, piece // _ACROSS * _PIECE),
            (cell % _ACROSS * _CELL + _RIM, cell // _ACROSS * _CELL + _RIM),
        )
        for cell, piece in enumerate(ORDER)
    ]


def _rims(start: int) -> tuple[int, int]:
    return min(_RIM, start), min(_RIM, (_ACROSS - 1) * _PIECE - start)


def _scaled(box: Box, scale: float) -> Box:
    return box[0] * scale, box[1] * scale, box[2] * scale, box[3] * scale
