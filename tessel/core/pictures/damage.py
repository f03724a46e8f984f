"""Tells a photo that was cut short or corrupted. Browsers draw such a file blank, or in part."""

from zlib import crc32

_JPEG_SCAN, _JPEG_END = 0xDA, b"\xff\xd9"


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
