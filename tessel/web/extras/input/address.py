"""Links in the address bar become intents."""

from tessel.core.extras.notation.links import read_link
from tessel.core.extras.session.news import News
from tessel.core.refusal import RefusalError
from tessel.core.session.intents import notice
from tessel.web.app import App
from tessel.web.extras.platform import tab_history
from tessel.web.platform import page


def listen_for_links(app: App) -> None:
    def open_link(fragment: str) -> None:
        try:
            intents = read_link(fragment, page.now().day)
        except RefusalError as refusal:
            intents = [notice(News.LINK_REFUSED, reason=refusal)]
        for intent in intents:
            app.dispatch(intent)

    tab_history.on_link(open_link)
