"""The effects that every game has, in the order that they run."""

from collections.abc import Callable

from tessel.web.effects import (
    attention,
    filing,
    on_demand,
    picture_loading,
    reloading,
    sensations,
    share,
    solver,
    timing,
)
from tessel.web.effects.autosave import Autosave
from tessel.web.effects.back_button import BackButton
from tessel.web.effects.session_store import SessionStore
from tessel.web.following import Follower, apart_from_moves
from tessel.web.ports import Loop, Platform


def picture_effects(loop: Loop, platform: Platform) -> list[Follower]:
    photo = picture_loading.load_photo(platform.database, loop.dispatch)
    drawing = picture_loading.load_drawing(platform.downloads, loop.dispatch)
    retry = picture_loading.retry_drawing(platform.downloads, loop.dispatch)
    return [apart_from_moves(photo, drawing, retry)]


def game_effects(
    loop: Loop,
    platform: Platform,
    store: SessionStore,
    install: Callable[[str], None],
) -> list[Follower]:
    dispatch = loop.dispatch
    return [
        Autosave(store, platform.storage, platform.page, loop).follow,
        apart_from_moves(
            filing.file_solves(platform.database, dispatch),
            filing.ask_to_persist(platform.database, dispatch),
            timing.clock(platform.frames, dispatch),
            timing.delays(dispatch),
            timing.minutes(dispatch),
            solver.searches(platform.downloads, platform.page, dispatch),
            share.challenges(platform.sharing, dispatch),
            on_demand.fetch(platform.downloads, install, dispatch),
            reloading.when_outdated(platform.page),
            reloading.errands(platform.page, loop),
            BackButton(platform.history, loop).follow,
        ),
        sensations.follow(platform.feedback),
        attention.follow(platform.assistive),
    ]
