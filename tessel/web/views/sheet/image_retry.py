"""A browser never asks again for an image that failed, so this does."""

from itertools import count

from tessel.web.platform.dom import Node, Timer

_RETRY_MS = 3000


def load_until_it_comes(image: Node, url: str) -> None:
    tries = count(2)

    def try_again() -> None:
        image.attribute("loading", "lazy")  # It waits while the image is out of sight.
        image.attribute("src", f"{url}?try={next(tries)}")  # A new address passes the cache.

    retry = Timer(_RETRY_MS, try_again)
    image.on("error", lambda _: retry.set())
    image.attribute("src", url)
