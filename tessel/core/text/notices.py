"""The words for each topic of notice."""

from enum import Enum

from tessel.core.session.intents import Notice, Topic
from tessel.core.text.language import phrase, say, say_count
from tessel.core.text.titles import title

_MESSAGES: dict[Enum, str] = {
    Topic.DOWNLOADING: phrase("Fetching that part of the game…"),
    Topic.DOWNLOAD_FAILED: phrase("That did not download. Check your connection and try again."),
    Topic.NEW_RELEASE: phrase(
        "There is a new version of Tessel. Reloading, with your puzzle saved…"
    ),
    Topic.BROKEN: phrase("Something went wrong. Reload to carry on with your puzzle."),
    Topic.LANGUAGE_UNAVAILABLE: phrase("Your language did not download. Reload to try again."),
    Topic.PHOTO_UNREADABLE: phrase("Storage cannot be read, so no photo can be shown."),
    Topic.GIVEN_UP: phrase("You left speed mode’s puzzle, so it counts as not finished."),
    # Translators: What was deleted has been restored.
    Topic.TAKEN_BACK: phrase("Taken back."),
}
_ANSWERS: dict[Enum, str] = {
    Topic.BROKEN: phrase("Reload"),
    # Translators: A button that restores a deleted game, photo or solve. It undoes no move.
    Topic.GAME_DROPPED: phrase("Take back"),
}


def notice_text(notice: Notice) -> str:
    match notice.topic, notice.values:
        case Topic.PICTURE_UNAVAILABLE, {"picture": picture}:
            return say("{title} did not download.", title=title(picture))
        case Topic.GAME_DROPPED, {"count": count, "limit": limit}:
            return say_count(
                "Unfinished keeps {limit} puzzles, so the oldest was removed.",
                "Unfinished keeps {limit} puzzles, so the {count} oldest were removed.",
                count,
                limit=limit,
            )
    return say(_MESSAGES[notice.topic])


def answer_label(notice: Notice | None) -> str:
    """What the notice's button says, if it has one."""
    return say(_ANSWERS[notice.topic]) if notice and notice.answer else ""
