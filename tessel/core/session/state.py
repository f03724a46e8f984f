"""The session. Its mode is a union, so a state that makes no sense cannot be written down."""

from collections.abc import Callable
from enum import Enum, StrEnum, auto
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from tessel.core.pictures.crop import Crop
from tessel.core.puzzle.board import Board
from tessel.core.puzzle.dates import Moment
from tessel.core.puzzle.deal import Chance, Kind
from tessel.core.puzzle.game import Game
from tessel.core.records.bests import Records, time_to_beat
from tessel.core.records.known_boards import KnownBoards
from tessel.core.records.ranking import why_unranked
from tessel.core.records.solve import Solve
from tessel.core.records.tally import Listing
from tessel.core.refusal import RefusalError
from tessel.core.session.notice import Notice
from tessel.core.session.settings import Settings
from tessel.core.session.shelf import Shelf

if TYPE_CHECKING:
    from tessel.core.session.intents import Intent
    from tessel.core.teaching.analysis import Review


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
    LOWERED = auto()
    ABSENT = auto()
    """Speed mode has none."""


class Playing(NamedTuple):
    game: Game
    hint: Route | Search | None = None
    replaced: str = ""
    """The id of the game that this one has just put aside."""
    began_at: float | None = None
    """While a speed game runs, the timestamp at which its time was 0."""


class Finished(NamedTuple):
    game: Game
    solve: Solve
    records_before: Records
    par: Route | Search = Search.PENDING
    card: Card = Card.WAITING
    listed: bool = True
    """Its par belongs in the list of solves, as it does until the solve is deleted."""

    @property
    def new_best(self) -> bool:
        best = time_to_beat(self.records_before, self.solve.deal)
        return not why_unranked(self.solve) and (best is None or self.solve.seconds < best)


class Watching(NamedTuple):
    """The par solution, played from the deal."""

    finished: Finished
    moves: str
    board: Board
    played: int = 0

    @property
    def game(self) -> Game:
        return self.finished.game


class Learning(NamedTuple):
    waiting: Playing | Finished
    shown: Game
    """The lesson's own board."""
    lesson: int
    met: bool = False
    showing: str | None = None
    """While the way is being shown, the runs that are left of it."""
    was_shown: bool = False

    @property
    def game(self) -> Game:
        return self.waiting.game


class Reviewing(NamedTuple):
    waiting: Playing | Finished
    shown: Game
    """The deal under review, with its board at `position`."""
    moves: str
    times: tuple[int, ...]
    """When each move was made."""
    position: int = 0
    playing: bool = False
    review: "Review | Search" = Search.PENDING
    is_friends: bool = False

    @property
    def game(self) -> Game:
        return self.waiting.game


Mode: TypeAlias = Playing | Finished | Watching | Learning | Reviewing


class Cropping(NamedTuple):
    image: object
    """The decoded photo, which only the browser can look into."""
    crop: Crop


class Tab(StrEnum):
    PLAY = "play"
    RECORDS = "records"
    SETTINGS = "settings"
    LEARN = "learn"
    """A page of its own, outside the row of tabs."""


class Sheet(NamedTuple):
    """More, while it is open."""

    size: int
    kind: Kind
    """With `size`, whose records are shown."""
    tab: Tab = Tab.PLAY
    months_back: int = 0
    listed: int = 5
    """How many of the newest solves are shown."""
    chosen_solve: str = ""
    """The key of the one whose buttons are shown."""
    offer: str = ""
    entry_refusal: RefusalError | None = None
    cropping: Cropping | None = None


class Drawing(NamedTuple):
    picture: int
    source: str
    """The picture's SVG, or the photo's data URL."""


class Reading(NamedTuple):
    """What there is in place of a listing of the solves."""

    share: float = 0
    failed: bool = False


class Errand:
    """A request that is carried out once. Asking again makes a new one, which equals no other."""

    def __init__(self, request: object) -> None:
        self.request = request


class Session(NamedTuple):
    mode: Mode
    records: Records
    settings: Settings
    now: Moment
    shelf: Shelf = MappingProxyType({})
    known: KnownBoards = MappingProxyType({})
    unfiled: tuple[Solve, ...] = ()
    """Solves on their way to the database, which is too slow to be sure of beating a reload."""
    daily_results: tuple[Solve, ...] = ()
    returning: bool = False
    """This is not the player's first visit."""
    moved_in: str = ""
    """The id of the game whose last move was made in this tab. No other tab can abandon it."""
    listing: Listing | Reading = Reading()
    list_edition: int = 0
    """Goes up whenever the stored solves change."""
    sheet: Sheet | None = None
    notice: Notice | None = None
    errand: Errand | None = None
    asked: Errand | None = None
    """The last input that changed nothing, but that a screen reader should hear an answer to."""
    drawing: Drawing | None = None
    photo: str | None = None
    """A data URL. It is empty if the player has no photo, and None until that is known."""
    bundles: frozenset[str] = frozenset()
    """The parts of the game that have been fetched on demand."""
    awaited: "Intent | None" = None
    """What the player asked for, while the part that does it is being fetched."""
    saving: bool = True
    outdated: bool = False
    """The host has moved on to another release, so the page has to reload."""
    broken: bool = False
    """Some of the game's code has failed, so the page may be wrong until it is reloaded."""

    @property
    def game(self) -> Game:
        """The player's own game, which is saved. It may be waiting behind a lesson or a review."""
        return self.mode.game

    @property
    def shown(self) -> Game:
        return self.mode.shown if isinstance(self.mode, Learning | Reviewing) else self.mode.game

    @property
    def board(self) -> Board:
        """The board on screen."""
        return self.mode.board if isinstance(self.mode, Watching) else self.shown.board
