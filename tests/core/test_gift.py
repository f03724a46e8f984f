"""A gift's link, its three levels, and playing it."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc_hqx
from contextlib import suppress
from struct import pack

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.extras.gifts.draft import Draft, Level, made
from tessel.core.extras.gifts.gift import Gift, read_gift, write_gift
from tessel.core.extras.notation.links import read_entry, read_link
from tessel.core.extras.session.intents import OpenGift
from tessel.core.extras.session.showing import goal_of, ringed_direction
from tessel.core.extras.text import exercises, screen
from tessel.core.extras.text.gifts import invitation
from tessel.core.extras.text.speech import announcement
from tessel.core.pictures import CATALOGUE, PHOTO
from tessel.core.puzzle.board import count_home
from tessel.core.refusal import RefusalError
from tessel.core.session.intents import Command
from tests.support import MIXED, NOON, after, refused, session_on

LIKENESS = bytes(range(100, 164))
GIFT = made(Draft("Ana", 18, "Happy birthday!\nLove, Ana"))
CODE = write_gift(GIFT)


def opened(gift):
    return after(session_on(MIXED), OpenGift(write_gift(gift)), Command.UNWRAP)


@given(
    st.text(max_size=24),
    st.sampled_from([PHOTO, *CATALOGUE]),
    st.text(max_size=140),
    st.sampled_from(Level),
)
def test_a_gift_comes_back_from_its_link(name, picture, message, level):
    gift = made(Draft(name, picture, message, level), LIKENESS if picture == PHOTO else b"")
    link = invitation(gift, "").link
    assert link[-1].isalnum()
    assert [read_gift(one.code) for one in read_link(link, NOON.day)] == [gift]
    assert count_home(gift.board) <= 2
    assert len(gift.board) == (16 if level is Level.HARD else 9)


def test_a_link_that_was_sent_still_opens():
    assert read_gift("AQAqHlESAwAAAAAjFoR1Wm8KLWttYTAzNzFkeGE3cmk3dDU1NzFjYzk4YXcyM2MA") == Gift(
        (0, 2, 3, 1, 6, 8, 4, 7, 5), 18, "Zoë", "誕生日おめでとう"
    )


@pytest.mark.parametrize(
    "message",
    [
        "Happy birthday to the best grandmother in all the world! xxx",
        "é" * 60,
        "Chúc mừng sinh nhật bà, chúc bà luôn mạnh khỏe và hạnh phúc!",
    ],
)
def test_with_sixty_latin_characters_it_is_under_300_and_cannot_be_read(message):
    gift = made(Draft("Alexandra Maria da Silva", PHOTO, message, Level.HARD), LIKENESS)
    link = invitation(gift, "https://example.org/tessel/").link
    assert (len(message), len(link) < 300) == (60, True)
    assert not any(word in link for word in message.split() if len(word) > 3)


def test_a_link_cut_short_anywhere_says_so():
    for length in range(len(CODE) - 2):
        with refused("cut short"):
            read_link(f"#gift={CODE[:length]}…", NOON.day)


def test_a_changed_letter_is_noticed():
    for at in range(len(CODE) - 2):
        with refused("changed on its way|cut short"):
            read_gift(f"{CODE[:at]}{'A' if CODE[at] != 'A' else 'g'}{CODE[at + 1 :]}")


@given(st.integers(0, 40), st.binary(max_size=6))
def test_a_link_with_a_good_checksum_and_anything_else_opens_or_is_refused(at, junk):
    body = urlsafe_b64decode(f"{CODE}==")[5:-1]
    body = body[:at] + junk + body[at + len(junk) :]
    with suppress(RefusalError):
        gift = read_gift(
            urlsafe_b64encode(pack(">BHH", 1, len(body), crc_hqx(body, 0)) + body).decode()
        )
        assert read_gift(write_gift(gift)) == gift


@pytest.mark.parametrize(
    "text",
    ["https://t.test/#gift={}?utm_source=chat", "For you: (https://t.test/#GIFT={}).", "#gift={}"],
)
def test_untidy_links(text):
    assert read_entry(text.format(CODE), NOON.day)[1:] == [OpenGift(CODE)]


def test_the_limits_are_refused():
    assert made(Draft("", 12, f" {'🙂' * 140}\n\n")).message == "🙂" * 140
    with refused("up to 140"):
        made(Draft("", 12, "x" * 141))


@pytest.mark.parametrize("level", Level)
def test_hint_leads_to_the_message_which_nothing_gives_away_before(level):
    session = after(opened(made(Draft("Ana", 18, "Boo!", level))), Command.HINT)
    while not session.mode.met:
        words = exercises.card(session, session.mode, goal_of(session)), screen.sub_line(session)
        assert "Boo" not in str(words)
        assert "Window Cat" not in str(words)
        before, session = session, after(session, ringed_direction(session))
    assert announcement(before, session).endswith("Boo!")
    assert (session.ledger.is_empty, session.game) == (True, session_on(MIXED).game)


def test_it_opens_on_who_made_it_and_takes_no_move_until_it_is_unwrapped():
    session = after(session_on(MIXED), OpenGift(CODE))
    assert exercises.heading(session.mode) == "Ana made you a puzzle"
    assert after(session, "UDLR", Command.HINT, Command.TOGGLE_PEEK).mode == session.mode
