"""The session. Its mode is a union, so a state that makes no sense cannot be written down."""

from collections.abc import Callable, Mapping
from enum import Enum, StrEnum, auto
from types import MappingProxyType
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeAlias, TypeVar

from tessel.core.pictures.catalogue import Photo
from tessel.core.pictures.crop import Crop
from tessel.core.puzzle.board import Board
from tessel.core.puzzle.dates import Moment
from tessel.core.puzzle.deal import Chance, Kind
from tessel.core.puzzle.game import Game
from tessel.core.puzzle.runs import Solution
from tessel.core.records.bests import Records
from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import Solve
from tessel.core.records.speed_times import Times
from tessel.core.refusal import RefusalError
from tessel.core.session.notice import Notice
from tessel.core.session.settings import Settings
from tessel.core.session.shelf import Shelf
from tessel.core.teaching.analysis import Review
from tessel.core.teaching.appraisal import Appraisal, Judged
from tessel.core.teaching.skills import Advice, Skill
from tessel.core.teaching.stages import Part
from tessel.core.teaching.tasks import Task
from tessel.core.teaching.timeline import Effort

if TYPE_CHECKING:
    from tessel.core.session.intents import Intent, Request

T = TypeVar("T")


class World(NamedTuple):
    """All that the rules may ask of the outside."""

    chance: Chance
    now: Callable[[], Moment]
    stopwatch: Callable[[], float]
    """When the intent happened, in milliseconds on a clock that never jumps."""


class Search(Enum):
    """The search is pending, or has failed."""

    PENDING = auto()
    FAILED = auto()


class Card(Enum):
    """Where the result card is."""

    WAITING = auto()
    UP = auto()
    LOWERED = auto()
    ABSENT = auto()
    """It would have risen by now, but speed mode has no card."""


# The player's own game is in one of these three modes.


class Playing(NamedTuple):
    game: Game
    hint: Solution | Search | None = None
    replaced: str = ""
    """The id of the game that was on the board before this one."""
    keys_lead: int = 0
    """How many more of its moves here were made by key than in any other way."""


class Finished(NamedTuple):
    game: Game
    solve: Solve
    par: Solution | Search = Search.PENDING
    card: Card = Card.WAITING
    shown_again: bool = False
    """It was solved earlier, so it is no news."""


class GivenUp(Enum):
    """What it means to leave a speed solve."""

    FALSE_START = auto()
    DNF = auto()


class Controls(Enum):
    """What the player is playing with."""

    TOUCH = auto()
    KEYS = auto()
    MOUSE = auto()
    ARMED_MOUSE = auto()
    """The gap follows it, with no button held."""


class Speeding(NamedTuple):
    """Speed mode: ordinary play, timed by a stopwatch."""

    play: Playing | Finished
    began_at: float | None = None
    """While the game runs, what the stopwatch read when the game's time was 0."""
    last_given_up: GivenUp | None = None
    """How the solve before this one was left, if it was."""


OwnMode: TypeAlias = Playing | Finished | Speeding


# Each of the other modes shows a board of its own, while the player's game waits behind it.


class Learning(NamedTuple):
    lesson: int
    """Its place in the course, from 0."""


class Practising(NamedTuple):
    skill: Skill
    last: "Exercising | None" = None
    """The last board that the player finished."""


class Trying(NamedTuple):
    """Playing part of a reviewed solve again."""

    part: Part | None
    """None for all of the way home."""
    before: Effort


class Exercising(NamedTuple):
    """A small task on a board that sets no record."""

    shown: Game
    task: Task
    way: str
    """How to meet the task from its deal, one letter a move."""
    purpose: Learning | Practising | Trying
    began_at: float | None = None
    """What the stopwatch read at the first move."""
    met: bool = False
    showing: str | None = None
    """While Show me is playing, the runs that it has left."""
    moves_shown: int = 0

    @property
    def waits_to_move_on(self) -> bool:
        """A lesson that is done waits for the player. Any other exercise ends by itself."""
        return self.met and isinstance(self.purpose, Learning)


class Track(StrEnum):
    """What a review shows."""

    STAGES = "stages"
    OWN = "own"
    SOLUTION = "solution"
    FRIEND = "friend"


class Reviewing(NamedTuple):
    shown: Game
    """The deal under review, with its board as it was after `position` moves."""
    logs: Mapping[Track, str]
    """The log of each track that there is. The solution's is empty, since it is searched for."""
    track: Track
    appraisal: Appraisal | None = None
    """Of the player's own moves, if there is a log of them."""
    moves: str = ""
    times: tuple[int, ...] = ()
    """When each move was made."""
    position: int = 0
    playing: bool = False
    review: Review | Search = Search.PENDING
    tried: Exercising | None = None
    """The try that has just been finished from this position."""

    @property
    def shows_the_method(self) -> bool:
        return self.track is Track.OWN and self.appraisal is not None and self.appraisal.obeyed

    @property
    def can_try(self) -> bool:
        return self.position < len(self.moves)

    @property
    def stage(self) -> Judged | None:
        """The stage that is chosen, while the stages are on screen."""
        stages = self.appraisal.stages if self.appraisal and self.track is Track.STAGES else ()
        return next((one for one in stages if one.stage.start == self.position), None)


