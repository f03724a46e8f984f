"""The journey's steps: stars, hints, lessons, and the way back to one's own game."""

from random import Random

import pytest

from tessel.core.extras.journey.puzzles import PUZZLES
from tessel.core.extras.journey.stars import earned, next_puzzle
from tessel.core.extras.notation.links import read_link
from tessel.core.extras.session.intents import Earned, StartPuzzle
from tessel.core.extras.session.journey import offers_own_game, offers_targets
from tessel.core.extras.session.modes import Learning
from tessel.core.extras.session.sheet import MenuPage, page_of
from tessel.core.extras.session.showing import ringed_direction
from tessel.core.extras.teaching.lessons import LESSONS
from tessel.core.extras.text import screen
from tessel.core.extras.text.verdict import verdict
from tessel.core.puzzle.game import paused
from tessel.core.session.intents import Command
from tessel.core.session.offers import offers_menu
from tessel.core.session.places import depth
from tessel.core.session.showing import is_guided, is_picture_whole
from tessel.core.text.screen import offer_line
from tests.support import (
    NEARLY,
    NOON,
    OPEN,
    PRACTISED,
    after,
    any_push,
    many_solves,
    refused,
    seconds,
    session_on,
    way_home,
)

PLAYING = after(session_on(OPEN), "LU")
HINT, NEXT, RETRY = Command.HINT, Command.MOVE_ON, Command.START_AGAIN


def solved(session):
    return after(session, session.mode.way or way_home(session.board))


def by_the_ring(session):
    while way := ringed_direction(session):
        session = after(session, way)
        assert session.shown.moves < 200
    return session


@pytest.mark.parametrize(
    ("moves", "goal", "stars"),
    [(3, 3, 3), (5, 3, 2), (7, 3, 1), (30, 40, 3), (50, 40, 2), (52, 40, 1)],
)
def test_stars_go_by_how_close_the_moves_came_to_the_goal(moves, goal, stars):
    assert (earned(moves, goal, hinted=False), earned(moves, goal, hinted=True)) == (stars, 1)


def test_next_leads_through_every_lesson_and_puzzle_and_back_to_the_album():
    session, steps = after(PLAYING, Command.JOURNEY), []
    while session.is_covered:
        purpose = session.mode.purpose
        steps.append("lesson" if isinstance(purpose, Learning) else purpose.puzzle.number)
        session = solved(session)
        assert session.mode.met
        assert isinstance(purpose, Learning) or is_picture_whole(session)
        assert len(session.behind) == 1
        session = after(session, NEXT)
    assert [step for step in steps if step != "lesson"] == [*range(1, 97)]
    after_a_lesson = [steps[at + 1] for at, step in enumerate(steps) if step == "lesson"]
    assert after_a_lesson == [7, "lesson", 13, 22, 25, 28, 46]
    assert (session.experience.stars, session.experience.lessons) == ((3,) * 96, (*range(7),))
    assert page_of(session) is MenuPage.JOURNEY
    assert (paused(session.game), session.ledger.is_empty) == (paused(PLAYING.game), True)


def test_a_lesson_that_is_ticked_does_not_stand_in_the_way():
    session = after(PLAYING, Earned(lessons=(LESSONS[0].tick,)), StartPuzzle(6), NEXT)
    assert session.board == PUZZLES[7].board


def test_undo_is_free_and_a_worse_attempt_takes_no_star_away():
    session = solved(after(PLAYING, StartPuzzle(1), "UU", Command.UNDO, Command.UNDO))
    assert (session.shown.moves, session.experience.stars) == (3, (3,))
    again = solved(after(session, RETRY, "UD"))
    assert (screen.note(again), again.experience.stars) == (
        "*Done.* For three stars: 3 moves",
        (3,),
    )


def test_a_hint_costs_that_attempt_only():
    helped = by_the_ring(after(PLAYING, StartPuzzle(50), HINT))
    assert (helped.shown.moves, helped.experience.stars[49]) == (PUZZLES[50].goal, 1)
    assert solved(after(helped, RETRY)).experience.stars[49] == 3
    assert not after(helped, HINT, RETRY).shown.hinted


