"""Everything that can happen to a session: what the player asks for, and what effects answer."""

from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias, get_args

from tessel.core.pictures.catalogue import Photo
from tessel.core.puzzle.board import Board
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.runs import Solution
from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import Solve
from tessel.core.records.speed_times import Times
from tessel.core.refusal import RefusalError
from tessel.core.session.notice import Notice
from tessel.core.session.settings import Settings
from tessel.core.session.shelf import Shelf
from tessel.core.session.state import (
    Controls,
    Cropping,
    Drawing,
    Finished,
    Install,
    Listing,
    MenuPage,
    Playing,
    SolvesLoading,
    Track,
)
from tessel.core.teaching.analysis import Review
from tessel.core.teaching.skills import Advice, Skill


class Command(StrEnum):
    """Intents that carry nothing. A button names one in its `data-command`."""

    TOGGLE_PAUSE = "toggle-pause"
    RESUME = "resume"
    TOGGLE_PEEK = "toggle-peek"
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    READ_BOARD = "read-board"
    RESTART = "restart"
    SHUFFLE = "shuffle"
    EASY_SHUFFLE = "easy-shuffle"
    DAILY = "daily"
    RAISE_RESULT = "raise-result"
    LOWER_RESULT = "lower-result"
    REVIEW = "review"
    TOGGLE_REPLAY = "toggle-replay"
    TOGGLE_GUIDE = "guide"
    SHOW_ME = "show-me"
    START_AGAIN = "start-again"
    MOVE_ON = "move-on"
    TRY_FROM_HERE = "try-from-here"
    BACK = "back"
    LEAVE = "leave"
    CLOSE_MENU = "close-menu"
    LIST_MORE = "list-more"
    LIST_EVERY_GAME = "list-every-game"
    LIST_MORE_TIMES = "list-more-times"
    NEW_SESSION = "new-session"
    DISMISS = "dismiss"
    SHARE = "share"
    EXPORT = "export"
    EXPORT_CSV = "export-csv"
    SAVE_EXPORT = "save-export"
    USE_PHOTO = "use-photo"
    REMOVE_PHOTO = "remove-photo"
    RELOAD = "reload"
    INSTALL = "install"
    # Effects send these.
    PLAY_NEXT_STEP = "play-next-step"
    MINUTE_PASSED = "minute-passed"
    NEW_RELEASE_FOUND = "new-release-found"
    FAILURE_NOTICED = "failure-noticed"


# What the player asks for


class Tap(NamedTuple):
    cell: int


class Push(NamedTuple):
    """A swipe or an arrow key: one tile goes this way, into the gap."""

    direction: str


class Begin(NamedTuple):
    """Play this deal. A picture given here lasts for this game only."""

    deal: Deal
    picture: int | None = None


class ChooseSize(NamedTuple):
    size: int


class ChoosePicture(NamedTuple):
    picture: int


class ChangeSetting(NamedTuple):
    name: str
    chosen: int | str


class ShowRecords(NamedTuple):
    size: int
    kind: Kind


class ShowPage(NamedTuple):
    page: MenuPage


class StartSpeed(NamedTuple):
    size: int | None = None


class TurnMonth(NamedTuple):
    back: int


class PlayDaily(NamedTuple):
    day: int


class ReturnTo(NamedTuple):
    game_id: str


class RemoveGame(NamedTuple):
    game_id: str


class RestoreGames(NamedTuple):
    games: Shelf


class ChooseSolve(NamedTuple):
    key: str


class Rematch(NamedTuple):
    key: str


class ShareSolve(NamedTuple):
    key: str


class DeleteSolve(NamedTuple):
    key: str


class RestoreSolves(NamedTuple):
    solves: tuple[Solve, ...]


class RestorePhoto(NamedTuple):
    photo: Photo
    play: Playing | Finished
    chosen: int
    """The player's game and their chosen picture, as they were before the photo was removed."""


class StartLesson(NamedTuple):
    lesson: int


class Practise(NamedTuple):
    skill: Skill


class ReviewSolve(NamedTuple):
    key: str


class Seek(NamedTuple):
    position: int


class ChooseTrack(NamedTuple):
    track: Track


class Copy(NamedTuple):
    what: str


class CopyAverage(NamedTuple):
    of: int


