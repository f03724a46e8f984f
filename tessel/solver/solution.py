"""What a search gives back."""

from collections.abc import Generator
from typing import NamedTuple, TypeAlias, TypeVar

_Result = TypeVar("_Result")

Work: TypeAlias = Generator[None, None, _Result]
"""A computation that yields after each step and returns its result."""


class Solution(NamedTuple):
    moves: str  # One letter a move: the direction that the tile goes.
    shortest: bool  # Proved, not merely likely.
