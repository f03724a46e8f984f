"""A gift, and the code that carries it in a link. The format is in docs/links.md."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc_hqx
from encodings.punycode import punycode_decode, punycode_encode
from functools import lru_cache
from struct import Struct
from typing import NamedTuple

from tessel.core.extras.gifts.likeness import PATCHES
from tessel.core.extras.names import checked_name, tidied
from tessel.core.pictures import PHOTO, is_picture
from tessel.core.puzzle.board import Board, checked, size_of
from tessel.core.puzzle.deal import custom_deal
from tessel.core.refusal import Cause, RefusalError

LONGEST_MESSAGE = 140
_VERSION = 1
_HEAD = Struct(">BHH")  # The version, and the length and the checksum of the rest.
_PUZZLE = Struct(">BBQ")  # The picture, the size, and the tiles as hexadecimal digits.
_SIZES = (3, 4)


class Gift(NamedTuple):
    board: Board
    picture: int
    name: str = ""
    message: str = ""
    likeness: bytes = b""
    """Of the picture that goes with the link, if it is of a photo."""


def tidied_message(text: str) -> str:
    return "\n".join(filter(None, map(tidied, text.splitlines())))


def checked_message(text: str) -> str:
    if len(message := tidied_message(text)) > LONGEST_MESSAGE:
        raise RefusalError(Cause.MESSAGE_TOO_LONG, limit=LONGEST_MESSAGE)
    return message


@lru_cache(maxsize=8)
def write_gift(gift: Gift) -> str:
    tiles = int("".join(f"{tile:x}" for tile in gift.board), 16)
    words = punycode_encode(f"{gift.name}\n{gift.message}")  # Shorter than UTF-8, in any script.
    body = _PUZZLE.pack(gift.picture, size_of(gift.board), tiles) + gift.likeness + words
    # The zero makes it end in a letter, since a chat app leaves a last dash out of a link.
    data = _HEAD.pack(_VERSION, len(body), crc_hqx(body, 0)) + body + b"\0"
    return urlsafe_b64encode(data).decode().rstrip("=")


@lru_cache(maxsize=8)
def read_gift(code: str) -> Gift:
    letters = re.split(r"[^A-Za-z0-9_-]", "".join(code.split()))[0]
    data = urlsafe_b64decode(letters[: len(letters) - (len(letters) % 4 == 1)] + "==")
    if len(data) < _HEAD.size:
        raise RefusalError(Cause.GIFT_CUT_SHORT)
    version, length, checksum = _HEAD.unpack_from(data)
    if version != _VERSION:
        raise RefusalError(Cause.GIFT_DAMAGED)
    if len(body := data[_HEAD.size :][:length]) < length:
        raise RefusalError(Cause.GIFT_CUT_SHORT)
    if length <= _PUZZLE.size or crc_hqx(body, 0) != checksum:
        raise RefusalError(Cause.GIFT_DAMAGED)
    return _gift_in(body)


def _gift_in(body: bytes) -> Gift:
    picture, size, tiles = _PUZZLE.unpack_from(body)
    words_at = _PUZZLE.size + PATCHES * (picture == PHOTO)
    if not is_picture(picture) or size not in _SIZES or len(body) <= words_at:
        raise RefusalError(Cause.GIFT_DAMAGED)
    try:
        board = custom_deal(checked([int(tile, 16) for tile in f"{tiles:0{size * size}x}"])).board
        name, _, message = punycode_decode(body[words_at:], "strict").partition("\n")
    except ValueError as error:
        raise RefusalError(Cause.GIFT_DAMAGED) from error
    likeness = body[_PUZZLE.size : words_at]
    return Gift(board, picture, checked_name(name), checked_message(message), likeness)
