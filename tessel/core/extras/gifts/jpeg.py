"""A canvas's JPEG as a file to send."""

from base64 import b64decode

_SCAN = 0xDA
_METADATA = (*range(0xE1, 0xF0), 0xFE)


def bare_jpeg(data_url: str) -> bytes:
    """Without the colour profile or the Exif that a browser adds of its own accord."""
    data = b64decode(data_url.partition(",")[2])
    kept, at = [data[:2]], 2
    while data[at + 1] != _SCAN:
        end = at + 2 + int.from_bytes(data[at + 2 : at + 4])
        if data[at + 1] not in _METADATA:
            kept.append(data[at:end])
        at = end
    return b"".join((*kept, data[at:]))
