"""Fetches the parts of the game that the first move does not need."""

import asyncio
from collections.abc import Callable

from tessel.core.session.derived import missing_bundle
from tessel.core.session.intents import BundleLoaded, BundleUnavailable
from tessel.web.following import Follower, while_wanted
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
