"""The browser's platform and screen for the extras."""

import gc

from tessel.core.extras.session.intents import InstallFound
from tessel.web.app import App
from tessel.web.extras.input import address, dropped_files
from tessel.web.extras.input.cropper import Cropper
from tessel.web.extras.input.sheet_forms import listen_to_forms
from tessel.web.extras.platform import (
    feedback,
    files,
    home_screen,
    images,
    indexed_db,
    sharing,
    tab_history,
)
from tessel.web.extras.views import panels, review, speed, teaching
from tessel.web.extras.views.markup import add_to_page
from tessel.web.extras.views.menu.dialog import Dialog
from tessel.web.extras.wiring import More
from tessel.web.ports import Downloads
from tessel.web.views.tiles import Tiles


class ExtrasScreen:
    def __init__(self, tiles: Tiles, downloads: Downloads) -> None:
        self._tiles, self._downloads = tiles, downloads

    def draw(self, app: App) -> None:
        app.attach(
            board=[teaching.view(self._tiles.light)],
            views=[*panels.views(), review.view(), *speed.views(), Dialog(self._downloads).render],
        )

    def listen(self, app: App) -> None:
        address.listen_for_links(app)
        dropped_files.listen_for_files(app)
        listen_to_forms(app)
        Cropper(app)
        feedback.unlock_audio(lambda: app.session.settings.sound)
        home_screen.on_change(lambda way: app.dispatch(InstallFound(way)))
        gc.freeze()


async def more(tiles: Tiles, downloads: Downloads) -> More:
    await add_to_page()
    screen = ExtrasScreen(tiles, downloads)
    return More(tab_history, indexed_db, sharing, feedback, home_screen, files, images, screen)
