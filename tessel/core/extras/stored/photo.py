"""The player's own photo."""

import re

from tessel.core.pictures import PHOTO, Photo
from tessel.core.stored.document import Document, Format, bad_field, count_if_any, value


def _read_photo(document: Document) -> Photo:
    url = value(document, "url", str)
    # It goes into the page as an image's address, so it must be an embedded JPEG.
    if not re.fullmatch(r"data:image/jpeg;base64,[A-Za-z0-9+/=]+", url):
        raise bad_field("url")
    return Photo(url, count_if_any(document, "number") or PHOTO)


KEPT_PHOTO = Format(_read_photo, Photo._asdict)
