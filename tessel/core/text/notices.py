"""The words for each topic of notice."""

from tessel.core.session.notice import Notice, Topic
from tessel.core.text.language import phrase, say, say_count
from tessel.core.text.refusals import explained
from tessel.core.text.titles import title

_MESSAGES = {
    Topic.DOWNLOADING: phrase("Fetching that part of the game…"),
    Topic.DOWNLOAD_FAILED: phrase("That did not download. Check your connection and try again."),
    Topic.NEW_RELEASE: phrase("There is a new version of Tessel. Reloading, with your game kept…"),
    Topic.BROKEN: phrase("Something went wrong. Reload to carry on with your game."),
    Topic.LANGUAGE_NOT_KEPT: phrase("Storage is blocked or full, so the language cannot change."),
    Topic.LANGUAGE_UNAVAILABLE: phrase("Your language did not download. Reload to try again."),
    Topic.LINK_REFUSED: phrase("The link could not be opened. {reason}"),
    Topic.LINK_UNAVAILABLE: phrase(
        "The link could not be opened. Check your connection and reload."
    ),
    Topic.PHOTO_REFUSED: "{reason}",
    Topic.PHOTO_NOT_KEPT: phrase("Your photo will play, but it will not be kept."),
    Topic.PHOTO_NOT_REMOVED: phrase("Storage is blocked, so a stored photo may remain."),
    Topic.PHOTO_UNREADABLE: phrase("Storage cannot be read, so no photo can be shown."),
    Topic.PHOTO_REMOVED: phrase("Photo removed."),
    **dict.fromkeys(
        (Topic.INSTALL, Topic.HOW_TO_INSTALL),
        phrase("Keep your streak safe: put Tessel on your home screen."),
    ),
    Topic.FINISHED_ELSEWHERE: phrase("That game was finished in another tab. Here is a new one."),
    Topic.OPEN_ELSEWHERE: phrase("That game is open in another tab, so it stays."),
    Topic.NEW_SESSION: phrase("A new session. Earlier solves stay in Records."),
    Topic.LIST_FULL: phrase(
        "The list is full at {limit} solves. This one counts only for your bests."
    ),
    Topic.LIST_LOST: phrase("This browser cleared your solves and any photo. Your bests are kept."),
    Topic.SOLVE_NOT_DELETED: phrase("Storage is blocked, so nothing was deleted."),
    Topic.EXPORTING: phrase("Exporting…"),
    Topic.EXPORT_READY: phrase("Your file is ready."),
    Topic.NOT_EXPORTED: phrase("Nothing was exported."),
    Topic.EXPORT_UNREADABLE: phrase("Nothing was exported. Your solves cannot be read."),
    Topic.IMPORTING: phrase("Importing…"),
    Topic.IMPORTED_IN_PART: phrase(
        "Storage filled up after {count} of {total} new solves. Importing again adds the rest."
    ),
    Topic.IMPORTED_BESTS: phrase("Imported your bests."),
    Topic.NOTHING_NEW: phrase("Everything in that file is already here."),
    Topic.IMPORT_REFUSED: phrase("Nothing was imported. {reason}"),
    Topic.IMPORT_UNSTORED: phrase("Nothing was imported. Storage is blocked or full."),
    Topic.IMPORT_UNREADABLE: phrase("Nothing was imported. The file could not be read."),
}
_ANSWERS = {
    Topic.BROKEN: phrase("Reload"),
    # Translators: A button that restores a deleted game, photo or solve. It undoes no move.
    Topic.GAME_REMOVED: phrase("Take back"),
    Topic.GAME_DROPPED: phrase("Take back"),
    Topic.PHOTO_REMOVED: phrase("Take back"),
    Topic.SOLVE_DELETED: phrase("Take back"),
    Topic.NEW_SESSION: phrase("Take back"),
    Topic.EXPORT_READY: phrase("Save it"),
    Topic.INSTALL: phrase("Add"),
    Topic.HOW_TO_INSTALL: phrase("How"),
}
_COPIED = {
    "link": phrase("Link copied."),
    "board": phrase("Board copied."),
    "game-id": phrase("Game ID copied."),
    "deal": phrase("Deal copied."),
    "moves": phrase("Moves copied."),
    "average": phrase("Average copied."),
}


def notice_text(notice: Notice) -> str:
    match notice.topic, notice.values:
        case Topic.COPIED, {"what": str(what)}:
            return say(_COPIED[what])
        case Topic.PHOTO_NOT_SHARED, {"copied": copied}:
            left_out = say("Your photo stays on this device, so your friend gets another picture.")
            return f"{say(_COPIED['link'])} {left_out}" if copied else left_out
        case Topic.PICTURE_UNAVAILABLE, {"picture": int(picture)}:
            return say("{title} did not download.", title=title(picture))
        case Topic.GAME_REMOVED, {"count": int(count)}:
            return say_count("Game removed.", "{count} games removed.", count)
        case Topic.GAME_DROPPED, {"count": int(count), "limit": limit}:
            return say_count(
                "Unfinished keeps {limit} games, so the oldest was removed.",
                "Unfinished keeps {limit} games, so the {count} oldest were removed.",
                count,
                limit=limit,
            )
        case Topic.SOLVE_DELETED, {"count": int(count)}:
            # Translators: A solve is one finished game, as listed in Records.
            return say_count("Solve deleted.", "{count} solves deleted.", count)
        case Topic.EXPORTED, {"count": int(count)}:
            return say_count(
                "Exported your bests and {count} solve.",
                "Exported your bests and {count} solves.",
                count,
            )
        case Topic.EXPORTED_CSV, {"count": int(count)}:
            return say_count("Exported {count} solve.", "Exported {count} solves.", count)
        case Topic.IMPORTED, {"count": int(count)}:
            return say_count("Imported {count} new solve.", "Imported {count} new solves.", count)
    return say(_MESSAGES[notice.topic], **explained(notice.values))


def answer_label(notice: Notice | None) -> str:
    """What the notice's button says, if it has one."""
    return say(_ANSWERS[notice.topic]) if notice and notice.answer else ""
