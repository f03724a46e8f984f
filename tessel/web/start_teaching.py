"""Adds the guide, the lessons and the review to a running game, when one is first wanted."""

from tessel.core.session.intents import Seek
from tessel.web.app import App
from tessel.web.platform.dom import find
from tessel.web.ports import Platform
from tessel.web.views.teaching import tutor


def attach(app: App, platform: Platform) -> None:
    app.attach(views=tutor.views())
    find(".scrubber").on("input", lambda event: app.dispatch(Seek(int(event.target.value))))
