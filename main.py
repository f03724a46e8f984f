"""The page's entry point, run by PyScript: the game, on the browser's platform."""

import gc
from importlib import import_module
from random import random

from tessel.core.session.intents import Topic, notice
from tessel.core.session.state import World
from tessel.core.text import language
from tessel.web.app import App
from tessel.web.input import keyboard, presses
from tessel.web.input.pointer import Pointer
from tessel.web.input.presses import DuePress
from tessel.web.platform import assistive, page, player_language, text_size
from tessel.web.platform.bundles import Bundles
from tessel.web.platform.frames import AnimationFrames
from tessel.web.platform.web_storage import WebStorage
from tessel.web.ports import DownloadError
from tessel.web.views import panels, picture, result
from tessel.web.views.tiles import Tiles
from tessel.web.wiring import Platform, run


class BrowserScreen:
    def __init__(self, base: str) -> None:
        self.base, self.tiles = base, Tiles()

    def draw(self, app: App) -> None:
        app.attach(
            board=[
                lambda session: self.tiles.render(session, app.core.ringed_direction(session)),
                panels.counters(app),
                picture.progress(),
            ],
            views=[*picture.views(self.base), *panels.views(app), result.view(self.base)],
        )

    def listen(self, app: App) -> None:
        due_press = DuePress()
        app.attach(effects=[Pointer(app, due_press, self.tiles.show_lean).letting_go()])
        presses.listen_to_presses(app, due_press)
        keyboard.listen_to_keys(app)
        page.lay_out_on_resize()


async def start() -> None:
    language.use((words := await player_language.chosen()) or player_language.english())
    text_size.follow()
    bundles = Bundles()
    screen = BrowserScreen(bundles.base)
    platform = Platform(
        world=World(random, page.now, page.stopwatch),
        page=page,
        frames=AnimationFrames(),
        storage=WebStorage("localStorage"),
        tab_storage=WebStorage("sessionStorage"),
        downloads=bundles,
        assistive=assistive,
        screen=screen,
        more=lambda: import_module("tessel.web.extras.start").more(screen.tiles, bundles),
    )
    try:
        await run(platform, None if words else notice(Topic.LANGUAGE_UNAVAILABLE))
    except DownloadError:
        page.fail_to_download()
    # What exists now lasts as long as the page, so no collection needs to look at it again.
    gc.freeze()


await start()  # type: ignore[top-level-await]
