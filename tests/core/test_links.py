from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.extras.notation.links import read_entry, read_link
from tessel.core.extras.session.intents import Begin
from tessel.core.extras.text.challenge import challenge
from tessel.core.extras.text.refusals import refusal_text
from tessel.core.extras.text.verdict import verdict
from tessel.core.pictures import CATALOGUE, PHOTO
from tessel.core.puzzle.daily import daily_deal
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Deal, Kind, Target
from tessel.core.puzzle.race import LONGEST_RACE
from tessel.core.refusal import RefusalError
from tessel.core.session.intents import ChoosePicture, ChooseSize, Command
from tessel.core.session.offers import games_set_aside
from tessel.core.session.state import Playing
from tests.board_texts import EASY, FILE_FORMS
from tests.support import (
    A_PICTURE,
    MENU,
    MIXED,
    NEARLY,
    OPEN,
    after,
    is_best,
    refused,
    seconds,
    session_on,
)

TODAY = Day(20812)
BOARD = "board=5,1,7,3,9,2,11,4,13,6,10,8,14,15,12,0"
DAILY = Begin(daily_deal(TODAY), 16)
CUSTOM = Deal(MIXED, Kind.CUSTOM)


@pytest.mark.parametrize(
    ("fragment", "intents"),
    [
        ("#size=3", [ChooseSize(3)]),
        ("#size=5×5", [ChooseSize(5)]),
        ("#Size=5x5&picture=013.", [ChooseSize(5), ChoosePicture(13)]),
        ("#daily", [DAILY]),
        ("#daily!", [DAILY]),
        ("#daily=Today", [DAILY]),
        ("#daily=1", [DAILY]),
        ("#daily&picture=12", [DAILY._replace(picture=12)]),
        (f"#{BOARD}&utm_source=chat", [Begin(CUSTOM)]),
        (f"#picture=14&{BOARD}&size=4", [Begin(CUSTOM, 14)]),
        (f"#{BOARD[:-1]}.", [Begin(CUSTOM)]),
        ("#board=5+1+7+3/9%202%2011%204/13+6+10+8/14+15+12+_", [Begin(CUSTOM)]),
        (f"#board={quote('4x4:' + BOARD[6:])}", [Begin(CUSTOM)]),
        (f"#{BOARD}&time=80&moves=96).", [Begin(Deal(MIXED, Kind.CUSTOM, target=Target(80, 96)))]),
    ],
)
def test_a_link_opens(fragment, intents):
    assert repr(read_link(fragment, TODAY)) == repr(intents)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#nothing", "names no puzzle"),
        ("#daily=24-12-2026", "“24-12-2026” is not a date. Write the year first, as in 2026-12-25"),
        ("#daily=banana", "“banana” is not a date"),
        ("#daily=2026-02-30", "2026-02-30"),
        ("#daily=2027-01-01", "2027-01-01"),
        ("#size=9", "size must be from 3 to 8"),
        ("#size=3&picture=0", f"picture must be from 12 to {max(CATALOGUE)}"),
        ("#board=", "no tiles"),
        ("#board=1,2,3,4,5,6,7,8,0", "already solved"),
        ("#board=2,1,3,4,5,6,7,8,0", "unsolvable"),
        ("#board=4x4#123", "seed"),
        (f"#{BOARD}&size=3", "size 3, but its puzzle is size 4"),
        (f"#{BOARD}&daily", "more than one puzzle"),
        (f"#{BOARD}&time=-1", "“time” must be a whole number"),
        (f"#{BOARD}&moves=1234567", "“moves” must be a whole number"),
        ("#" + "1," * 4001, "limit of 8,000"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_link_names_its_cause(fragment, cause):
    with refused(cause):
        read_link(fragment, TODAY)


@given(st.sampled_from(["board", "size", "picture", f"{BOARD}&time"]), st.text())
def test_any_link_opens_or_is_refused(name, text):
    try:
        answer = read_link(f"#{name}={text}", TODAY)
    except RefusalError as error:
        answer = refusal_text(error)
    assert answer


@pytest.mark.parametrize(
    "fragment",
    [
        *["#daily", "#daily=2026-12-24&time=80&moves=96&hinted", f"#{BOARD}", "#board=R2+D"],
        "#board=1,2,3,4,5,6,0,7,8&picture=14&time=4&moves=2&race=50LLdc",
        *["#size=4", "#picture=14", "#learn", "#Speed&size=3", "#utm_id=1&daily"],
    ],
)
@pytest.mark.parametrize(
    "message",
    [
        "{}",
        "t.test/tessel/{}",
        "Tessel daily, 25 Dec\r\nSolved in 1:20, streak 3.\r\n🟩🔶🔴⬛\r\nhttps://t.test/{}\r\n",
        "I solved this 3×3 Tessel in 0:04 and 2 moves. Your turn. https://t.test/{} good luck",
        "[10:30] Sam: #daily #1 → “https://t.test/?from=chat{}”.\nSent from my phone",
        "[Play](https://t.test/{0})\n<https://t.test/{0}>",
    ],
)
def test_a_pasted_link_gives_what_tapping_it_gives(message, fragment):
    before = after(session_on(OPEN), "L")
    pasted = after(before, MENU, *read_entry(message.format(fragment), TODAY))
    tapped = after(before, *read_link(fragment, TODAY))
    assert (pasted.mode, pasted.sheet) == (tapped.mode, tapped.sheet)
    assert pasted.settings == tapped.settings


@pytest.mark.parametrize(
    "text",
    [
        *FILE_FORMS,
        "https://t.test/#board=1 2 3/4 5 6/0 7 8",
        "123456078 #speed",
        "# From https://t.test/boards#easy\n123456078",
        "https://t.test/boards\n123456078",
    ],
)
def test_an_entered_board_is_played(text):
    assert read_entry(text, TODAY)[-1].deal == Deal(EASY, Kind.CUSTOM)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Try https://t.test/#size=9 today", "size must be from 3 to 8"),
        (f"https://t.test/#{BOARD}&time=soon", "“time” must be a whole number"),
        ("https://t.test/#board=1,2,3,4,5,5,0,7,8 good luck", "Tile 5 is repeated"),
        ("https://t.test/#board=1 2 3/4 5 5/0 7 8", "Tile 5 is repeated"),
        ("https://t.test/#nothing", "names no puzzle"),
        ("Your turn.\nhttps://t.test/", "names no puzzle"),
        (f"https://t.test/#daily https://t.test/#{BOARD}", "more than one board"),
        (f"https://t.test/#{BOARD} https://t.test/#daily", "more than one board"),
        ("1 2 3/4 5 6/7 8 0", "already solved"),
        ("4x4#123", "seed"),
    ],
)
def test_a_bad_entry_names_its_cause(text, cause):
    with refused(cause):
        read_entry(text, TODAY)


