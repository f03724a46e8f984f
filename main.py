"""The page's entry point, run by PyScript."""

from tessel.web.start import start

await start()  # type: ignore[top-level-await]
