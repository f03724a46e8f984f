"""Fetches the Menu's code when it is first wanted, since the first move does not need it."""

from collections.abc import Callable

from tessel.core.puzzle.game import Phase
from tessel.core.session.intents import Command, Import, Intent, OpenPhoto, ShowPage, TextOffered
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import Session, Speeding
from tessel.web.following import while_true
from tessel.web.ports import DownloadError, Downloads, Loop

FETCHING = notice(Topic.DOWNLOADING)


class SheetLoader:
    """An intent that needs the sheet waits for it, for as long as the notice of that is up."""

    def __init__(self, downloads: Downloads, install: Callable[[], None], loop: Loop) -> None:
        self._downloads, self._install, self._loop = downloads, install, loop
        self._waiting: list[Intent] = []
        self._is_loaded = False
        self.follow = while_true(self._is_wanted, self._load)

    def holds_back(self, intent: Intent) -> bool:
        if self._is_loaded or type(intent) not in (ShowPage, TextOffered, OpenPhoto, Import):
            return False
        session = self._loop.session
        self._waiting = [*(self._waiting[:-1] if session.notice is FETCHING else ()), intent]
        # The clock stops as it will under the sheet. A dropped file may not open it.
        if session.game.phase is Phase.RUNNING and not isinstance(intent, OpenPhoto | Import):
            self._loop.dispatch(Command.TOGGLE_PAUSE)
            self._waiting = [Command.RESUME, intent]  # So that closing the sheet starts it again.
        self._loop.dispatch(FETCHING)
        return True

    def _is_wanted(self, session: Session) -> bool:
        # Speed mode's averages come with the sheet. After a failure they wait for its notice to go.
        is_for_averages = isinstance(session.mode, Speeding) and not session.notice
        return not self._is_loaded and (session.notice is FETCHING or is_for_averages)

    async def _load(self) -> None:
        try:
            await self._downloads.load("sheet")
        except DownloadError:
            self._loop.dispatch(notice(Topic.DOWNLOAD_FAILED))
            return
        self._is_loaded = True
        self._install()
        if self._loop.session.notice is FETCHING:
            for intent in (Command.DISMISS, *self._waiting):
                self._loop.dispatch(intent)
