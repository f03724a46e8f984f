"""Reloads the page in another language. Other tabs keep theirs until they next load."""

from tessel.core.extras.session.intents import ChangeSetting, ChooseLanguage, LanguageRefused
from tessel.core.extras.session.news import News
from tessel.core.session.intents import Topic, notice
from tessel.web.app import App, Errands
from tessel.web.ports import Page


def errands(page: Page, app: App) -> Errands:
    async def choose(intent: ChooseLanguage) -> None:
        if (previous := app.session.settings.language) == intent.code:
            return
        app.dispatch(ChangeSetting("language", intent.code))
        if not await page.can_load_in(intent.code):
            app.dispatch(LanguageRefused(previous, notice(Topic.DOWNLOAD_FAILED)))
        elif not app.session.status.saving:  # A reload would lose the choice, and the game with it.
            app.dispatch(LanguageRefused(previous, notice(News.LANGUAGE_NOT_KEPT)))
        else:
            page.reload()

    return {ChooseLanguage: choose}
