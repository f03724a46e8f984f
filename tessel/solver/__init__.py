"""Search. It is all written as generators, so that a caller can pause it or walk away.

pattern   a few tiles, considered as if the others were not there
detour    moves that a pattern needs beyond its tiles' distances from home
forecast  the moves made so far, plus the fewest that can remain
step      the work between two yields: well under a millisecond on a desktop
"""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

_Result = TypeVar("_Result")

Stepwise: TypeAlias = Generator[None, None, _Result]
"""A computation that yields after each step and returns its result."""
