"""Boards, games and strategies that many tests share."""

import json
import re
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
from hypothesis import strategies as st

from tessel.core.extras.input.buttons import ALL_BUTTONS
from tessel.core.extras.session.advance import ALL_RULES
from tessel.core.extras.session.intents import Earned
from tessel.core.extras.session.sheet import MenuPage
from tessel.core.extras.stored.export import write_export
from tessel.core.extras.teaching.tasks import Task, methods_way
from tessel.core.extras.text.refusals import refusal_text
from tessel.core.input.buttons import button_intent
from tessel.core.input.keys import KeyPress, key_intent
from tessel.core.puzzle.board import movable
from tessel.core.puzzle.dates import Moment
from tessel.core.puzzle.deal import Deal, Kind, random_deal
from tessel.core.puzzle.game import Game, new_game
from tessel.core.records.bests import Records
from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import Solve
from tessel.core.records.summary import summarised
from tessel.core.refusal import RefusalError
from tessel.core.session.advance import advance
from tessel.core.session.intents import Push, ShowPage, Tick
from tessel.core.session.offers import is_new_best
from tessel.core.session.saved_games import Bookmark, SavedGame, bookmark
from tessel.core.session.settings import Profile
from tessel.core.session.state import Loaded, Playing, Session, World
from tessel.core.stored.game import BOOKMARK, GAME, SAVED_GAME
from tessel.core.stored.records import HEAD, Head
from tessel.core.stored.settings import PROFILE
from tessel.core.stored.solve import SOLVE

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"


def board(text):
    return tuple(int(tile) for tile in text.replace("/", " ").split())


SOLVED = board("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0")
NEARLY = board("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15")  # L3 solves it.
MIXED = board("5 1 7 3/9 2 11 4/13 6 10 8/14 15 12 0")
MIXED_SOLUTION = "RRRDDDLUULDDLUUU"
OPEN = board("1 2 3 4/5 0 6 8/9 10 7 11/13 14 15 12")  # A tile on every side of the gap.
NOON = Moment(1_798_196_400_000, 60)  # On 25 December 2026, which is day 20812.
PRACTISED = Records({"5-full": 300})
A_PICTURE = Records(pictures=frozenset({20}))
ESCAPE, SPACE = KeyPress("Escape"), KeyPress(" ")
MENU = ShowPage(MenuPage.MENU)
ANSWER = object()  # The button of the notice that is up.


def fixture(name):
    return json.loads((FIXTURES / name).read_text(encoding="utf-8"))


def saved(deal, history="", ms=0, kind="full", **more):
    """Storage that holds this game. `more` has other fields of the stored document."""
    blank = GAME.versioned(Game("saved", Deal(deal, Kind(kind)), deal, log=None if history else ""))
    fields = {"deal": [*deal], "kind": kind, "history": history, "ms": ms, "actions": len(history)}
    return holding_game(GAME.current(blank | fields | more))


def holding_game(game):
    if game.deal.kind is Kind.SPEED:
        return {"tessel.bookmark": BOOKMARK.versioned(Bookmark("", speed_game=game))}
    kept = (
        {f"tessel.games.{game.id}": SAVED_GAME.versioned(SavedGame(NOON.ms, game))}
        if game.started
        else {}
    )
    return {"tessel.bookmark": BOOKMARK.versioned(bookmark(game)), **kept}


def chosen(**settings):
    """Storage that holds these settings."""
    return {"tessel.settings": PROFILE.versioned(Profile()) | settings}


def earned(*arguments, **records):
    """Storage that holds these records, with no solve behind them."""
    return {"tessel.records": HEAD.versioned(Head(Records(*arguments, **records), "cleared"))}


def practised():
    """Storage of a player who is no beginner, and so is hinted the shortest way."""
    return earned(*PRACTISED)


def world():
    return World(Random(1).random, lambda: NOON, lambda: 0)


def session_on(tiles, kind=Kind.FULL, records=None, solves=(), **deal):
    game = new_game(Deal(tiles, kind, **deal), Random(0).random)
    ledger = Ledger(records or Records(), newest=tuple(solves))
    return Session(Profile(), ledger, {}, Playing(game), NOON, loaded=Loaded(reading=None))


def is_best(session):
    return is_new_best(session, session.result)


def intents_of(given, session):
    """A plain string is that many pushes. A key or ANSWER means what it does in this session."""
    if type(given) is str:
        return [*map(Push, given)]
    if isinstance(given, KeyPress):
        given = key_intent(given, session)
    elif given is ANSWER:
        given = button_intent("answer", "", session, ALL_BUTTONS)
    return [] if given is None else [given]


def after(session, *intents, now=NOON):
    """The session after these inputs, each as `intents_of` reads it."""
    outside = World(Random(session.game.id).random, lambda: now, lambda: 0)
    for intent in intents:
        for step in intents_of(intent, session):
            session = advance(session, step, outside, ALL_RULES)
    return session


@contextmanager
def refused(words):
    """Expects a refusal whose words for the player match."""
    with pytest.raises(RefusalError) as caught:
        yield
    assert re.search(words, refusal_text(caught.value))


def any_push(game):
    """A direction in which a tile can go."""
    return next(way for way in "UDLR" if movable(game.board, way))


def way_home(board):
    """One letter a move."""
    return methods_way(Task(), board)


def seconds(count):
    return [Tick(100)] * round(count * 10)


def export_of(solves, records=None, **earned):
    records = summarised(solves).records if records is None else records
    return write_export(records, map(SOLVE.write, solves), Earned(**earned)).encode()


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
