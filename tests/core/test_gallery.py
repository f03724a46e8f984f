"""Sizes, pictures and the last game, as rules."""

from tessel.core.extras.text import screen
from tessel.core.puzzle.game import Phase, paused
from tessel.core.session.intents import ChoosePicture, ChooseSize, Command, ReturnTo
from tessel.core.session.offers import games_set_aside
from tessel.core.text.screen import result_heading
from tests.support import NEARLY, OPEN, after, session_on


def test_a_size_deals_at_once_stays_chosen_and_has_no_best_yet():
    session = after(session_on(OPEN), ChooseSize(5))
    assert (session.game.deal.size, screen.best_figure(session)) == (5, "–")
    assert after(session, Command.EASY_SHUFFLE).game.deal.size == 5


def test_a_picture_keeps_the_game_and_is_marked_once_solved():
    session = after(session_on(NEARLY), "L", ChoosePicture(14), "LL")
    assert (screen.sub_line(session), session.game.moves) == ("Nº 14 · Night Owl", 3)
    assert result_heading(session.mode) == "Night Owl, done."
    assert session.records.pictures == {14}
    assert after(session, ChoosePicture(15)).game.phase is Phase.READY


def test_going_back_keeps_the_game_that_it_leaves():
    first = after(session_on(OPEN), "L")
    second = after(first, Command.SHUFFLE, "LR")
    back = after(second, ReturnTo(first.game.id))
    assert (back.game, games_set_aside(back)) == (paused(first.game), [paused(second.game)])
