"""Stars: one for finishing a puzzle, two for coming close, and three for the goal."""

from typing import TypeAlias

from tessel.core.extras.journey.puzzles import PUZZLES

Stars: TypeAlias = tuple[int, ...]
"""The most that each puzzle has earned, from the first."""
MOST_STARS = 3


def close_to(goal: int) -> int:
    """The most moves that earn two stars: a quarter more. Spare moves always come in pairs."""
    return goal + 2 * max(1, (goal + 4) // 8)


def is_astray(moves: int, goal: int) -> bool:
    """Far enough past the goal that the player would be glad of a way out."""
    return moves >= 2 * close_to(goal)


def earned(moves: int, goal: int, hinted: bool) -> int:
    return 1 if hinted or moves > close_to(goal) else 2 if moves > goal else MOST_STARS


def stars_of(stars: Stars, number: int) -> int:
    return min(stars[number - 1], MOST_STARS) if number <= len(stars) else 0


def only(number: int, count: int) -> Stars:
    return (*[0] * (number - 1), count)


def next_puzzle(stars: Stars) -> int:
    """The one after the furthest that is finished or, past the end, the one with fewest stars."""
    furthest = max((number for number in PUZZLES if stars_of(stars, number)), default=0)
    if furthest + 1 in PUZZLES:
        return furthest + 1
    return min(PUZZLES, key=lambda number: stars_of(stars, number))
