"""Everything that can happen to a session: what the player asks for, and what effects answer."""

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from tessel.core.puzzle.board import Board
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.records.bests import Records
from tessel.core.records.known_boards import KnownBoards
from tessel.core.records.solve import Solve
from tessel.core.records.tally import Listing
from tessel.core.refusal import RefusalError
from tessel.core.session.notice import Notice
from tessel.core.session.settings import Settings
from tessel.core.session.shelf import Shelf
from tessel.core.session.state import Cropping, Drawing, Reading, Route, Tab

if TYPE_CHECKING:
    from tessel.core.teaching.analysis import Review


class Command(StrEnum):
    """Intents that carry nothing. A button names one in its `data-command`."""

    TOGGLE_PAUSE = "toggle-pause"
    TOGGLE_PEEK = "toggle-peek"
    RESUME = "resume"
    RESTART = "restart"
    SHUFFLE = "shuffle"
    EASY_SHUFFLE = "easy-shuffle"
    DAILY = "daily"
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    RAISE_RESULT = "raise-result"
    WATCH = "watch"
    WATCH_NEXT = "watch-next"
    READ_BOARD = "read-board"
    GUIDE = "guide"
    NEXT_LESSON = "next-lesson"
    REVIEW = "review"
    WATCH_FRIEND = "watch-friend"
    OPEN_MORE = "open-more"
    CLOSE_MORE = "close-more"
    DISMISS = "dismiss"
    CLOSE_LAYER = "close-layer"
    MINUTE_PASSED = "minute-passed"
    ANSWER = "answer"
    LIST_MORE = "list-more"
    SHARE = "share"
    EXPORT = "export"
    EXPORT_CSV = "export-csv"
    USE_PHOTO = "use-photo"
    REMOVE_PHOTO = "remove-photo"
    NEW_RELEASE_FOUND = "new-release-found"
    FAILURE_NOTICED = "failure-noticed"


# What the player asks for


class Tap(NamedTuple):
    cell: int


class Push(NamedTuple):
    """A swipe or an arrow key: one tile goes this way, into the gap."""

    direction: str


class Timed(NamedTuple):
    """An input in speed mode, with its event's timestamp in milliseconds."""

    intent: "Intent"
    stamp: float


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
    chosen: bool | str


class ShowRecords(NamedTuple):
    """Those of another size, or of another kind of deal."""

    size: int | None = None
    kind: Kind | None = None


class ShowTab(NamedTuple):
    tab: Tab


class TurnMonth(NamedTuple):
    back: int


class PlayDaily(NamedTuple):
    day: int


class ReturnTo(NamedTuple):
    game_id: str


class RemoveGame(NamedTuple):
    game_id: str


class ChooseSolve(NamedTuple):
    key: str


class Rematch(NamedTuple):
    key: str


class DeleteSolve(NamedTuple):
    key: str


class StartLesson(NamedTuple):
    lesson: int


class ReviewSolve(NamedTuple):
    key: str


class Seek(NamedTuple):
    position: int


class TryFrom(NamedTuple):
    position: int


class Copy(NamedTuple):
    what: str


class Import(NamedTuple):
    file: object


class OpenPhoto(NamedTuple):
    file: object


class ReloadForLanguage(NamedTuple):
    """An errand, since the page fetches its language as it loads."""

    previous: str


class MoveCrop(NamedTuple):
    """By shares of the square's side."""

    right: float = 0
    down: float = 0
    zoom_by: float = 1


class EntryChecked(NamedTuple):
    """What is wrong with the board being entered, if anything."""

    refusal: RefusalError | None


# What effects answer


class Tick(NamedTuple):
    """An animation frame, this long after the last."""

    ms: float


class HintFound(NamedTuple):
    board: Board
    route: Route


class ParFound(NamedTuple):
    board: Board
    route: Route


class ReviewFound(NamedTuple):
    review: "Review"


class SolverUnavailable(NamedTuple):
    board: Board


class BundleLoaded(NamedTuple):
    name: str


class BundleUnavailable(NamedTuple):
    name: str


class PictureUnavailable(NamedTuple):
    """It did not download, or the photo is gone."""

    picture: int


class PhotoLoaded(NamedTuple):
    url: str
    """Empty if there is none."""


class PhotoCropped(NamedTuple):
    url: str


class PhotoRemoved(NamedTuple):
    url: str


class StoredElsewhere(NamedTuple):
    """What storage holds, which another tab may have written."""

    shelf: Shelf
    records: Records
    settings: Settings
    known: KnownBoards
    daily_results: tuple[Solve, ...]


class SavingChanged(NamedTuple):
    saving: bool


class SolvesFiled(NamedTuple):
    solves: tuple[Solve, ...]


class SolveDeleted(NamedTuple):
    solve: Solve


class BoardsKnown(NamedTuple):
    known: KnownBoards


class RecordsImported(NamedTuple):
    records: Records


class LinkShared(NamedTuple):
    copied: bool


class LanguageRefused(NamedTuple):
    """The page cannot reload in the language that was chosen."""

    previous: str
    cause: Notice


class TextOffered(NamedTuple):
    """Text that the browser could not share or copy, to be shown for the player to select."""

    text: str


Intent: TypeAlias = (
    Command
    | Tap
    | Push
    | Timed
    | Begin
    | ChooseSize
    | ChoosePicture
    | ChangeSetting
    | ShowRecords
    | ShowTab
    | TurnMonth
    | PlayDaily
    | ReturnTo
    | RemoveGame
    | ChooseSolve
    | Rematch
    | DeleteSolve
    | StartLesson
    | ReviewSolve
    | Seek
    | TryFrom
    | Copy
    | Import
    | OpenPhoto
    | MoveCrop
    | EntryChecked
    | Tick
    | HintFound
    | ParFound
    | ReviewFound
    | SolverUnavailable
    | BundleLoaded
    | BundleUnavailable
    | PictureUnavailable
    | PhotoLoaded
    | PhotoCropped
    | PhotoRemoved
    | StoredElsewhere
    | SolvesFiled
    | SolveDeleted
    | BoardsKnown
    | RecordsImported
    | SavingChanged
    | LinkShared
    | LanguageRefused
    | TextOffered
    # Each of these, sent as an intent, asks to be shown.
    | Notice
    | Drawing
    | Cropping
    | Listing
    | Reading
)


def is_about_teaching(intent: Intent) -> bool:
    commands = (Command.GUIDE, Command.REVIEW, Command.WATCH_FRIEND)
    return intent in commands or isinstance(intent, StartLesson | ReviewSolve)