@pytest.mark.parametrize("number", range(1, 97, 5))
def test_after_any_wandering_the_hints_ring_leads_to_the_picture(number):
    chance = Random(number)
    session = after(PLAYING, StartPuzzle(number), "".join(chance.choices("UDLR", k=number)))
    assert by_the_ring(after(session, HINT)).mode.met


def test_the_first_puzzle_is_ringed_all_the_way_at_no_cost():
    assert by_the_ring(after(PLAYING, Command.JOURNEY)).experience.stars == (3,)


@pytest.mark.parametrize("seed", range(12))
def test_a_child_who_taps_about_in_the_first_chapter_is_ringed_home_with_no_reading(seed):
    chance, session = Random(seed), after(PLAYING, StartPuzzle(seed + 1))
    while not (session.mode.met or session.shown.moves >= 24):
        session = after(session, chance.choice("UDLR"))
    assert by_the_ring(session).mode.met


def test_a_player_far_past_the_goal_is_told_the_ways_out():
    session = after(PLAYING, StartPuzzle(13), "LR" * 12)
    assert screen.note(session) == "*Slide* a tile into the gap"
    assert screen.note(after(session, "LR")) == "Lost? Press *Retry or Hint*"


def test_whoever_leaves_the_journey_for_their_paused_game_is_offered_the_way_on():
    back = after(solved(after(PLAYING, Command.JOURNEY)), Command.BACK)
    lines = [offer_line(one) for one in (back, after(back, Command.RESUME))]
    assert lines == ["Continue the journey", ""]


@pytest.mark.parametrize(
    ("stars", "number"), [((), 1), ((3, 0, 1), 4), ((3,) * 40 + (1,) + (3,) * 55, 41)]
)
def test_continue_goes_past_the_furthest_puzzle_and_then_back_for_stars(stars, number):
    assert next_puzzle(stars) == number


def test_after_three_puzzles_the_waiting_game_is_offered_back_with_the_guide():
    session, offered = after(PLAYING, Command.JOURNEY), []
    for _ in range(3):
        won = solved(session)
        offered.append(offers_own_game(won))
        session = after(won, NEXT)
    assert offered == [False, False, True]
    back = after(won, Command.TOGGLE_GUIDE)
    assert (back.board, is_guided(back), depth(back)) == (PLAYING.board, True, 0)
    assert offers_menu(back)
    assert after(back, any_push(back.game)).game.moves == 3


def test_the_targets_wait_for_a_whole_4x4():
    sessions = (
        solved(after(PLAYING, StartPuzzle(45))),
        solved(after(PLAYING, StartPuzzle(46))),
        session_on(OPEN, records=PRACTISED),
    )
    assert [*map(offers_targets, sessions)] == [False, True, True]


@pytest.mark.parametrize(("earlier", "is_news"), [(3, False), (4, True), (5, False)])
def test_the_result_card_says_when_a_target_is_reached(earlier, is_news):
    solves = [one._replace(ms=100_000, at=one.at - 10**9) for one in many_solves(earlier)]
    session = after(session_on(NEARLY, solves=solves), "L", *seconds(9), "LL")
    news = "Target reached: an average under 2:00."
    assert (verdict(session, session.result) == news) == is_news


@pytest.mark.parametrize("link", ["#journey", "#learn", "#Journey="])
def test_a_link_opens_the_page(link):
    assert page_of(after(PLAYING, *read_link(link, NOON.day))) is MenuPage.JOURNEY


def test_a_link_opens_any_puzzle_and_no_other_number():
    assert after(PLAYING, *read_link("#journey=96", NOON.day)).board == PUZZLES[96].board
    for number in ("0", "97", "seven", "-1"):
        with refused("puzzles go from 1 to 96"):
            read_link(f"#journey={number}", NOON.day)
