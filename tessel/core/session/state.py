"""The session. Its mode is a union, so a state that makes no sense cannot be written down."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from tessel.core.pictures.crop import Crop
from tessel.core.puzzle.board import Board
from tessel.core.puzzle.dates import Moment
from tessel.core.puzzle.deal import Chance, Kind
from tessel.core.puzzle.game import Game
from tessel.core.records.bests import Records
from tessel.core.records.solve import Solve
from tessel.core.refusal import RefusalError
from tessel.core.session.notice import Notice
from tessel.core.session.settings import Settings


class World(NamedTuple):
    """All that the rules may ask of the outside."""

    chance: Chance
    now: Callable[[], Moment]


class Route(NamedTuple):
    """A way home from a board."""

    moves: str
    """One letter a move: the direction that the tile goes."""
    shortest: bool = False
    """Proved, not merely likely."""


class Search(Enum):
    """What there is in place of a route."""

    PENDING = auto()
    FAILED = auto()


class Card(Enum):
    """Where the result card is."""

    WAITING = auto()
    UP = auto()


class Playing(NamedTuple):
    game: Game
    hint: Route | Search | None = None


class Finished(NamedTuple):
    game: Game
    solve: Solve
    new_best: bool
    par: Route | Search = Search.PENDING
    card: Card = Card.WAITING


class Watching(NamedTuple):
    """The par solution, played from the deal."""

    finished: Finished
    moves: str
    board: Board
    played: int = 0

    @property
    def game(self) -> Game:
        return self.finished.game


Mode: TypeAlias = Playing | Finished | Watching


class Cropping(NamedTuple):
    image: object
    """The decoded photo, which only the browser can look into."""
    crop: Crop


class Sheet(NamedTuple):
    """More, while it is open."""

    size: int
    kind: Kind
    """With `size`, whose records are shown."""
    solves: tuple[Solve, ...] | None = None
    """Oldest first, once they have been read."""
    offer: str = ""
    entry_refusal: RefusalError | None = None
    cropping: Cropping | None = None


class Drawing(NamedTuple):
    picture: int
    source: str
    """The picture's SVG, or the photo's data URL."""


class Unsaved(Enum):
    SESSION = auto()
    SOLVES = auto()


class Errand(NamedTuple):
    """A request that an effect carries out once. Asking again makes a new one."""

    request: object


class Session(NamedTuple):
    mode: Mode
    records: Records
    settings: Settings
    now: Moment
    previous: Game | None = None
    """The last unfinished game that a new deal replaced."""
    sheet: Sheet | None = None
    notice: Notice | None = None
    errand: Errand | None = None
    drawing: Drawing | None = None
    photo: str | None = None
    """A data URL. It is empty if the player has no photo, and None until that is known."""
    bundles: frozenset[str] = frozenset()
    """The parts of the game that have been fetched on demand."""
    unsaved: frozenset[Unsaved] = frozenset()
    outdated: bool = False
    """The host has moved on to another release, so the page has to reload."""

    @property
    def game(self) -> Game:
        return self.mode.game

    @property
    def board(self) -> Board:
        """The board on screen."""
        return self.mode.board if isinstance(self.mode, Watching) else self.mode.game.board
