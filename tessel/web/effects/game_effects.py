"""The effects that every game has, in the order that they run."""

from tessel.core.session.intents import Command
from tessel.web.effects import reloading, responses, share, solve_saving, solver, timing
from tessel.web.effects.autosave import Autosave
from tessel.web.effects.back_button import BackButton
from tessel.web.effects.session_store import SessionStore
from tessel.web.effects.sheet_loading import SheetLoader
from tessel.web.effects.solve_saving import Bookkeeper
from tessel.web.following import Follower, apart_from_moves, on_request
from tessel.web.ports import Loop, Platform


def game_effects(
    loop: Loop, platform: Platform, store: SessionStore, keeper: Bookkeeper, sheet: SheetLoader
) -> list[Follower]:
    dispatch, prompt = loop.dispatch, platform.home_screen.prompt
    # Made first, so that the time is up to date when a page that is hiding is saved.
    clock = timing.clock(platform.frames, platform.page, loop)
    return [
        Autosave(store, platform.storage, platform.page, loop).follow,
        apart_from_moves(
            keeper.follow,
            solve_saving.ask_to_persist(platform.database, dispatch),
            clock,
            timing.delays(dispatch),
            timing.minutes(dispatch),
            solver.searches(platform.downloads, platform.page, dispatch),
            share.requests(platform.sharing, dispatch),
            on_request(lambda asked, _: prompt() if asked is Command.INSTALL else None),
            reloading.when_outdated(platform.page),
            reloading.requests(platform.page, loop),
            sheet.follow,
            BackButton(platform.history, loop).follow,
        ),
        responses.move_feedback(platform.feedback),
        responses.announcements(platform.assistive),
        apart_from_moves(responses.focus_rescue(platform.assistive)),
    ]
