"""Adds the Menu's sheet to a running game, when it is first wanted."""

from tessel.web.app import App
from tessel.web.effects.sheet import sheet_effects
from tessel.web.effects.solve_saving import Bookkeeper
from tessel.web.following import apart_from_moves
from tessel.web.input.cropper import Cropper
from tessel.web.input.sheet_forms import listen_to_forms
from tessel.web.platform import files, images
from tessel.web.ports import Platform
from tessel.web.views.sheet import speed
from tessel.web.views.sheet.dialog import Dialog


def attach(app: App, platform: Platform, keeper: Bookkeeper) -> None:
    dialog = Dialog(platform.downloads)
    app.attach(
        views=[apart_from_moves(*speed.views(), dialog.render)],
        effects=sheet_effects(app, platform, keeper, files, images),
    )
    listen_to_forms(app)
    Cropper(app)
