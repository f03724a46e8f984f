"""Reloads the page: for a new release, for another language, or after a failure."""

import asyncio

from tessel.core.session.intents import LanguageRefused, ReloadForLanguage
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.state import Session
from tessel.web.following import Follower, Work, on_errand, while_wanted
from tessel.web.ports import Loop, Page

_SECONDS_TO_READ = 2


def when_outdated(page: Page) -> Follower:
    async def reload(_: bool) -> None:
        await asyncio.sleep(_SECONDS_TO_READ)
        page.reload()

    return while_wanted(lambda session: session.outdated or None, reload)


def errands(page: Page, loop: Loop) -> Follower:
    def begin(request: object, session: Session) -> Work | None:
        match request:
            case Notice(Topic.BROKEN):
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

    return on_errand(begin)
