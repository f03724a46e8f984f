"""Lowering the result card, and the picture that is offered next."""

import pytest

from tessel.core.extras.session.intents import Begin, ChangeSetting, StartSpeed
from tessel.core.extras.session.showing import place_of_focus
from tessel.core.pictures import CATALOGUE
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.game import Phase
from tessel.core.records.bests import Records
from tessel.core.session.intents import ChoosePicture, Command, PictureUnavailable, Push, Tap, Tick
from tessel.core.session.offers import buttons_under_the_board, card_buttons, next_picture
from tessel.core.session.showing import Focus, card_delay, focus_after, is_card_up, is_picture_whole
from tessel.core.session.state import Drawing
from tests.support import ESCAPE, MENU, NEARLY, NOON, after, session_on


def won(picture=12, solved_before=()):
    session = session_on(NEARLY, records=Records(pictures=frozenset(solved_before)))
    return after(session, ChoosePicture(picture), "LLL", Command.RAISE_RESULT)


@pytest.mark.parametrize("down", [Tap(1), Push("D"), ESCAPE])
@pytest.mark.parametrize("up", [Tap(1), Push("U"), ESCAPE, Command.RAISE_RESULT])
def test_the_card_is_as_easily_raised_as_lowered(down, up):
    lowered = after(won(), down)
    assert is_picture_whole(lowered)
    assert focus_after(won(), lowered, place_of_focus) is Focus.RESULT
    assert after(lowered, up) == after(won(), Command.CARD_RISEN)


def test_escape_closes_the_menu_before_it_lowers_the_card():
    assert is_card_up(after(won(), MENU, ESCAPE))


def test_a_stray_tap_after_the_winning_move_does_not_keep_the_card_down():
    assert is_card_up(after(session_on(NEARLY), "LLL", Tap(1), Command.RAISE_RESULT))


@pytest.mark.parametrize(
    ("picture", "solved_before", "offered"),
    [(12, (), 13), (12, (13, 14), 15), (max(CATALOGUE), (12,), 13), (15, CATALOGUE, 16)],
)
def test_the_next_picture_is_offered(picture, solved_before, offered):
    assert next_picture(won(picture, solved_before)) == offered


def test_the_seams_close_once_the_card_has_risen_and_it_stays_up():
    solved = after(session_on(NEARLY), "LLL")
    rising = after(solved, card_delay(solved).command)
    risen = after(rising, card_delay(rising).command)
    assert [card_delay(one).seconds for one in (solved, rising)] == [0.7, 0.52]
    assert [*map(is_picture_whole, (solved, rising, risen))] == [False, False, True]
    assert (is_card_up(risen), card_delay(risen)) == (True, None)


@pytest.mark.parametrize(
    ("kind", "solved_before", "step", "quiet"),
    [
        (Kind.FULL, (), "daily", ("review", "share")),
        (Kind.FULL, (12,), "choose-picture", ("review", "share")),
        (Kind.EASY, (), "easy-shuffle", ("review", "share")),
        (Kind.EASY, (12,), "easy-shuffle", ("review", "share", "choose-picture")),
        (Kind.DAILY, (12,), "move-on", ("review", "shuffle", "choose-picture")),
    ],
)
def test_the_card_has_one_next_step_after_play_again_or_a_dailys_share(
    kind, solved_before, step, quiet
):
    records, day = Records(pictures=frozenset(solved_before)), kind is Kind.DAILY and NOON.day
    solved = after(session_on(NEARLY, kind, records, day=day or None), "LLL")
    assert card_buttons(solved, solved.mode) == (("share" if day else "shuffle", step), quiet)


@pytest.mark.parametrize("kind", [Kind.EASY, Kind.FULL])
def test_the_next_picture_is_as_hard_as_the_last(kind):
    assert after(session_on(NEARLY, kind), "LLL", ChoosePicture(13)).game.deal.kind is kind


def test_the_next_picture_comes_with_a_new_deal():
    game = after(won(), Tap(1), ChoosePicture(13)).game
    assert (game.picture, game.phase, game.moves) == (13, Phase.READY, 0)


def test_a_picture_that_comes_late_leaves_a_finished_game_in_the_one_on_screen():
    solved = after(session_on(NEARLY), "LLL", PictureUnavailable(14))
    assert solved.notice
    assert after(solved, Drawing(14, "<svg></svg>")) == solved._replace(notice=None)


@pytest.mark.parametrize(
    ("session", "buttons"),
    [
        (session_on(NEARLY), ("toggle-peek", "shuffle")),
        (after(won(), Tap(1)), ("raise-result", "choose-picture")),
        (after(session_on(NEARLY), "LLL"), ("toggle-peek", "shuffle")),
        (after(won(), Command.SHUFFLE), ("undo", "hint", "toggle-peek", "shuffle")),
        (after(won(), Command.SHUFFLE, ChangeSetting("tools", False)), ("toggle-peek", "shuffle")),
        (after(won(), Begin(Deal(NEARLY, Kind.SPEED)), "LLL"), ("review", "shuffle")),
    ],
    ids=["in play", "the picture", "the first solve", "after it", "no tools", "a speed solve"],
)
def test_the_buttons_under_the_board_suit_what_is_on_it(session, buttons):
    assert buttons_under_the_board(session) == buttons


@pytest.mark.parametrize(
    ("before", "change", "place"),
    [
        ([], "L", Focus.BOARD),
        ([], Command.RESTART, Focus.BOARD),
        ([], Command.TOGGLE_PAUSE, Focus.RESUME),
        (["L"], Tick(50), None),
        (["L"], Command.TOGGLE_PEEK, None),
        (["LLL", Command.REVIEW], "R", None),
    ],
    ids=["a move", "Restart", "a pause", "a frame", "Peek", "a step in a review"],
)
def test_focus_follows_play_and_is_otherwise_left_where_the_player_put_it(before, change, place):
    session = after(session_on(NEARLY), *before)
    assert focus_after(session, after(session, change), place_of_focus) is place


def test_a_page_that_opens_takes_the_focus_only_for_a_paused_game_or_for_speed():
    ready = session_on(NEARLY)
    opened = ready, after(ready, Command.TOGGLE_PAUSE), after(ready, StartSpeed(4))
    assert [focus_after(None, one, place_of_focus) for one in opened] == [
        None,
        Focus.RESUME,
        Focus.BOARD,
    ]
