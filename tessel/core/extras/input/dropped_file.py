"""What a file that is dropped or pasted on the page means."""

import re

from tessel.core.extras.session import receiving
from tessel.core.extras.session.intents import Import, OfferPicture, OpenPhoto
from tessel.core.session.state import Session

# Systems disagree on a CSV's type, and an export may have been renamed or saved as text.
_RECORDS = re.compile(r"[./](?:json|csv)\b|^tessel-records", re.IGNORECASE)


def file_intent(
    file: object, name: str, media_type: str, session: Session
) -> Import | OpenPhoto | OfferPicture:
    """Whatever is not records is tried as a photo, since only the browser knows what it decodes."""
    if receiving.on_screen(session) and not session.sheet:
        return OfferPicture(file)
    is_records = not media_type.startswith("image/") and _RECORDS.search(f"{name} {media_type}")
    return Import(file) if is_records else OpenPhoto(file)
