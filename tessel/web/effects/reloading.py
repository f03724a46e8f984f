"""Reloads the page: for a new release, for another language, or after a failure."""

import asyncio

from tessel.core.session.intents import Command, LanguageRefused, ReloadForLanguage, Request
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import Session
from tessel.web.effects.sheet_loading import FETCHING
from tessel.web.following import Follower, Work, on_request, while_true
from tessel.web.ports import Loop, Page

_SECONDS_TO_READ = 2


def note_new_release(loop: Loop) -> None:
    """A download failed because the host has moved on. Par alone is not worth losing a result."""
    session = loop.session
    if not session.result or session.sheet or session.notice is FETCHING:
        loop.dispatch(Command.NEW_RELEASE_FOUND)


def when_outdated(page: Page) -> Follower:
    async def reload() -> None:
        await asyncio.sleep(_SECONDS_TO_READ)
        page.reload()

    return while_true(lambda session: session.outdated, reload)


def requests(page: Page, loop: Loop) -> Follower:
    def begin(request: Request, session: Session) -> Work | None:
        match request:
            case Command.RELOAD:
                page.reload()
            case ReloadForLanguage(previous):
                return change_language(previous, session.settings.language)
        return None

    async def change_language(previous: str, chosen: str) -> None:
        """Other tabs keep their language until they next load."""
        if not await page.can_load_in(chosen):
            loop.dispatch(LanguageRefused(previous, notice(Topic.DOWNLOAD_FAILED)))
        elif not loop.session.saving:  # A reload would lose the choice, and the game with it.
            loop.dispatch(LanguageRefused(previous, notice(Topic.LANGUAGE_NOT_KEPT)))
        else:
            page.reload()

    return on_request(begin)
