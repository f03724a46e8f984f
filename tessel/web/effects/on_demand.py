"""Fetches the parts of the game that the first move does not need."""

from collections.abc import Callable

from tessel.core.session.derived import missing_bundle
from tessel.core.session.intents import BundleLoaded, BundleUnavailable
from tessel.web.following import Follower, while_wanted
from tessel.web.ports import Dispatch, DownloadError, Downloads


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
