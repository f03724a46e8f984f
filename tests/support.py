"""Boards, games and strategies that many tests share."""

from pathlib import Path
from random import Random

from hypothesis import strategies as st

from tessel.core.board import SIZES, STEPS
from tessel.core.daily import puzzle
from tessel.core.deal import Day, Deal, Kind, Target, custom_deal, random_deal
from tessel.core.game import new_game
from tessel.core.intents import Begin, Choose, Command, Push, Tap, Tick
from tessel.core.pictures import CATALOGUE, PHOTO
from tessel.core.records import Records
from tessel.core.session import Session, advance
from tessel.core.solves import Solve

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"


def board(text):
    return tuple(int(tile) for tile in text.replace("/", " ").split())


SOLVED = board("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0")
NEARLY = board("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15")  # L3 solves it.
MIXED = board("5 1 7 3/9 2 11 4/13 6 10 8/14 15 12 0")
MIXED_SOLUTION = "RRRDDDLUULDDLUUU"
OPEN = board("1 2 3 4/5 0 6 8/9 10 7 11/13 14 15 12")  # A tile on every side of the gap.


def session_on(tiles, kind=Kind.FULL, records=None, **deal):
    return Session(new_game(Deal(tiles, kind, **deal)), records or Records())


def after(session, *intents):
    """The session after these intents. A plain string is that many pushes."""
    chance = Random(1).random
    for intent in intents:
        for step in map(Push, intent) if type(intent) is str else [intent]:
            session = advance(session, step, chance)
    return session


def seconds(count):
    return [Tick(100)] * round(count * 10)


def many_solves(count):
    """Made-up solves of full deals, an hour apart and slowly improving."""
    chance = Random(2)

    def solve(left):
        deal, moves = random_deal(4, Kind.FULL, chance.random), chance.randint(96, 150)
        ms, at = moves * (640 + 14 * min(left, 40)), 1_798_200_000_000 - left * 3_600_000
        return Solve(deal, 12, ms, moves, at=at, par=chance.randint(48, 56), shortest=True)

    return [solve(left) for left in range(count, 0, -1)]


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("UDLR234 full"),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)
intents = st.one_of(
    st.sampled_from([puzzle(Day(20812, -300)), Begin(custom_deal(NEARLY, Target(9, None)), 13)]),
    st.sampled_from(Command),
    st.builds(Tap, st.integers(0, 8)),
    st.builds(Push, st.sampled_from(list(STEPS))),
    st.builds(Push, st.sampled_from(list(STEPS))),
    st.builds(Choose, st.just("size"), st.sampled_from(SIZES)),
    st.builds(Choose, st.just("picture"), st.sampled_from([PHOTO, *CATALOGUE])),
    st.builds(Tick, st.floats(-1e3, 1e6)),
)
sessions = st.builds(
    lambda tiles, played: after(session_on(tiles), *played),
    st.sampled_from([NEARLY, MIXED, OPEN]),
    st.lists(intents, max_size=40),
)
