"""Who is offered Start small, and when."""

from random import Random

import pytest

from tessel.core.extras.gifts.draft import Draft, made
from tessel.core.extras.session.intents import Begin
from tessel.core.extras.session.showing import ringed_direction
from tessel.core.extras.text.speech import announcement
from tessel.core.puzzle.deal import Deal, Kind, random_deal
from tessel.core.puzzle.log import moves_of
from tessel.core.session.intents import Command
from tessel.core.session.offers import seems_lost
from tessel.core.text.screen import offer_line
from tests.core.test_gift import opened
from tests.pupils import Pupil
from tests.support import MIXED, PRACTISED, after, board, seconds, session_on, way_home
from tools.difficulty import choices

FLOUNDERING, DECLINE = "RL" * 20, Command.DECLINE_HELP
LOST = after(session_on(MIXED), FLOUNDERING)
LAST_ROWS = board("1 2 3 4/5 6 7 8/13 10 14 9/12 15 11 0")


def is_lost_by_move_80(seed):
    chance, last = Random(seed), ""
    session = session_on(random_deal(4, Kind.FULL, chance.random).board)
    while session.game.moves < 80 and not seems_lost(session):
        odds = choices(session.board, last)
        [last] = chance.choices([*odds], [*odds.values()])
        session = after(session, last)
    return seems_lost(session)


def is_pupil_offered_it(seed):
    solve = Pupil().solve(seed)
    return after(session_on(solve.deal.board), moves_of(solve.log)).experience.seems_lost


def test_nine_lost_players_in_ten_are_offered_it_by_move_80():
    assert sum(map(is_lost_by_move_80, range(100))) >= 90


def test_almost_nobody_who_follows_the_method_is_even_with_slips():
    assert sum(map(is_pupil_offered_it, range(100))) <= 3


def test_it_comes_after_40_moves_with_no_headway_and_is_announced():
    before = after(session_on(MIXED), FLOUNDERING[:-1])
    assert (offer_line(before), offer_line(LOST)) == ("", "Start small")
    assert announcement(before, after(before, "L")).startswith("Start small.")
    assert not LOST.game.hinted


@pytest.mark.parametrize(
    ("inputs", "is_offered"),
    [
        (["R", *seconds(19.9)], False),
        (["R", *seconds(20)], True),
        (["R", *seconds(15), "R", *seconds(15)], False),
        (seconds(60), False),
        (["R", Command.TOGGLE_PAUSE, *seconds(60)], False),
    ],
)
def test_it_comes_after_20_still_seconds_in_mid_game(inputs, is_offered):
    assert seems_lost(after(session_on(MIXED), *inputs)) == is_offered


def test_it_stays_until_it_is_answered():
    assert seems_lost(after(LOST, way_home(MIXED)[:-1]))
    assert seems_lost(after(LOST, Command.SHUFFLE))
    assert not seems_lost(after(LOST, DECLINE, FLOUNDERING, *seconds(30)))
    assert not seems_lost(after(LOST, Command.JOURNEY, Command.BACK))


def test_it_comes_once_more_at_a_stall_in_the_last_two_rows():
    again = after(LOST, DECLINE, Begin(Deal(LAST_ROWS, Kind.FULL)), FLOUNDERING)
    assert seems_lost(again)
    assert not seems_lost(after(again, DECLINE, FLOUNDERING, *seconds(30)))


@pytest.mark.parametrize(
    "session",
    [
        session_on(MIXED, records=PRACTISED),
        after(session_on(MIXED), Command.TOGGLE_GUIDE),
        after(session_on(MIXED), Begin(Deal(MIXED, Kind.SPEED))),
    ],
    ids=["a solver", "with the guide", "speed mode"],
)
def test_it_is_only_for_a_beginner_on_their_own(session):
    assert not after(session, FLOUNDERING, *seconds(30)).experience.seems_lost


def test_a_beginner_who_slips_and_often_ignores_the_ring_finishes_a_gentle_gift():
    def moves_taken(seed):
        chance, session, last = Random(seed), opened(made(Draft("", 12, str(seed)))), ""
        while not session.mode.met and session.shown.moves < 300:
            odds, ring = choices(session.board, last), ringed_direction(session)
            last = (
                ring
                if ring and chance.random() < 0.8
                else chance.choices([*odds], [*odds.values()])[0]
            )
            session = after(session, last)
        return session.shown.moves

    taken = sorted(map(moves_taken, range(200)))
    assert taken[100] == 8
    assert taken[-1] <= 80
