"""Whether a picture is the one that was sent with a link and, if it is not, what it is.

The link has the mean brightness of 64 patches. Shrinking and recompressing hardly move those.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from math import inf, sqrt
from operator import add
from typing import NamedTuple

from tessel.core.refusal import Cause, RefusalError

SAMPLE_SIDE, _ACROSS = 128, 8
PATCHES = _ACROSS**2
_MOST_DRIFT, _MOST_SHIFT = 1.1, 6  # In levels of 255.
_BLUR = 0.025
_MOST_STRETCH = 0.01
_FEWEST_PATCHES = 16
_A_FIND = 0.25  # The drift, as a share of how much the patches differ among themselves.


class Sample(NamedTuple):
    rgba: bytes
    """The picture, squeezed into a square of `SAMPLE_SIDE`."""
    width: int
    height: int


class _Frame(NamedTuple):
    """Where the picture that was sent might lie, in the pixels of the one that has come."""

    left: float
    top: float
    side: float


def likeness(sample: Sample) -> bytes:
    means = _Greys(sample).means(_Frame(0, 0, sample.width))
    return bytes(map(round, means.values()))


def check_likeness(sample: Sample, sent: bytes) -> None:
    _, width, height = sample
    is_square = abs(width / height - 1) <= _MOST_STRETCH
    if is_square and _is_alike(likeness(sample._replace(height=width)), sent):
        return
    frame, misfit = _best_frame(_Greys(sample), sent)
    if misfit > _A_FIND:
        raise RefusalError(Cause.OTHER_PICTURE)
    is_inside = frame.side**2 < width * height
    raise RefusalError(Cause.PICTURE_HAS_BORDERS if is_inside else Cause.PICTURE_CROPPED)


def _is_alike(come: bytes, sent: bytes) -> bool:
    """Rounding in a browser or a chat app shifts every patch alike. Blur moves stark ones most."""
    drifts = [one - other for one, other in zip(come, sent, strict=True)]
    is_steady = _deviation(drifts) <= _MOST_DRIFT + _BLUR * _deviation(sent)
    return is_steady and abs(sum(drifts)) <= PATCHES * _MOST_SHIFT


def _deviation(values: Sequence[int]) -> float:
    mean = sum(values) / len(values)
    return sqrt(sum((one - mean) ** 2 for one in values) / len(values))


class _Greys:
    """It sums the brightness above and to the left of each pixel, so any patch takes four looks."""

    def __init__(self, sample: Sample) -> None:
        rgba, self.width, self.height = sample
        pixels = zip(rgba[::4], rgba[1::4], rgba[2::4], strict=True)
        greys = [0.299 * red + 0.587 * green + 0.114 * blue for red, green, blue in pixels]
        self._sums = [[0.0] * (SAMPLE_SIDE + 1)]
        for at in range(0, len(greys), SAMPLE_SIDE):
            row = accumulate(greys[at : at + SAMPLE_SIDE], initial=0.0)
            self._sums.append([*map(add, self._sums[-1], row)])

    def means(self, frame: _Frame) -> dict[int, float]:
        """Of the frame's patches that are inside the picture, by their numbers."""
        sums, columns = self._sums, [*_spans(frame.left, frame.side, self.width)]
        return {
            row * _ACROSS + column: (
                sums[south][east] - sums[south][west] - sums[north][east] + sums[north][west]
            )
            / ((south - north) * (east - west))
            for row, north, south in _spans(frame.top, frame.side, self.height)
            for column, west, east in columns
        }


def _spans(start: float, side: float, whole: int) -> Iterator[tuple[int, int, int]]:
    edges = [
        round((start + side * at / _ACROSS) * SAMPLE_SIDE / whole) for at in range(_ACROSS + 1)
    ]
    for at in range(_ACROSS):
        if 0 <= edges[at] < edges[at + 1] <= SAMPLE_SIDE:
            yield at, edges[at], edges[at + 1]


def _best_frame(greys: _Greys, sent: bytes) -> tuple[_Frame, float]:
    """The likeliest of a coarse search, moved by ever smaller steps for as long as that helps."""

    def misfit(frame: _Frame) -> float:
        if len(means := greys.means(frame)) < _FEWEST_PATCHES:
            return inf
        spread = _deviation([sent[patch] for patch in means])
        drift = sum((mean - sent[patch]) ** 2 for patch, mean in means.items())
        return sqrt(drift / len(means)) / (spread + 1)

    def refined(frame: _Frame) -> _Frame:
        for step in (frame.side / parts for parts in (24, 24, 48, 48, 96, 192)):
            nearby = product(*((one, one - step, one + step) for one in frame))
            frame = min(map(_Frame._make, nearby), key=misfit)
        return frame

    best = min(map(refined, sorted(_frames(greys.width, greys.height), key=misfit)[:3]), key=misfit)
    return best, misfit(best)


def _frames(width: int, height: int) -> Iterator[_Frame]:
    """From half as wide as the picture, for borders, to nearly twice as wide, for a crop."""
    for side in (min(width, height) * 1.1**power for power in range(-7, 8)):
        for left, top in product(_starts(width - side, side), _starts(height - side, side)):
            yield _Frame(left, top, side)


def _starts(slack: float, side: float) -> list[float]:
    steps = min(round(abs(slack) / side * 10), 30) + 1
    return [slack * step / steps for step in range(steps + 1)]
