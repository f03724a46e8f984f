"""Which files are accepted as a photo, and why the others are refused."""

from math import inf, sqrt
from zlib import crc32

from tessel.core.refusal import Cause, RefusalError

LARGEST_FILE_MB = 50
LARGEST_MEGAPIXELS = 128

# The copy that is cropped. Safari on an iPhone draws nothing on a canvas much larger than this.
_WORKING_SHORT_SIDE, _WORKING_LONG_SIDE, _WORKING_PIXELS = 3000, 8000, 12_000_000
_JPEG_SCAN, _JPEG_END = 0xDA, b"\xff\xd9"


def check_file(name: str, size: int) -> None:
    if size == 0:
        raise photo_refusal(Cause.PHOTO_EMPTY, name)
    if size > LARGEST_FILE_MB * 1_000_000:
        raise photo_refusal(Cause.PHOTO_TOO_LARGE, name, limit=LARGEST_FILE_MB)


def undecodable(name: str, media_type: str) -> RefusalError:
    is_image = media_type.startswith("image/") or name.lower().endswith((".heic", ".heif"))
    return photo_refusal(Cause.UNDECODABLE if is_image else Cause.NOT_AN_IMAGE, name)


def working_size(name: str, width: int, height: int, is_vector: bool = False) -> tuple[int, int]:
    """The size to draw a photo at before it is cropped. Only a vector image gains by growing."""
    if not (width and height):
        raise photo_refusal(Cause.NO_PIXELS, name)
    if not is_vector and width * height > LARGEST_MEGAPIXELS * 1_000_000:
        raise photo_refusal(Cause.TOO_MANY_PIXELS, name, limit=LARGEST_MEGAPIXELS)
    scale = min(
        inf if is_vector else 1,
        _WORKING_SHORT_SIDE / min(width, height),
        _WORKING_LONG_SIDE / max(width, height),
        sqrt(_WORKING_PIXELS / (width * height)),
    )
    return max(1, round(width * scale)), max(1, round(height * scale))


def photo_refusal(cause: Cause, name: str, **values: object) -> RefusalError:
    short_name = name if len(name) <= 40 else f"{name[:28]}…{name[-10:]}"
    return RefusalError(cause, name=short_name, **values)


def is_damaged(data: bytes) -> bool:
    """False for any format that is not checked here, which is left to the browser's decoder."""
    if data.startswith(b"\xff\xd8\xff"):
        return _JPEG_END not in data[_start_of_scan(data) :]
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return not _has_whole_chunks(memoryview(data))
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return int.from_bytes(data[4:8], "little") + 8 > len(data)
    return False


def _start_of_scan(data: bytes) -> int:
    """Past the segments before it, since one of them may hold a thumbnail with its own end."""
    at = 2
    while at + 4 <= len(data) and data[at] == 0xFF and data[at + 1] != _JPEG_SCAN:
        is_padding = data[at + 1] == 0xFF
        at += 1 if is_padding else 2 + int.from_bytes(data[at + 2 : at + 4])
    return at


def _has_whole_chunks(data: memoryview) -> bool:
    at = 8
    while at + 12 <= len(data):
        end = at + 8 + int.from_bytes(data[at : at + 4])
        kind = bytes(data[at + 4 : at + 8])
        if kind == b"IEND":
            return True
        # Decoders pass over a fault in any chunk but the pixels'.
        if kind == b"IDAT" and crc32(data[at + 4 : end]) != int.from_bytes(data[end : end + 4]):
            return False
        at = end + 4
    return False
