"""A gift on the board: its wrapping, and its message once it is solved."""

from tessel.core.extras.session import receiving
from tessel.core.extras.session.modes import Exercising, Wrapped
from tessel.core.extras.text import gifts as words
from tessel.core.refusal import RefusalError
from tessel.core.session.state import Session
from tessel.web.following import Follower
from tessel.web.platform.dom import find


def view() -> Follower:
    app, card = find(".app"), find(".exercise")
    unwrap = find(".unclocked-controls").button("unwrap")

    def render(session: Session) -> None:
        mode, purpose = session.mode, receiving.on_screen(session)
        is_solved = bool(purpose and isinstance(mode, Exercising) and mode.met)
        app.toggle_class("gift", purpose is not None)
        app.toggle_class("wrapped", isinstance(mode, Wrapped))
        app.toggle_class("needs-picture", receiving.awaiting_picture(session) is not None)
        card.toggle_class(
            "refused", isinstance(mode, Wrapped) and isinstance(mode.check, RefusalError)
        )
        app.toggle_class("given", is_solved)
        card.find(".about").attribute("dir", "auto" if is_solved else "")
        card.find(".signature").text(words.signature(purpose.gift) if purpose and is_solved else "")
        if purpose:
            card.variable("--message", words.message_size(purpose.gift))
        if isinstance(mode, Wrapped):
            unwrap.text(words.unwrap_label(mode))

    return render