def test_a_shared_link_never_names_a_photo():
    session = after(session_on(MIXED), ChoosePicture(PHOTO))
    assert read_link(challenge(session, "").link, TODAY) == [Begin(CUSTOM)]


def test_a_challenge_carries_the_result():
    session = after(session_on(NEARLY), "L", *seconds(80), "LL")
    assert challenge(session, "https://t.test/") == (
        "I solved this 4×4 Tessel in 1:20 and 3 moves. Your turn.",
        "https://t.test/#board=1,2,3,4,5,6,7,8,9,10,11,12,0,13,14,15&picture=12&time=80&moves=3&race=50LLcjoL",
        False,
    )


@pytest.mark.parametrize(
    ("target", "comparison"),
    [
        (Target(80, 2), "You won by 1:15."),
        (Target(2, 9), "You lost by 0:03."),
        (Target(5, 3), "It is a tie."),
        (Target(5, 2), "You lost by 1 move."),
        (Target(None, 4), "You won by 1 move."),
        (Target(80, 2, name="Ana"), "You beat Ana by 1:15."),
        (Target(2, 9, name="{margin}"), "{margin} won by 0:03."),
        (Target(5, 3, name="مريم"), "You tied with \u2068مريم\u2069."),
        (None, "A puzzle from a link, or played again, sets no record."),
    ],
)
def test_a_linked_board_is_compared_and_sets_no_best(target, comparison):
    opened = after(
        session_on(OPEN, records=A_PICTURE),
        "L",
        Begin(Deal(NEARLY, Kind.CUSTOM, target=target), 13),
    )
    solved = after(opened, "L", *seconds(5), "LL")
    assert verdict(solved, solved.mode) == comparison
    assert (solved.records.seconds, solved.records.moves, is_best(solved)) == ({}, {}, False)
    assert after(solved, Command.SHUFFLE).game.picture == 12
    assert games_set_aside(solved)[0].deal.board == OPEN


@pytest.mark.parametrize(
    ("fields", "target"),
    [
        ("time=80&moves=3&race=50LLcjoL", Target(80, 3, race="LLeoiyL")),
        ("moves=3&race=50LLcjoL", Target(80, 3, race="LLeoiyL")),
        ("time=80&moves=3&race=50LRLLcjoL", Target(80, 3, race="LRLLeoiyL")),
        ("time=80&moves=5&race=50LLcjoL", Target(80, 5)),
        ("time=80&moves=1&race=50LRLLcjoL", Target(80, 1)),
        ("time=8&moves=3&race=50LLcjoL", Target(8, 3)),
        ("time=800&moves=3&race=50LLcjoL", Target(800, 3)),
        ("moves=3&race=9999999LLzzzzzzzzzzzL", Target(None, 3)),
    ],
)
def test_a_race_stands_only_if_it_agrees_with_the_time_and_the_moves(fields, target):
    [begin] = read_link(f"#board={','.join(map(str, NEARLY))}&{fields}", TODAY)
    assert begin.deal.target == target


@given(
    st.lists(st.tuples(st.booleans(), st.integers(0, 10**7)), max_size=60), st.integers(0, 10**7)
)
def test_every_race_that_is_shared_agrees_with_its_own_link(detours, last_pause):
    session = after(session_on(NEARLY), "L")
    for is_undone, pause in [*detours, (False, last_pause)]:
        game = session.game._replace(ms=session.game.ms + pause)
        session = after(
            session._replace(mode=Playing(game)), "L", Command.UNDO if is_undone else "R"
        )
    [begin] = read_link(challenge(after(session, "LL"), "").link, TODAY)
    assert begin.deal.target.race


def test_a_solve_too_long_for_a_link_is_shared_with_its_result_and_no_race():
    session = after(session_on(NEARLY), "LR" * (LONGEST_RACE // 2), "LLL")
    assert challenge(session, "").link.endswith(f"&time=0&moves={LONGEST_RACE + 3}")


@pytest.mark.parametrize(("name", "words"), [("", "Well done!"), ("Ana", "Tell Ana!")])
def test_a_first_solve_is_never_a_loss(name, words):
    challenge = Begin(Deal(NEARLY, Kind.CUSTOM, target=Target(0, 1, name=name)))
    solved = after(session_on(OPEN), challenge, "LLL")
    assert verdict(solved, solved.mode) == f"Your first finish. {words}"
