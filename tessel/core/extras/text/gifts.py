"""The words of a gift: to its maker, and to the friend who opens it."""

from tessel.core.extras.gifts.draft import Draft, Level
from tessel.core.extras.gifts.gift import LONGEST_MESSAGE, Gift, tidied_message, write_gift
from tessel.core.extras.session.intents import Received
from tessel.core.extras.session.modes import Exercising, Wrapped
from tessel.core.extras.session.receiving import has_a_free_ring
from tessel.core.extras.session.unclocked import next_move
from tessel.core.extras.text.challenge import Challenge
from tessel.core.extras.text.refusals import refusal_text
from tessel.core.pictures import PHOTO
from tessel.core.puzzle.board import movable
from tessel.core.refusal import RefusalError
from tessel.core.session.state import Search
from tessel.core.text.figures import named
from tessel.core.text.language import phrase, say, say_count

_LEVELS = {
    Level.GENTLE: phrase("A few moves, with help on the way. Anyone can finish it."),
    Level.NORMAL: phrase("A well-shuffled 3×3. It takes a few minutes."),
    Level.HARD: phrase("A well-shuffled 4×4, for someone who likes a challenge."),
}
_LISTED_LETTERS = 40


def level_detail(draft: Draft) -> str:
    return say(_LEVELS[draft.level])


def message_count(draft: Draft) -> str:
    return f"{len(tidied_message(draft.message))}/{LONGEST_MESSAGE}"


def invitation(gift: Gift, address: str) -> Challenge:
    link = f"{address}#gift={write_gift(gift)}"
    if gift.picture == PHOTO:
        return Challenge(
            say("I made you a puzzle. Save the jumbled picture, then open this link."), link
        )
    return Challenge(say("I made you a puzzle."), link)


def heading(gift: Gift) -> str:
    if not gift.name:
        return say("Someone made you a puzzle")
    # Translators: {name} is of any gender.
    return say("{name} made you a puzzle", name=named(gift.name))


def about(mode: Wrapped | Exercising, gift: Gift) -> str:
    if isinstance(mode, Wrapped) and isinstance(mode.check, RefusalError):
        return refusal_text(mode.check)
    if isinstance(mode, Wrapped) and mode.needs_picture:
        return say(
            "It needs the jumbled picture that came with it. "
            "Hold that picture in your chat, and save or copy it."
        )
    if isinstance(mode, Exercising) and mode.met:
        return gift.message or say("You did it. This picture is for you.")
    if gift.message:
        return say("Slide the tiles into number order, to see the picture and read the message.")
    return say("Slide the tiles into number order, to see the picture.")


def message_size(gift: Gift) -> int:
    """About how many letters' room it takes: a wide character two, and each line at least some."""
    lines = gift.message.split("\n")
    return max(36, sum(20 + sum(1 + (ord(mark) >= 0x2E80) for mark in line) for line in lines))


def signature(gift: Gift) -> str:
    return say("From {name}", name=named(gift.name)) if gift.name else ""


def unwrap_label(mode: Wrapped) -> str:
    return say("Choose the picture") if mode.needs_picture else say("Open it")


def note(mode: Wrapped | Exercising) -> str:
    """The line under the board. Its bold words are between asterisks."""
    if isinstance(mode, Wrapped) and mode.check is Search.PENDING:
        return say("Looking at the picture…")
    if isinstance(mode, Wrapped):
        return say("*Tap* to choose the picture") if mode.needs_picture else say("*Tap* to open it")
    if mode.met:
        return say_count("*Solved* in {count} move", "*Solved* in {count} moves", mode.shown.moves)
    if mode.shows_hint or has_a_free_ring(mode):
        board = mode.shown.board
        return say("Tap *{tile}*", tile=board[movable(board, next_move(mode))[0]])
    return say("Stuck? Press *Hint*") if mode.shown.started else say("*Slide* a tile into the gap")


def listed_name(one: Received) -> str:
    return signature(one.gift) or say("A gift for you")


def listed_detail(one: Received) -> str:
    """A message is shown only once it has been earned."""
    if not one.is_solved:
        return say("Still to solve")
    message = one.gift.message or say("Picture restored")
    return message if len(message) <= _LISTED_LETTERS else f"{message[:_LISTED_LETTERS].rstrip()}…"


def remove_label(one: Received) -> str:
    return say("Remove this gift: {gift}", gift=listed_name(one))
