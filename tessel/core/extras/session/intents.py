"""The extras' intents that carry something. Those that carry nothing are in `Command`."""

from typing import NamedTuple

from tessel.core.extras.gifts.gift import Gift
from tessel.core.extras.records.table import Table
from tessel.core.extras.session.modes import Played, Track
from tessel.core.extras.teaching.analysis import Review
from tessel.core.extras.teaching.skills import Skill
from tessel.core.pictures import Photo
from tessel.core.puzzle.board import Board, is_solved
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.runs import Solution, replay
from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import Solve
from tessel.core.refusal import RefusalError
from tessel.core.session.intents import Intent, Notice
from tessel.core.session.state import Install, OwnMode

# What the player asks for


class Begin(NamedTuple):
    """Play this deal. A picture given here lasts for this game only."""

    deal: Deal
    picture: int | None = None


class ChangeSetting(NamedTuple):
    name: str
    chosen: int | str


class ChooseLanguage(NamedTuple):
    code: str


class ShowRecords(NamedTuple):
    size: int
    kind: Kind


class PickSize(NamedTuple):
    size: int


class StartSpeed(NamedTuple):
    size: int | None = None


class TurnMonth(NamedTuple):
    back: int


class PlayDaily(NamedTuple):
    day: int


class PlayMini(NamedTuple):
    """After a reload, it comes with what had been played."""

    day: int
    played: Played | None = None
    late: bool | None = None


class PlayDay(NamedTuple):
    """Its daily or its Mini, whichever kind the player solved last."""

    day: int


class AskName(NamedTuple):
    sharing: Intent


class Named(NamedTuple):
    name: str
    sharing: Intent | None = None


class RemoveLine(NamedTuple):
    key: str


class EditGift(NamedTuple):
    field: str
    chosen: int | str


class OpenGift(NamedTuple):
    code: str
    was_open: bool = False


class RemoveGift(NamedTuple):
    code: str


class Received(NamedTuple):
    """A gift that the player was sent. As an intent, it takes back its removal."""

    gift: Gift
    history: str = ""

    @property
    def is_solved(self) -> bool:
        return is_solved(replay(self.gift.board, self.history)[0])


class OfferPicture(NamedTuple):
    """As the one that came with a gift."""

    file: object


class RemoveGame(NamedTuple):
    game_id: str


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
    own: OwnMode
    chosen: int
    """The player's game and their chosen picture, as they were before the photo was removed."""


class StartLesson(NamedTuple):
    lesson: int


class StartPuzzle(NamedTuple):
    """One of the journey's. After a reload, it comes with what had been played."""

    number: int
    played: Played = Played()


class Earned(NamedTuple):
    """Ticks and stars, from a file."""

    lessons: tuple[int, ...] = ()
    stars: tuple[int, ...] = ()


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
    """What is wrong with what is being typed, if anything."""

    refusal: RefusalError | None


# What effects answer


class TableRead(NamedTuple):
    table: Table


class GiftsRead(NamedTuple):
    gifts: tuple[Received, ...]


class GiftPhotoFound(NamedTuple):
    likeness: bytes
    url: str
    was_offered: bool = False


class PictureRefused(NamedTuple):
    refusal: RefusalError


class CutPhoto(NamedTuple):
    photo: Photo
    jpeg: bytes
    likeness: bytes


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


class PhotoLoaded(NamedTuple):
    photo: Photo


class PhotoRemoved(NamedTuple):
    photo: Photo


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


class PhotoCropped(NamedTuple):
    photo: Photo
