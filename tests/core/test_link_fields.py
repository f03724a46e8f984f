import pytest

from tessel.core.extras.notation.link_fields import fields_of
from tessel.core.extras.notation.links import read_link
from tessel.core.puzzle.dates import Day

ENDINGS = [*"\"'”’»;…>].!*", "...", ").", "%22", "%E2%80%A6", "?s=20", "?utm_source=a&utm_id=2"]


@pytest.mark.parametrize(
    ("fragment", "fields"),
    [
        ("#Size=3&amp;LEARN", {"size": "3", "learn": ""}),
        ("#daily=2026-12-24”.", {"daily": "2026-12-24"}),
        ("#race=-aB_9-_;", {"race": "-aB_9-_"}),
        ("#race=aB==?utm_source=chat", {"race": "aB=="}),
        ("#?hinted…", {"hinted": ""}),
        ("#board=1+2%2C.", {"board": "1 2,."}),
    ],
)
def test_fields_are_tidy(fragment, fields):
    assert fields_of(fragment) == fields


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    "link", ["#daily", "#size=3", "#board=1,2,3,4,5,6,0,7,8", "#board=1,2,3,4,6,8,7,5,."]
)
def test_what_is_added_to_a_link_makes_no_difference(link, ending):
    assert read_link(link + ending, Day(20812)) == read_link(link, Day(20812))
