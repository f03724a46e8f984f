import pytest

from tessel.core.extras.input.dropped_file import file_intent
from tessel.core.extras.session.intents import Import, OpenPhoto
from tests.support import OPEN, session_on


@pytest.mark.parametrize(
    ("name", "media_type", "kind"),
    [
        ("tessel-records.json", "application/json", Import),
        ("Backup (1).JSON", "", Import),
        ("backup", "application/json", Import),
        ("backup.json.txt", "text/plain", Import),
        ("tessel-records.txt", "text/plain", Import),
        ("solves.csv", "application/vnd.ms-excel", Import),
        ("photo.jpg", "image/jpeg", OpenPhoto),
        ("IMG_1.HEIC", "", OpenPhoto),
        ("tessel-records.json.png", "image/png", OpenPhoto),
        ("notes.txt", "text/plain", OpenPhoto),
    ],
)
def test_a_file_is_records_or_else_a_photo(name, media_type, kind):
    intent = file_intent("file", name, media_type, session_on(OPEN))
    assert (type(intent), intent.file) == (kind, "file")
