"""Puts the game together: the loop, its views and effects, the real platform and the inputs."""

import gc
from importlib import import_module
from random import random

from tessel.core.session.intents import Command, InstallFound
from tessel.core.session.notice import Topic, notice
from tessel.core.session.queries.board import rivals_tiles_home
from tessel.core.session.state import World
from tessel.core.text import language
from tessel.web.app import App
from tessel.web.effects import picture_loading, reloading
from tessel.web.effects.game_effects import game_effects
from tessel.web.effects.session_store import SessionStore
from tessel.web.effects.sheet_loading import SheetLoader
from tessel.web.effects.solve_saving import Bookkeeper
from tessel.web.following import apart_from_moves, when_changed
from tessel.web.input import address, dropped_files, keyboard, presses
from tessel.web.input.due_press import DuePress
from tessel.web.input.pointer import Pointer
from tessel.web.platform import (
    assistive,
    feedback,
    home_screen,
    indexed_db,
    page,
    player_language,
    sharing,
    tab_history,
    text_size,
)
from tessel.web.platform.bundles import Bundles
from tessel.web.platform.frames import AnimationFrames
from tessel.web.platform.web_storage import WebStorage
from tessel.web.ports import Platform
from tessel.web.views import artwork, panels, picture_card, result, review, teaching
from tessel.web.views.tiles import Tiles


async def start() -> None:
    language.use((words := await player_language.chosen()) or player_language.english())
    text_size.follow()
    world, storage = World(random, page.now, page.stopwatch), WebStorage("localStorage")
    store = SessionStore(storage, WebStorage("sessionStorage"), world)
    app = App(store.open(), world)
    if words is None:
        app.dispatch(notice(Topic.LANGUAGE_UNAVAILABLE))
    page.on_failure(lambda: app.dispatch(Command.FAILURE_NOTICED))
    bundles = Bundles(on_outdated=lambda: reloading.note_new_release(app))
    platform = Platform(
        page=page,
        frames=AnimationFrames(),
        history=tab_history,
        storage=storage,
        database=indexed_db,
        downloads=bundles,
        sharing=sharing,
        assistive=assistive,
        feedback=feedback,
        home_screen=home_screen,
    )
    keeper = Bookkeeper(indexed_db, store, app)
    sheet = SheetLoader(
        bundles, lambda: import_module("tessel.web.start_sheet").attach(app, platform, keeper), app
    )
    app.holds_back = sheet.holds_back

    # The loading screen stays until the game to be played, and its picture, are at hand.
    if tab_history.fragment():  # It may lead to a daily that is under way.
        await store.take_in_every_game(app)
    await address.open_link(app, bundles)
    app.attach(effects=[picture_loading.follow(platform, app.dispatch)])
    await app.until(lambda session: session.drawing is not None)

    tiles = Tiles()
    best, due_press = panels.best(), DuePress()
    pointer = Pointer(app, due_press, tiles.show_lean)
    still = (artwork.view(), *panels.views(), best, result.view(bundles.base), review.view())
    moving = (panels.counters(), when_changed(rivals_tiles_home, best), picture_card.progress())
    app.attach(
        views=[
            *(tiles.render, *moving, teaching.view()),
            apart_from_moves(*still, picture_card.offers(bundles.base)),
        ],
        effects=[
            *game_effects(app, platform, store, keeper, sheet),
            apart_from_moves(pointer.disarming()),
        ],
    )

    presses.listen_to_presses(app, due_press)
    keyboard.listen_to_keys(app)
    address.listen_for_links(app, bundles)
    dropped_files.listen_for_files(app)
    page.lay_out_on_resize()
    feedback.unlock_audio(lambda: app.session.settings.sound)

    # What exists now lasts as long as the page, so no collection needs to look at it again.
    gc.freeze()

    await store.take_in_every_game(app)
    home_screen.on_change(lambda way: app.dispatch(InstallFound(way)))