CoveringMode: TypeAlias = Exercising | Reviewing
Mode: TypeAlias = OwnMode | CoveringMode


class Cropping(NamedTuple):
    image: object
    """The decoded photo, which only the browser can look into."""
    crop: Crop


class MenuPage(StrEnum):
    MENU = "menu"
    TODAY = "today"
    INSTALL = "install"
    UNFINISHED = "unfinished"
    PICTURES = "pictures"
    CROP = "crop"
    LEARN = "learn"
    SPEED = "speed"
    SESSION = "session"
    RECORDS = "records"
    SETTINGS = "settings"
    LANGUAGE = "language"
    ABOUT = "about"
    BOARDS = "boards"


class Sheet(NamedTuple):
    """The Menu's sheet, while it is open."""

    pages: tuple[MenuPage, ...]
    """In the order that they were opened. The last is the one on screen."""
    size: int
    kind: Kind
    """Records shows the solves of this size and kind."""
    stopped_the_clock: bool = False
    months_back: int = 0
    listed: int = 5
    """How many of the newest solves are shown."""
    lists_every_game: bool = False
    chosen_solve: str = ""
    """The key of the solve whose buttons are shown."""
    text_to_copy: str = ""
    entry_refusal: RefusalError | None = None
    cropping: Cropping | None = None
    advice: Advice | None = None

    @property
    def page(self) -> MenuPage:
        return self.pages[-1]


class Place(NamedTuple):
    """Somewhere that the player has left for now, exactly as it was."""

    mode: Mode
    sheet: Sheet | None = None


class Drawing(NamedTuple):
    picture: int
    source: str
    """The picture's SVG, or the photo's data URL."""


class SolvesLoading(NamedTuple):
    """The stored solves are being read, or could not be."""

    share: float = 0
    failed: bool = False


class Listing(NamedTuple):
    newest: tuple[Solve, ...]
    asked_for: int
    """How many of the newest were wanted."""


class Install(Enum):
    """How this browser can put the game on the home screen."""

    NO_WAY = auto()
    """Or it is there already."""
    BY_PROMPT = auto()
    BY_HAND = auto()


class Once(Generic[T]):
    """Something to be acted on once. No two are equal, so asking twice acts twice."""

    def __init__(self, what: T) -> None:
        self.what = what


class Session(NamedTuple):
    mode: Mode
    ledger: Ledger
    settings: Settings
    now: Moment
    shelf: Shelf = MappingProxyType({})
    returning: bool = False
    """This is not the player's first visit."""
    reading: SolvesLoading | None = SolvesLoading()
    """Until the log has been read, the ledger has only the records that were cached."""
    listing: Listing | None = None
    times: Times | None = None
    controls: Controls = Controls.TOUCH
    sheet: Sheet | None = None
    behind: tuple[Place, ...] = ()
    """The places under the mode. The first is always an ordinary game. See `places.py`."""
    stuck_in: str = ""
    """The id of the game in which the guide is on offer."""
    notice: Notice | None = None
    request: "Once[Request] | None" = None
    """The last thing asked for that only an effect can do."""
    question: "Once[Intent] | None" = None
    """The last input that changed nothing, but that a screen reader should answer."""
    drawing: Drawing | None = None
    photo: Photo | None = None
    """None until it has been read."""
    install: Install = Install.NO_WAY
    saving: bool = True
    outdated: bool = False
    """The host has moved on to another release, so the page has to reload."""
    broken: bool = False
    """Some of the game's code has failed, so the page may be wrong until it is reloaded."""

    @property
    def records(self) -> Records:
        return self.ledger.records

    @property
    def own(self) -> OwnMode:
        """The mode of the player's own game, even while it waits behind an exercise or a review."""
        if not isinstance(self.mode, CoveringMode):
            return self.mode
        return [mode for mode, _ in self.behind if not isinstance(mode, CoveringMode)][-1]

    @property
    def play(self) -> Playing | Finished:
        """The player's own game and how it stands."""
        return play_of(self.own)

    @property
    def playing(self) -> Playing | None:
        """The player's own game, if it is unfinished and on the board."""
        mode = self.mode.play if type(self.mode) is Speeding else self.mode
        return mode if type(mode) is Playing else None

    @property
    def result(self) -> Finished | None:
        """The finished game, if it is on the board."""
        mode = self.mode.play if type(self.mode) is Speeding else self.mode
        return mode if type(mode) is Finished else None

    @property
    def game(self) -> Game:
        """The player's own game, which is the one that is saved."""
        return self.mode.game if type(self.mode) is Playing else self.play.game

    @property
    def shown(self) -> Game:
        """The game on screen."""
        mode = self.mode.play if isinstance(self.mode, Speeding) else self.mode
        return mode.game if isinstance(mode, (Playing, Finished)) else mode.shown

    @property
    def board(self) -> Board:
        return self.shown.board


def play_of(own: OwnMode) -> Playing | Finished:
    return own.play if isinstance(own, Speeding) else own


def with_play(mode: Mode, play: Playing | Finished) -> OwnMode:
    """The same mode, with its game in a new state."""
    return mode._replace(play=play) if type(mode) is Speeding else play
