"""The player's photo, as a data URL."""

import re

from tessel.core.stored.document import Document, Format, bad_field, value


def _read(document: Document) -> str:
    url = value(document, "url", str)
    # It goes into the page as an image's address, so it may be nothing but an embedded JPEG.
    if not re.fullmatch(r"data:image/jpeg;base64,[A-Za-z0-9+/=]+", url):
        raise bad_field("url")
    return url


PHOTO_URL = Format(_read, lambda url: {"url": url})
