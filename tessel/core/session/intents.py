"""What can happen to a session: what the player asks for, and what effects answer."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from tessel.core.session.saved_games import SavedGames

Intent: TypeAlias = Enum | tuple[object, ...]
"""A command, or a named tuple. Tuples compare by their values alone, so go by `kind_of`."""


class Command(StrEnum):
    """Intents that carry nothing. A button names one in its `data-command`."""

    TOGGLE_PAUSE = "toggle-pause"
    RESUME = "resume"
    TOGGLE_PEEK = "toggle-peek"
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    SHUFFLE = "shuffle"
    EASY_SHUFFLE = "easy-shuffle"
    RAISE_RESULT = "raise-result"
    LOWER_RESULT = "lower-result"
    BACK = "back"
    READ_BOARD = "read-board"
    DISMISS = "dismiss"
    RELOAD = "reload"
    CARD_RISEN = "card-risen"
    MINUTE_PASSED = "minute-passed"
    NEW_RELEASE_FOUND = "new-release-found"
    FAILURE_NOTICED = "failure-noticed"

    # The extras have the rules for these.
    HINT = "hint"
    JOURNEY = "journey"
    DECLINE_HELP = "decline-help"
    DAILY = "daily"
    MINI = "mini"
    OPEN_TODAY = "open-today"
    REVIEW = "review"
    TOGGLE_GUIDE = "guide"
    SHARE = "share"
    TOGGLE_REPLAY = "toggle-replay"
    SHOW_ME = "show-me"
    START_AGAIN = "start-again"
    MOVE_ON = "move-on"
    TRY_FROM_HERE = "try-from-here"
    PLAY_NEXT_STEP = "play-next-step"
    LEAVE = "leave"
    CLOSE_MENU = "close-menu"
    LIST_MORE = "list-more"
    LIST_EVERY_GAME = "list-every-game"
    LIST_MORE_TIMES = "list-more-times"
    NEW_SESSION = "new-session"
    EXPORT = "export"
    EXPORT_CSV = "export-csv"
    SAVE_EXPORT = "save-export"
    USE_PHOTO = "use-photo"
    REMOVE_PHOTO = "remove-photo"
    INSTALL = "install"
    TRY_GIFT = "try-gift"
    SEND_PICTURE = "send-picture"
    SEND_GIFT = "send-gift"
    UNWRAP = "unwrap"
    LAST_GIFT = "last-gift"
    PASTE_PICTURE = "paste-picture"
    SAVE_PICTURE = "save-picture"


IntentKind: TypeAlias = Command | type


def kind_of(intent: Intent) -> IntentKind:
    return intent if isinstance(intent, Command) else type(intent)


class Tap(NamedTuple):
    cell: int


class Push(NamedTuple):
    """A swipe or an arrow key: one tile goes this way, into the gap."""

    direction: str


class Tick(NamedTuple):
    """Time has passed that counts for this long."""

    ms: float


class ReturnTo(NamedTuple):
    game_id: str


class RestoreGames(NamedTuple):
    games: SavedGames


class ChooseSize(NamedTuple):
    size: int


class ChoosePicture(NamedTuple):
    picture: int


class ShowPage(NamedTuple):
    page: str


class PictureUnavailable(NamedTuple):
    """The picture did not download, or the photo is gone."""

    picture: int


class SavingChanged(NamedTuple):
    saving: bool


class Topic(Enum):
    """What a notice is about. `text/notices.py` has the words."""

    DOWNLOADING = auto()
    DOWNLOAD_FAILED = auto()
    NEW_RELEASE = auto()
    BROKEN = auto()
    LANGUAGE_UNAVAILABLE = auto()
    PICTURE_UNAVAILABLE = auto()
    PHOTO_UNREADABLE = auto()
    GAME_DROPPED = auto()
    GIVEN_UP = auto()
    TAKEN_BACK = auto()


class Notice(NamedTuple):
    """A message for the player."""

    topic: Enum
    values: Mapping[str, Any] = MappingProxyType({})
    """Plain data for the words to name."""
    answer: Intent | None = None
    """What its button does, if it has one."""


def notice(topic: Enum, answer: Intent | None = None, **values: object) -> Notice:
    return Notice(topic, values, answer)
