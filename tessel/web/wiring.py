"""Puts the game together, on the browser's platform or on a test's."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, Protocol

from tessel.core.input.buttons import BUTTONS
from tessel.core.session import showing
from tessel.core.session.advance import RULES
from tessel.core.session.intents import Command, Notice
from tessel.core.session.offers import opens_on_today
from tessel.core.session.state import World
from tessel.core.text import notices, screen, speech
from tessel.web.app import App, Core
from tessel.web.clock import delays, minutes
from tessel.web.effects import drawing, loading, responses
from tessel.web.effects.session_store import SessionStore
from tessel.web.following import spawn
from tessel.web.ports import Assistive, Downloads, Frames, KeyValueStore, Page

THE_GAME = Core(
    rules=RULES,
    buttons=BUTTONS,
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


class Screen(Protocol):
    def draw(self, app: App) -> None:
        """Attach the views."""

    def listen(self, app: App) -> None:
        """Attach the inputs."""


class Platform(NamedTuple):
    world: World
    page: Page
    frames: Frames
    storage: KeyValueStore
    tab_storage: KeyValueStore
    downloads: Downloads
    assistive: Assistive
    screen: Screen
    more: Callable[[], Awaitable[Any]]
    """Gives what only the extras use, once their code is here."""


async def run(platform: Platform, first_notice: Notice | None = None) -> App:
    """Returns once a move can be made. The extras follow, unless the first screen needs them."""
    page, downloads = platform.page, platform.downloads
    store = SessionStore(platform.storage, platform.tab_storage, platform.world)
    if store.has_earlier_keys():
        await downloads.load("extras")
        from tessel.web.extras.effects.earlier_keys import open_with_earlier_keys

        session = open_with_earlier_keys(store, platform.storage)
    else:
        session = store.open()

    app = App(session._replace(notice=first_notice), platform.world, platform.frames)
    app.use(THE_GAME, loading.reloading(page) | loading.postponing(app))
    app.attach(
        responses=[responses.announcements(app, platform.assistive)],
        effects=[
            store.autosave(app, page),
            *drawing.effects(downloads, app.dispatch),
            delays(showing.card_delay, app.dispatch),
            minutes(app.dispatch),
            responses.focus_rescue(app, platform.assistive),
        ],
    )
    platform.screen.draw(app)
    page.on_failure(lambda: app.dispatch(Command.FAILURE_NOTICED))
    downloads.on_new_release(lambda: app.dispatch(Command.NEW_RELEASE_FOUND))

    async def load_extras() -> None:
        await downloads.load("extras")
        from tessel.web.extras.wiring import add_extras

        await add_extras(app, platform, await platform.more(), store)

    is_for_today = opens_on_today(session) and not (page.has_link() or session.status.is_reloaded)
    is_elsewhere = is_for_today or page.has_link() or store.had_a_place()
    if is_needed_now := is_elsewhere or loading.needs_extras(session):
        await load_extras()
    if is_for_today:
        app.dispatch(Command.OPEN_TODAY)
    await app.start(lambda session: session.loaded.drawing)
    platform.screen.listen(app)
    if not is_needed_now:
        spawn(loading.keep_trying(load_extras, app))
    return app
