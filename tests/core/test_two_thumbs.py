"""Two fingers as a space: every order of landing and lifting, over many timings and places."""

from itertools import product
from random import Random

import pytest

from tessel.core.input.contacts import Change, Contact, Point, Surface
from tessel.core.input.hand import Hand, handle_pointer, let_go, still_until
from tessel.core.puzzle.board import GAP, slide
from tessel.core.puzzle.deal import Kind, random_deal
from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.geometry import STEPS
from tessel.core.puzzle.runs import read_runs, write_moves
from tessel.core.session.intents import Tap
from tessel.core.session.kinds import Style
from tests.core.test_gestures import PITCH, middle
from tests.fingers import swipe, tap, together
from tests.support import after, board, session_on, way_home

GAP_FIRST = board("0 1 2 3/4 5 6 7/8 9 10 11/12 13 15 14")
HOLDS_MS, LAGS_MS = (24, 80, 160, 320, 480), (0, 20, 60, 140, 300, 470, 600)


def play(contacts, tiles, style=Style.SWIPE, hand=None):
    """The game after these contacts. The hand is told of stillness when it asks, as on the page."""
    hand, session = hand or Hand(), session_on(tiles)
    contacts = [*contacts]
    while contacts or hand.waiting:
        due = still_until(hand)
        is_due = due is not None and (not contacts or due <= contacts[0].point.ms)
        contact = Contact(Change.STILL, 0, Point(0, 0, due)) if is_due else contacts.pop(0)
        hand, actions = handle_pointer(hand, contact, Surface(session.board, PITCH, tiles, style))
        session = after(session, *actions)
    return session.game


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("cells", [(1, 5), (1, 2), (3, 15), (2, 1), (4, 0), (12, 13), (6, 8)])
def test_quick_taps_give_what_the_same_taps_give_one_after_the_other(cells, style):
    meant = after(session_on(GAP_FIRST), *map(Tap, cells)).game
    for lag, first, second in product(LAGS_MS, HOLDS_MS, (*HOLDS_MS, 900)):
        a = tap(middle(cells[0]), ms=first, step_ms=first)
        b = tap(middle(cells[1]), at=lag, ms=second, step_ms=second, finger=1)
        assert play(together(a, b), GAP_FIRST, style) == meant, (lag, first, second)


@pytest.mark.parametrize("seed", range(20))
def test_two_quick_thumbs_in_any_order_play_a_whole_game_with_no_move_lost_or_added(seed):
    chance = Random(seed)
    tiles = deal = random_deal(4, Kind.FULL, chance.random).board
    way, strokes, at, is_free_at = write_moves(way_home(deal)), [], 0, [0, 0]
    for run in read_runs(way):
        tiles, thumb = slide(tiles, run), chance.randrange(2)
        at, ms = max(at + chance.randint(1, 200), is_free_at[thumb]), chance.randint(24, 400)
        how, is_free_at[thumb] = {"at": at, "ms": ms, "step_ms": 40, "finger": thumb}, at + ms + 2
        if run.length == 1 and chance.random() < 0.3:
            reach = (step * chance.randint(26, 70) for step in STEPS[run.direction])
            strokes.append(swipe(middle(chance.randrange(16)), *reach, **how))
        else:
            drift = (chance.randint(-20, 20), chance.randint(-20, 20))
            strokes.append(tap(middle(tiles.index(GAP)), drift, **how))
    game = play(together(*strokes), deal)
    assert (game.history, game.phase) == (way, Phase.SOLVED)


@pytest.mark.parametrize("lag", [20, 300, 450, 2000])
def test_a_thumb_that_goes_on_resting_does_nothing_and_holds_no_tap_back_for_long(lag):
    *resting, lift = tap(middle(3), ms=3000)
    other = tap(middle(4), at=lag, finger=1)
    assert play(together(resting[:1], other), GAP_FIRST).history == "U"
    assert play(together(resting, other, [lift]), GAP_FIRST).history == "U"


def test_a_cancelled_finger_gives_up_its_turn():
    cancelled = tap(middle(3), ms=200, end=Change.CANCEL)
    assert play(together(cancelled, tap(middle(4), at=20, finger=1)), GAP_FIRST).history == "U"


def test_a_tile_that_is_held_while_a_key_moves_the_board_slides_nothing_and_sends_no_click():
    *held, lift = tap(middle(1))
    surface = Surface(GAP_FIRST, PITCH, GAP_FIRST)
    hand = let_go(handle_pointer(Hand(), held[0], surface)[0])
    hand, actions = handle_pointer(hand, lift, surface)
    assert (actions, hand.accounts_for_click(lift.point.ms + 5)) == ([], True)
