"""The words of the extras' notices."""

from tessel.core.extras.session.news import News
from tessel.core.extras.text.refusals import explained
from tessel.core.session.intents import Notice
from tessel.core.text import notices
from tessel.core.text.language import phrase, say, say_count

_MESSAGES = {
    News.LANGUAGE_NOT_KEPT: phrase("Storage is blocked or full, so the language cannot change."),
    News.LINK_REFUSED: phrase("The link could not be opened. {reason}"),
    News.PHOTO_REFUSED: "{reason}",
    News.PHOTO_NOT_KEPT: phrase("Your photo will play, but it will not be kept."),
    News.PHOTO_NOT_REMOVED: phrase("Storage is blocked, so a stored photo may remain."),
    News.PHOTO_REMOVED: phrase("Photo removed."),
    **dict.fromkeys(
        (News.INSTALL, News.HOW_TO_INSTALL),
        phrase("Keep your streak safe: put Tessel on your home screen."),
    ),
    News.HOW_TO_DOCK: phrase("Safari may clear your records. They stay if Tessel is in your Dock."),
    News.FINISHED_ELSEWHERE: phrase("That puzzle was finished in another tab. Here is a new one."),
    News.OPEN_ELSEWHERE: phrase("That puzzle is open in another tab, so it stays."),
    News.TABLE_FULL: phrase("That day’s table is full at {limit} names, so this one is not on it."),
    News.LINE_REMOVED: phrase("Result removed."),
    News.PICTURE_SENT: phrase("Now send the link to the same friend."),
    News.PICTURE_SAVED_TO_SEND: phrase(
        "Picture saved. Send that file to your friend, and then the link."
    ),
    News.PICTURE_NOT_SAVED: phrase("The picture was not saved."),
    News.GIFT_REMOVED: phrase("Gift removed."),
    News.NEW_SESSION: phrase("A new session. Earlier solves stay in Records."),
    News.LIST_FULL: phrase(
        "The list is full at {limit} results. This one counts only for your bests."
    ),
    News.LIST_LOST: phrase("This browser cleared your results and any photo. Your bests are kept."),
    News.SOLVE_NOT_DELETED: phrase("Storage is blocked, so nothing was deleted."),
    News.EXPORTING: phrase("Exporting…"),
    News.EXPORT_READY: phrase("Your file is ready."),
    News.NOT_EXPORTED: phrase("Nothing was exported."),
    News.EXPORT_UNREADABLE: phrase("Nothing was exported. Your results cannot be read."),
    News.IMPORTING: phrase("Importing…"),
    News.IMPORTED_IN_PART: phrase(
        "Storage filled up after {count} of {total} new results. Importing again adds the rest."
    ),
    News.IMPORTED_BESTS: phrase("Imported your bests and stars."),
    News.NOTHING_NEW: phrase("Everything in that file is already here."),
    News.IMPORT_REFUSED: phrase("Nothing was imported. {reason}"),
    News.IMPORT_UNSTORED: phrase("Nothing was imported. Storage is blocked or full."),
    News.IMPORT_UNREADABLE: phrase("Nothing was imported. The file could not be read."),
}
_ANSWERS = {
    News.GAME_REMOVED: phrase("Take back"),
    News.PHOTO_REMOVED: phrase("Take back"),
    News.SOLVE_DELETED: phrase("Take back"),
    News.LINE_REMOVED: phrase("Take back"),
    News.GIFT_REMOVED: phrase("Take back"),
    News.PHOTO_NOT_SHARED: phrase("Make a gift"),
    News.NEW_SESSION: phrase("Take back"),
    **dict.fromkeys((News.PICTURE_SENT, News.PICTURE_SAVED_TO_SEND), phrase("Send the link")),
    News.EXPORT_READY: phrase("Save it"),
    News.INSTALL: phrase("Add"),
    News.HOW_TO_INSTALL: phrase("How"),
    News.HOW_TO_DOCK: phrase("How"),
}
_COPIED = {
    "link": phrase("Link copied. Paste it to a friend."),
    "board": phrase("Board copied."),
    "game-id": phrase("Game ID copied."),
    "deal": phrase("Deal copied."),
    "moves": phrase("Moves copied."),
    "average": phrase("Average copied."),
}


def notice_text(notice: Notice) -> str:
    if not isinstance(notice.topic, News):
        return notices.notice_text(notice)
    match notice.topic, notice.values:
        case News.COPIED, {"what": str(what)}:
            return say(_COPIED[what])
        case News.PHOTO_NOT_SHARED, {"copied": copied}:
            left_out = say("Your photo stays on this device, so your friend gets another picture.")
            return f"{say(_COPIED['link'])} {left_out}" if copied else left_out
        case News.GAME_REMOVED, {"count": int(count)}:
            return say_count("Puzzle removed.", "{count} puzzles removed.", count)
        case News.SOLVE_DELETED, {"count": int(count)}:
            # Translators: A result is one finished game, as listed in Records.
            return say_count("Result deleted.", "{count} results deleted.", count)
        case News.EXPORTED, {"count": int(count)}:
            return say_count(
                "Exported your bests and {count} result.",
                "Exported your bests and {count} results.",
                count,
            )
        case News.EXPORTED_CSV, {"count": int(count)}:
            return say_count("Exported {count} result.", "Exported {count} results.", count)
        case News.IMPORTED, {"count": int(count)}:
            return say_count("Imported {count} new result.", "Imported {count} new results.", count)
    return say(_MESSAGES[notice.topic], **explained(notice.values))


def answer_label(notice: Notice | None) -> str:
    if notice and notice.answer and isinstance(notice.topic, News):
        return say(_ANSWERS[notice.topic])
    return notices.answer_label(notice)
