"""Fetches the parts of the game that the first move does not need."""

import asyncio
from collections.abc import Callable

from tessel.core.session.derived import missing_bundle
from tessel.core.session.intents import BundleLoaded, BundleUnavailable
from tessel.core.session.state import Session
from tessel.web.following import Follower, on_each_step, while_wanted
from tessel.web.ports import Dispatch, DownloadError, Downloads, Page

_SECONDS_TO_READ = 2


def fetch(downloads: Downloads, install: Callable[[str], None], dispatch: Dispatch) -> Follower:
    async def load(bundle: str) -> None:
        try:
            await downloads.load(bundle)
        except DownloadError:
            dispatch(BundleUnavailable(bundle))
        else:
            install(bundle)
            dispatch(BundleLoaded(bundle))

    return while_wanted(missing_bundle, load)


def reload_when_outdated(page: Page) -> Follower:
    async def reload(_: bool) -> None:
        await asyncio.sleep(_SECONDS_TO_READ)
        page.reload()

    return while_wanted(lambda session: session.outdated or None, reload)


def reload_for_a_new_language(page: Page) -> Follower:
    """The page fetches its language as it loads. Other tabs keep theirs until they next do."""

    def follow(before: Session | None, after: Session) -> None:
        if before and after.sheet and after.settings.language != before.settings.language:
            page.reload()

    return on_each_step(follow)
