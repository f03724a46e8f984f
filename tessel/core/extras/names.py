"""A player's name: as they type it, and as a link carries it. It is only ever text."""

import re
from contextlib import suppress
from encodings.punycode import punycode_decode, punycode_encode
from urllib.parse import quote_plus

from tessel.core.refusal import Cause, RefusalError

LONGEST_NAME = 24
# Controls, marks that would turn the words around a name, and halves of a character. The joiners
# stay, since Persian, Indic scripts and emoji need them.
_UNSEEN = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)
_PUNYCODE = "xn--"
_LONGEST_ESCAPED = 48


def tidied(text: str) -> str:
    """On one line, with single spaces."""
    return " ".join(filter(None, (_UNSEEN.sub("", word) for word in text.split())))


def checked_name(text: str) -> str:
    if len(name := tidied(text)) > LONGEST_NAME:
        raise RefusalError(Cause.NAME_TOO_LONG, limit=LONGEST_NAME)
    return name


def write_name(name: str) -> str:
    """Escapes take up to 12 characters for one, so a long name is written as in a domain."""
    if len(escaped := quote_plus(name)) <= _LONGEST_ESCAPED and not name.startswith(_PUNYCODE):
        return escaped
    return _PUNYCODE + quote_plus(punycode_encode(name))


def read_name(field: str) -> str:
    if field.startswith(_PUNYCODE):
        with suppress(UnicodeError):
            field = punycode_decode(field.removeprefix(_PUNYCODE), "strict")
    return checked_name(field)
