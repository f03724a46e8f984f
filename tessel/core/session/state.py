"""The session: everything on screen, as one immutable value."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol, TypeAlias

from tessel.core.pictures import Photo
from tessel.core.puzzle.board import Board
from tessel.core.puzzle.dates import Moment
from tessel.core.puzzle.deal import Chance
from tessel.core.puzzle.game import Game
from tessel.core.puzzle.runs import Solution
from tessel.core.records.bests import Records
from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import Solve
from tessel.core.session.intents import Intent, Notice
from tessel.core.session.kinds import ORDINARY, Traits, traits
from tessel.core.session.saved_games import SavedGames
from tessel.core.session.settings import Experience, Profile, Settings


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


class GivenUp(Enum):
    """What it means to leave a speed solve."""

    FALSE_START = auto()
    DNF = auto()


class Headway(NamedTuple):
    """The most tiles that have been home in the method's order, and the moves made since."""

    most: int = 0
    moves_since: int = 0


class Playing(NamedTuple):
    game: Game
    hint: Solution | Search | None = None
    shows_goal: bool = False
    """A beginner's hint: the method's next goal, until it is reached."""
    replaced: str = ""
    """The id of the game that was on the board before this one."""
    last_given_up: GivenUp | None = None
    """How the speed solve before this one was left, if it was."""
    keys_lead: int = 0
    """How many more of its moves here were made by key than in any other way."""
    headway: Headway = Headway()


class Finished(NamedTuple):
    game: Game
    solve: Solve
    par: Solution | Search = Search.PENDING
    card: Card = Card.WAITING
    has_risen: bool = False
    """The card has been all the way up, or was lowered on its way."""
    shown_again: bool = False
    """It was solved earlier, so it is no news."""


class Covering(Protocol):
    """A mode with a board of its own, such as a lesson. The player's game waits behind it."""

    @property
    def shown(self) -> Game: ...

    def at_rest(self) -> "Covering":
        """The same, with nothing running by itself."""


OwnMode: TypeAlias = Playing | Finished
Mode: TypeAlias = OwnMode | Covering


class Overlay(Protocol):
    """The Menu's sheet."""

    @property
    def pages(self) -> tuple[str, ...]: ...

    @property
    def stopped_the_clock(self) -> bool: ...


class Place(NamedTuple):
    """Somewhere that the player has left for now, exactly as it was."""

    mode: Mode
    sheet: Overlay | None = None


class Drawing(NamedTuple):
    picture: int
    source: str
    """The picture's SVG, or the photo's data URL."""


class SolvesLoading(NamedTuple):
    """The stored solves are being read, or could not be."""

    share: float = 0
    failed: bool = False


class Loaded(NamedTuple):
    """What effects have fetched for the screen. None of it is the player's only copy."""

    drawing: Drawing | None = None
    photo: Photo | None = None
    """None until it has been read."""
    reading: SolvesLoading | None = SolvesLoading()
    """Until the log has been read, the ledger has only the records that were cached."""
    times: object = None
    """Speed mode's list."""
    table: tuple[Any, ...] = ()
    """The results that friends' links have brought."""
    gifts: tuple[Any, ...] = ()
    """Those that the player was sent, the oldest first."""
    cut_photo: object = None
    """Their own photo, ready to be sent."""


class Controls(Enum):
    """What the player is playing with."""

    TOUCH = auto()
    KEYS = auto()
    MOUSE = auto()
    ARMED_MOUSE = auto()
    """The gap follows it, with no button held."""


class Install(Enum):
    """How this browser can put the game on the home screen."""

    NO_WAY = auto()
    """Or it is there already."""
    BY_PROMPT = auto()
    BY_HAND = auto()
    IN_THE_DOCK = auto()
    """By hand, on a Mac."""


class Status(NamedTuple):
    """How things stand in this tab."""

    returning: bool = False
    """This is not the player's first visit."""
    is_reloaded: bool = False
    """The page has come back to a new deal that this tab was showing earlier today."""
    controls: Controls = Controls.TOUCH
    install: Install = Install.NO_WAY
    saving: bool = True
    outdated: bool = False
    """The host has moved on to another release, so the page has to reload."""
    broken: bool = False
    """Some of the game's code has failed, so the page may be wrong until it is reloaded."""


class Once:
    """No two are equal, so the same input twice is answered twice."""

    def __init__(self, intent: Intent) -> None:
        self.intent = intent


class Session(NamedTuple):
    # What outlives the page
    profile: Profile
    ledger: Ledger
    saved_games: SavedGames

    # Where the player is. See `places.py`.
    mode: Mode
    now: Moment
    sheet: Overlay | None = None
    behind: tuple[Place, ...] = ()
    draft: object = None
    """The gift that they are making. It outlasts its page."""

    # What they are being told
    notice: Notice | None = None
    input_to_announce: Once | None = None
    """The last input that changed nothing, but that a screen reader should answer."""

    loaded: Loaded = Loaded()
    status: Status = Status()

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def experience(self) -> Experience:
        return self.profile.experience

    @property
    def records(self) -> Records:
        return self.ledger.records

    @property
    def own(self) -> OwnMode:
        """The mode of the player's own game, even while it is covered."""
        if isinstance(self.mode, OwnMode):
            return self.mode
        return [mode for mode, _ in self.behind if isinstance(mode, OwnMode)][-1]

    @property
    def is_covered(self) -> bool:
        return not isinstance(self.mode, OwnMode)

    @property
    def playing(self) -> Playing | None:
        """The player's own game, if it is unfinished and on the board."""
        return self.mode if type(self.mode) is Playing else None

    @property
    def result(self) -> Finished | None:
        return self.mode if type(self.mode) is Finished else None

    @property
    def game(self) -> Game:
        """The player's own game, which is the one that is saved."""
        return self.own.game

    @property
    def shown(self) -> Game:
        """The game on screen."""
        return self.mode.game if isinstance(self.mode, OwnMode) else self.mode.shown

    @property
    def board(self) -> Board:
        return self.shown.board

    @property
    def traits(self) -> Traits:
        """Of the game on screen. A board that covers a speed solve is an ordinary one."""
        return traits(self.mode.game) if isinstance(self.mode, OwnMode) else ORDINARY

    def remembering(self, **values: object) -> "Session":
        """With these settings, or this experience."""
        profile = self.profile
        for name, value in values.items():
            profile = profile.changed(name, value)
        return self if profile is self.profile else self._replace(profile=profile)

    def with_loaded(self, **changes: Any) -> "Session":
        return self._replace(loaded=self.loaded._replace(**changes))

    def with_status(self, **changes: Any) -> "Session":
        return self._replace(status=self.status._replace(**changes))
