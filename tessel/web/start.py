"""Puts the game together: the loop, its views and effects, the real platform and the inputs."""

import gc
from importlib import import_module
from random import random

from tessel.core.session.intents import Command
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import World
from tessel.core.text import language
from tessel.web.app import App
from tessel.web.effects.game_effects import game_effects, picture_effects
from tessel.web.effects.session_store import SessionStore
from tessel.web.following import apart_from_moves
from tessel.web.input import address, dropped_files, keyboard, presses
from tessel.web.input.pointer import Pointer
from tessel.web.platform import (
    assistive,
    device_time,
    feedback,
    indexed_db,
    page,
    player_language,
    sharing,
    tab_history,
)
from tessel.web.platform.bundles import Bundles
from tessel.web.platform.frames import AnimationFrames
from tessel.web.platform.web_storage import WebStorage
from tessel.web.ports import Platform
from tessel.web.views import appearance, artwork, band, panels, result, rival
from tessel.web.views.tiles import Tiles


async def start() -> None:
    language.use((words := await player_language.chosen()) or language.Language())
    world, storage = World(random, device_time.now), WebStorage("localStorage")
    store = SessionStore(storage, WebStorage("sessionStorage"), world)
    app = App(store.open(), world)
    if words is None:
        app.dispatch(notice(Topic.LANGUAGE_UNAVAILABLE))
    page.on_failure(lambda: app.dispatch(Command.FAILURE_NOTICED))
    bundles = Bundles(on_outdated=lambda: app.dispatch(Command.NEW_RELEASE_FOUND))
    platform = Platform(
        page,
        AnimationFrames(),
        tab_history,
        storage,
        indexed_db,
        bundles,
        sharing,
        assistive,
        feedback,
    )

    def install(bundle: str) -> None:
        import_module(f"tessel.web.start_{bundle}").attach(app, platform)

    # The loading screen stays until the game to be played, and its picture, are at hand.
    await address.open_link(app, bundles)
    app.attach(effects=picture_effects(app, platform))
    await app.until(lambda session: session.drawing is not None)

    tiles = Tiles()
    still = (appearance.view(), artwork.view(), *panels.views(), band.view(), result.view())
    app.attach(
        views=[
            tiles.render,
            panels.counters(),
            panels.progress(),
            rival.view(),
            apart_from_moves(*still),
        ],
        effects=game_effects(app, platform, store, install),
    )

    Pointer(app, tiles.show_lean)
    presses.listen_to_presses(app)
    keyboard.listen_to_keys(app)
    address.listen_for_links(app, bundles)
    dropped_files.listen_for_files(app)
    feedback.unlock_audio(lambda: app.session.settings.sound)

    # What exists now lasts as long as the page, so no collection needs to look at it again.
    gc.freeze()
    gc.enable()
