"""Hands text on: by Web Share, or else the clipboard, or else shown for the player to select."""

from collections.abc import Awaitable

from tessel.core.extras.notation.writing import write_part
from tessel.core.extras.session.choosing import listed_solve
from tessel.core.extras.session.giving import gift_to_send
from tessel.core.extras.session.intents import (
    AskName,
    Copy,
    CopyAverage,
    LinkShared,
    Named,
    ShareSolve,
    TextOffered,
)
from tessel.core.extras.session.news import News
from tessel.core.extras.session.speed_times import current_times
from tessel.core.extras.text.challenge import Challenge, challenge, solved_challenge
from tessel.core.extras.text.gifts import invitation
from tessel.core.extras.text.speed_times import average_as_text
from tessel.core.pictures import PHOTO
from tessel.core.session.intents import Command, Intent, notice
from tessel.web.app import App, Errands
from tessel.web.extras.ports import Files, Sharing
from tessel.web.following import Work


def errands(sharing: Sharing, files: Files, app: App) -> Errands:
    def share(intent: Intent) -> Work | None:
        if not app.session.experience.asked_for_name:
            app.dispatch(AskName(intent))
            return None
        if not isinstance(intent, ShareSolve):
            return send(challenge(app.session, sharing.address()))
        solve = listed_solve(app.session, intent.key)
        return send(solved_challenge(app.session, solve, sharing.address())) if solve else None

    def send_gift(_: Command) -> Work | None:
        """Where its picture had to be saved, the link is copied, to be pasted beside it."""
        if not (gift := gift_to_send(app.session)):
            return None
        app.dispatch(Command.DISMISS)
        sent = invitation(gift, sharing.address())
        is_by_hand = gift.picture == PHOTO and not files.can_share()
        return copy(f"{sent.line}\n{sent.link}", "link") if is_by_hand else send(sent)

    def copy_average(intent: CopyAverage) -> Work | None:
        times = current_times(app.session)
        return copy(average_as_text(times, intent.of), "average") if times else None

    def send(sent: Challenge) -> Work:
        return or_else_copy(sharing.share(sent.line, sent.link), sent)

    async def or_else_copy(shared: Awaitable[bool], sent: Challenge) -> None:
        text, outcome = f"{sent.line}\n{sent.link}", LinkShared(False, sent.has_photo)
        if await shared:
            app.dispatch(outcome)
        else:
            await report(
                sharing.copy(text), outcome._replace(copied=True), TextOffered(text, outcome)
            )

    def copy(text: str, what: str) -> Work:
        return report(sharing.copy(text), notice(News.COPIED, what=what), TextOffered(text))

    async def report(copied: Awaitable[bool], done: Intent, failed: Intent) -> None:
        app.dispatch(done if await copied else failed)

    return {
        Command.SHARE: share,
        ShareSolve: share,
        Named: lambda intent: share(intent.sharing) if intent.sharing else None,
        Command.SEND_GIFT: send_gift,
        Copy: lambda intent: copy(write_part(app.session.game, intent.what), intent.what),
        CopyAverage: copy_average,
    }
