"""The code that is not here yet: the extras, and a newer release."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from tessel.core.pictures import PHOTO
from tessel.core.puzzle.game import Phase
from tessel.core.session.intents import ChoosePicture, Command, Intent, ShowPage, Topic, notice
from tessel.core.session.showing import is_guided
from tessel.core.session.state import Session
from tessel.web.app import App, Errands
from tessel.web.ports import DownloadError, Page

_RETRY_SECONDS = 30
_SECONDS_TO_READ = 2
# The game's own buttons and keys send these, and only the extras know what they do.
_FOR_THE_EXTRAS = (
    *(Command.HINT, Command.DAILY, Command.REVIEW, Command.TOGGLE_GUIDE, Command.SHARE),
    *(
        Command.JOURNEY,
        Command.MINI,
        Command.MOVE_ON,
        Command.DECLINE_HELP,
        ShowPage,
        ChoosePicture,
    ),
)


def needs_extras(session: Session) -> bool:
    """Whether the game alone could not show this session."""
    return bool(session.behind) or is_guided(session) or session.game.picture == PHOTO


def postponing(app: App) -> Errands:
    """The last such intent waits for the extras, for as long as the notice of that is up."""

    def postpone(intent: Intent) -> None:
        first = waiting(app.session)[:-1]
        # The clock stops as it will under the Menu, and starts again when that is closed.
        if isinstance(intent, ShowPage) and app.session.game.phase is Phase.RUNNING:
            app.dispatch(Command.TOGGLE_PAUSE)
            first = (Command.RESUME,)
        app.dispatch(notice(Topic.DOWNLOADING, waiting=(*first, intent)))

    return dict.fromkeys(_FOR_THE_EXTRAS, postpone)


async def keep_trying(load_extras: Callable[[], Awaitable[None]], app: App) -> None:
    """A failure is told only to a player who is waiting. Asking again tries again at once."""
    while True:
        try:
            return await load_extras()
        except DownloadError:
            if waiting(app.session):
                app.dispatch(notice(Topic.DOWNLOAD_FAILED))
            with suppress(TimeoutError):
                await asyncio.wait_for(app.until(waiting), _RETRY_SECONDS)


def waiting(session: Session) -> tuple[Intent, ...]:
    return tuple(session.notice.values.get("waiting", ())) if session.notice else ()


def reloading(page: Page) -> Errands:
    async def reload_once_read(_: Command) -> None:
        await asyncio.sleep(_SECONDS_TO_READ)
        page.reload()

    return {Command.RELOAD: lambda _: page.reload(), Command.NEW_RELEASE_FOUND: reload_once_read}
