"""Everything that can happen to a session. Input becomes one of these, and nothing else."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from tessel.core.board import Board
from tessel.core.deal import Deal
from tessel.core.records import Records


class Command(StrEnum):
    """Intents that carry nothing. A button names one in its `data-command`."""

    TOGGLE_PAUSE = "toggle-pause"
    TOGGLE_PEEK = "toggle-peek"
    RESUME = "resume"
    RESTART = "restart"
    SHUFFLE = "shuffle"
    EASY_SHUFFLE = "easy-shuffle"
    RAISE_RESULT = "raise-result"
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    WATCH = "watch"
    WATCH_NEXT = "watch-next"
    OPEN_MORE = "open-more"
    CLOSE_MORE = "close-more"
    BACK = "back"
    DISMISS = "dismiss"


class Tap(NamedTuple):
    cell: int


class Push(NamedTuple):
    """A swipe or an arrow key: one tile goes this way, into the gap."""

    direction: str


class Tick(NamedTuple):
    """An animation frame, this long after the last."""

    ms: float


class Learn(NamedTuple):
    """Records that were set elsewhere, such as in another tab."""

    records: Records


class Found(NamedTuple):
    """The solver's way home from a board, one letter a move. None if the solver is out of reach."""

    board: Board
    moves: str | None
    shortest: bool = False


class Begin(NamedTuple):
    """Play this deal. A picture given here lasts for this game only."""

    deal: Deal
    picture: int | None = None


class Choose(NamedTuple):
    """A setting, by its name in Settings. Choosing a size also deals it."""

    name: str
    chosen: int | bool


class Lose(NamedTuple):
    """A picture that cannot be shown: it did not download, or the photo is gone."""

    picture: int


class Notify(NamedTuple):
    message: str


class Offer(NamedTuple):
    """Text that the browser could not share or copy, shown for the player to select."""

    text: str


Intent: TypeAlias = (
    Command | Tap | Push | Tick | Learn | Found | Begin | Choose | Lose | Notify | Offer
)