class Import(NamedTuple):
    file: object


class OpenPhoto(NamedTuple):
    file: object


class MoveCrop(NamedTuple):
    """Distances are fractions of the square's side."""

    right: float = 0
    down: float = 0
    zoom_by: float = 1


class EntryChecked(NamedTuple):
    """What is wrong with the board being entered, if anything."""

    refusal: RefusalError | None


# What effects answer


class Tick(NamedTuple):
    """Animation frames have passed that count for this long."""

    ms: float


class HintFound(NamedTuple):
    board: Board
    solution: Solution


class ParFound(NamedTuple):
    board: Board
    solution: Solution


class ReviewFound(NamedTuple):
    review: Review


class SolverUnavailable(NamedTuple):
    board: Board


class PictureUnavailable(NamedTuple):
    """The picture did not download, or the photo is gone."""

    picture: int


class PhotoLoaded(NamedTuple):
    photo: Photo


class PhotoCropped(NamedTuple):
    url: str


class PhotoRemoved(NamedTuple):
    photo: Photo


class StoredElsewhere(NamedTuple):
    """What storage holds, which another tab may have written."""

    shelf: Shelf
    settings: Settings
    unfiled: tuple[Solve, ...]


class SavingChanged(NamedTuple):
    saving: bool


class LogRead(NamedTuple):
    log: Ledger
    written: tuple[Solve, ...] = ()
    """Those of the outbox that have just been filed."""


class SolveDeleted(NamedTuple):
    solve: Solve


class InstallFound(NamedTuple):
    way: Install


class LinkShared(NamedTuple):
    copied: bool
    has_photo: bool = False
    """The game that was shared is of the player's own photo, which a link leaves out."""


class LanguageRefused(NamedTuple):
    """The page cannot reload in the language that was chosen."""

    previous: str
    cause: Notice


class TextOffered(NamedTuple):
    """Text that the browser could not share or copy, to be shown for the player to select."""

    text: str
    link: LinkShared | None = None


# What only an effect can do. The session holds the latest, and the effect for it carries it out.


class KeepPhoto(NamedTuple):
    photo: Photo
    replaces: bool = True
    """Otherwise it is kept only if no other is."""


class ReloadForLanguage(NamedTuple):
    previous: str


PlayersRequest: TypeAlias = (
    Literal[Command.SHARE, Command.EXPORT, Command.EXPORT_CSV, Command.SAVE_EXPORT]
    | Literal[Command.USE_PHOTO, Command.REMOVE_PHOTO, Command.RELOAD, Command.INSTALL]
    | (Copy | CopyAverage | Import | OpenPhoto | DeleteSolve | ShareSolve)
)
Request: TypeAlias = PlayersRequest | KeepPhoto | ReloadForLanguage

Intent: TypeAlias = (
    (Command | Tap | Push | Tick | HintFound | ParFound | SolverUnavailable)
    | (Begin | ChooseSize | PlayDaily | Rematch | ReturnTo | RemoveGame | RestoreGames)
    | (ShowPage | ShowRecords | TurnMonth | ChooseSolve | EntryChecked | TextOffered)
    | (ChoosePicture | Drawing | PictureUnavailable | OpenPhoto | Cropping | MoveCrop)
    | (PhotoLoaded | PhotoCropped | PhotoRemoved | RestorePhoto)
    | (Listing | SolvesLoading | LogRead | DeleteSolve | SolveDeleted | RestoreSolves)
    | (Import | StoredElsewhere)
    | (StartLesson | Practise | Advice | ReviewSolve | ReviewFound | Seek | ChooseTrack)
    | (StartSpeed | ShareSolve | Times | CopyAverage | Controls)
    | (ChangeSetting | LanguageRefused | SavingChanged | Notice | Copy | LinkShared | InstallFound)
)


def _is_same_intent(one: tuple[object, ...], other: object) -> bool:
    return type(other) is type(one) and tuple.__eq__(one, other)


# Named tuples compare as plain tuples do, so Tap(3) would equal ChooseSize(3). Dataclasses would
# not, but take many times longer to create, which the player waits for at every start.
for _kind in get_args(Intent):
    if issubclass(_kind, tuple):
        _kind.__eq__, _kind.__ne__ = _is_same_intent, object.__ne__
