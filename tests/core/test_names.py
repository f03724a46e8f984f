"""A name goes through a link unchanged, whatever its script."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tessel.core.extras.names import checked_name, tidied, write_name
from tessel.core.extras.notation.links import read_link
from tests.support import NOON, refused


def name_in(fragment):
    return read_link(fragment, NOON.day)[-1].name


@given(st.text(max_size=24).map(tidied))
@example("प्रिया")
@example("نیک\u200cپی 👨\u200d👩\u200d👧!")
@example("xn--bcher-kva")
@example("A&time=1#x?y+%41.")
@example("Александра Константинова")
def test_a_name_comes_back_from_a_link(name):
    assert write_name(name).isascii()
    assert name_in(f"#mini&from={write_name(name)}&stars=3") == name


@pytest.mark.parametrize(
    ("fragment", "name"),
    [
        ("#daily&time=80&from=Ana%20Mar%C3%ADa).", "Ana María"),
        ("#daily&moves=80&FROM=प्रिया", "प्रिया"),
        ("#mini&stars=2&from=Ana?utm_source=chat", "Ana"),
        ("#mini&stars=2&from=%E2%80%AEAna%00%0A+B", "Ana B"),
        ("#mini&stars=2&from=xn--9999999999", "xn--9999999999"),
        ("#daily=2026-12-25&time=80&moves=96", ""),
    ],
)
def test_untidy_and_earlier_links(fragment, name):
    assert name_in(fragment) == name


def test_the_limit_is_of_characters_once_tidied():
    assert checked_name(f"  {'🙂' * 24}\n") == "🙂" * 24
    with refused("up to 24 characters"):
        checked_name("x" * 25)
