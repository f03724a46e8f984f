"""Adds the extras to a game that may already be running."""

from typing import NamedTuple

from tessel.core.extras.input.buttons import ALL_BUTTONS
from tessel.core.extras.session import showing
from tessel.core.extras.session.advance import ALL_RULES
from tessel.core.extras.session.work import delay_wanted
from tessel.core.extras.text import notices, screen, speech
from tessel.core.session.intents import Command
from tessel.web.app import App, Core, Errands
from tessel.web.clock import delays
from tessel.web.effects import loading
from tessel.web.effects.session_store import SessionStore
from tessel.web.extras.effects import (
    coaching,
    exporting,
    gift_pictures,
    importing,
    language,
    photo,
    share,
    solve_list,
    solve_saving,
    solver,
    speed_times,
)
from tessel.web.extras.effects.back_button import BackButton
from tessel.web.extras.effects.feedback import move_feedback
from tessel.web.extras.effects.kept_place import kept_place
from tessel.web.extras.effects.shared_lists import shared_lists
from tessel.web.extras.effects.solve_saving import Bookkeeper
from tessel.web.extras.ports import Database, Feedback, Files, History, HomeScreen, Images, Sharing
from tessel.web.wiring import Platform, Screen

WITH_THE_EXTRAS = Core(
    rules=ALL_RULES,
    buttons=ALL_BUTTONS,
    note=screen.note,
    sub_line=screen.sub_line,
    time_figure=screen.time_figure,
    best_label=screen.best_label,
    best_figure=screen.best_figure,
    notice_text=notices.notice_text,
    answer_label=notices.answer_label,
    announcement=speech.announcement,
    ringed_direction=showing.ringed_direction,
    place_of_focus=showing.place_of_focus,
    deal_in_play=showing.deal_in_play,
)


class More(NamedTuple):
    """The rest of the platform."""

    history: History
    database: Database
    sharing: Sharing
    feedback: Feedback
    home_screen: HomeScreen
    files: Files
    images: Images
    screen: Screen


async def add_extras(app: App, platform: Platform, more: More, store: SessionStore) -> None:
    await store.games.read_ahead()
    waiting = loading.waiting(app.session)
    dispatch, page, database = app.dispatch, platform.page, more.database
    keeper = Bookkeeper(database, store, app)
    reopening, keep_place = kept_place(platform.tab_storage)
    lists = shared_lists(platform.storage)
    errands: Errands = {
        **loading.reloading(page),
        **language.errands(page, app),
        **share.errands(more.sharing, more.files, app),
        **gift_pictures.sending(more.files, app),
        **gift_pictures.opening(more.images, more.files, database, platform.downloads.base, app),
        **solve_list.errands(keeper, app),
        **exporting.errands(keeper, more.files, app),
        **importing.errands(keeper, more.files, app),
        **photo.errands(more.images, database, app),
        Command.INSTALL: lambda _: more.home_screen.prompt(),
    }
    app.use(WITH_THE_EXTRAS, errands)
    app.attach(
        responses=[move_feedback(more.feedback)],
        effects=[
            keeper.follow,
            keep_place,
            *(one.follow for one in lists),
            *gift_pictures.effects(more.images, database, app),
            solve_saving.ask_to_persist(database, dispatch),
            solve_list.listing(keeper.log, dispatch),
            speed_times.reading(keeper.log, app),
            coaching.advise(dispatch),
            photo.loading(database, dispatch),
            delays(delay_wanted, dispatch),
            solver.searches(platform.downloads, page, dispatch),
            BackButton(more.history, app).follow,
        ],
    )
    more.screen.draw(app)

    def catch_up() -> None:
        for intent in (
            *(read for one in lists for read in one.read()),
            store.load(),
            Command.MINUTE_PASSED,
        ):
            dispatch(intent)

    platform.storage.on_change(catch_up)
    if waiting:
        dispatch(Command.DISMISS)
    catch_up()
    for intent in (*reopening, *waiting):
        dispatch(intent)
    more.screen.listen(app)
    app.show()
