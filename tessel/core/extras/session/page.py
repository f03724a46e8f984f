"""Settings, sharing, and the offer of the home screen."""

from tessel.core.extras.session.intents import (
    ChangeSetting,
    InstallFound,
    LanguageRefused,
    LinkShared,
)
from tessel.core.extras.session.news import News
from tessel.core.extras.session.sheet import MenuPage
from tessel.core.puzzle.game import Phase
from tessel.core.session.intents import Command, ShowPage, Topic, notice
from tessel.core.session.offers import is_past
from tessel.core.session.state import Install, Session, World


def change_setting(session: Session, intent: ChangeSetting, world: World) -> Session:
    is_an_answer = session.notice is not None and session.notice.answer == intent
    session = session._replace(notice=notice(Topic.TAKEN_BACK)) if is_an_answer else session
    return session.remembering(**{intent.name: intent.chosen})


def restore_language(session: Session, intent: LanguageRefused, world: World) -> Session:
    return session.remembering(language=intent.previous)._replace(notice=intent.cause)


def report_sharing(session: Session, intent: LinkShared, world: World) -> Session:
    if intent.has_photo:
        return session._replace(
            notice=notice(
                News.PHOTO_NOT_SHARED, answer=ShowPage(MenuPage.GIFT), copied=intent.copied
            )
        )
    return session._replace(notice=notice(News.COPIED, what="link")) if intent.copied else session


def note_install(session: Session, intent: InstallFound, world: World) -> Session:
    """A player who has come back on a later day is offered the home screen, once."""
    way = intent.way
    session = session.with_status(install=way)
    is_busy = session.notice or session.sheet or session.game.phase is Phase.RUNNING
    if way is Install.NO_WAY or session.experience.install_offered or is_busy:
        return session
    if not _has_played_before_today(session):
        return session
    topic = News.HOW_TO_DOCK if way is Install.IN_THE_DOCK else News.HOW_TO_INSTALL
    by_hand = notice(topic, answer=ShowPage(MenuPage.INSTALL))
    offer = notice(News.INSTALL, answer=Command.INSTALL) if way is Install.BY_PROMPT else by_hand
    return session.remembering(install_offered=True)._replace(notice=offer)


def install(session: Session, _: Command, world: World) -> Session:
    """A browser's prompt can be shown only once."""
    if session.status.install is not Install.BY_PROMPT:
        return session
    return session.with_status(install=Install.NO_WAY)._replace(notice=None)


def _has_played_before_today(session: Session) -> bool:
    has_a_daily = any(day < session.now.day.number for day in session.records.streak_days)
    return has_a_daily or any(is_past(one.at, session) for one in session.saved_games.values())
