"""The gifts that the player was sent. Their photos are in the database."""

from tessel.core.extras.gifts.gift import read_gift, write_gift
from tessel.core.extras.session.intents import Received
from tessel.core.puzzle.runs import replay
from tessel.core.stored.document import Document, Format, as_document, value


def _read_one(document: Document) -> Received:
    gift, history = read_gift(value(document, "code", str)), value(document, "history", str)
    replay(gift.board, history)
    return Received(gift, history)


def _read(document: Document) -> tuple[Received, ...]:
    return tuple(_read_one(as_document(found)) for found in value(document, "gifts", list))


def _write(gifts: tuple[Received, ...]) -> Document:
    return {"gifts": [{"code": write_gift(gift), "history": history} for gift, history in gifts]}


GIFTS = Format(_read, _write)
