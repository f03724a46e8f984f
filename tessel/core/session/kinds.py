"""How the kinds of game differ."""

from enum import Enum, auto
from typing import NamedTuple

from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Game


class Style(Enum):
    """What a finger that travels does."""

    SWIPE = auto()
    DRAG = auto()
    TRACE = auto()


class Traits(NamedTuple):
    has_stopwatch: bool
    """It is timed by its inputs' own stamps, even out of sight. Otherwise frames are counted."""
    has_card: bool
    touch: Style | None
    """With None, the settings say."""
    has_speed_keys: bool
    """WASD and IJKL move, Space deals, + and - change the size, and Escape pauses."""
    has_help: bool
    """Undo, Hint and the guide."""
    is_kept: bool
    """If it is left, it waits in Unfinished. Otherwise it belongs to one tab, and is given up."""


ORDINARY = Traits(
    has_stopwatch=False,
    has_card=True,
    touch=None,
    has_speed_keys=False,
    has_help=True,
    is_kept=True,
)
TRAITS = dict.fromkeys(Kind, ORDINARY) | {
    Kind.SPEED: Traits(
        has_stopwatch=True,
        has_card=False,
        touch=Style.TRACE,
        has_speed_keys=True,
        has_help=False,
        is_kept=False,
    )
}


def traits(game: Game) -> Traits:
    return TRAITS[game.deal.kind]
