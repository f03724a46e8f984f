"""The Menu's sheet as rules: what it opens on, what is chosen in it, and what closes it."""

import pytest

from tessel.core.extras.pictures.crop import centred
from tessel.core.extras.session.intents import (
    ChooseSolve,
    EntryChecked,
    LinkShared,
    MoveCrop,
    ParFound,
    Rematch,
    RemoveGame,
    ReviewSolve,
    ShowRecords,
    SolveDeleted,
    StartLesson,
    TextOffered,
    TurnMonth,
)
from tessel.core.extras.session.news import News
from tessel.core.extras.session.sheet import Cropping, Listing, MenuPage
from tessel.core.extras.session.work import solves_wanted
from tessel.core.puzzle.deal import Kind, Target, custom_deal
from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.runs import Solution
from tessel.core.refusal import Cause, RefusalError
from tessel.core.session.intents import ChoosePicture, Command, ReturnTo, ShowPage, Topic, notice
from tests.support import ANSWER, MENU, NEARLY, NOON, OPEN, after, board, seconds, session_on

OPENED = after(session_on(OPEN), "LU", Command.UNDO, MENU)
NEWS = notice(News.NOTHING_NEW)
CROPPING = Cropping("photo", centred(800, 400))
PAR = ParFound(NEARLY, Solution("LLL", shortest=True))
WON = after(session_on(NEARLY), ChoosePicture(14), "L", *seconds(2), "RLLL")
SOLVE = WON.result.solve
LISTING = Listing((SOLVE,), 5)


@pytest.mark.parametrize(
    ("kind", "shown"),
    [
        (Kind.EASY, Kind.EASY),
        (Kind.SPEED, Kind.SPEED),
        (Kind.DAILY, Kind.FULL),
        (Kind.CUSTOM, Kind.FULL),
    ],
)
def test_records_open_on_the_size_and_kind_being_played(kind, shown):
    sheet = after(session_on(board("1 2 3/4 5 6/0 7 8"), kind), MENU).sheet
    assert (sheet.size, sheet.kind) == (3, shown)


def test_the_size_and_the_kind_of_records_are_one_choice():
    sheet = after(OPENED, ShowRecords(5, Kind.EASY)).sheet
    assert (sheet.size, sheet.kind) == (5, Kind.EASY)


@pytest.mark.parametrize(("pressed", "chosen"), [("a", "a"), ("ab", "b"), ("aa", "")])
def test_a_solve_shows_its_buttons_until_it_or_another_is_pressed(pressed, chosen):
    assert after(OPENED, *map(ChooseSolve, pressed)).sheet.chosen_solve == chosen


@pytest.mark.parametrize(("turns", "back"), [((1, 1, 1, -1), 2), ((-1,), 0), ((-1, 1), 1)])
def test_the_calendar_turns_back_but_never_past_this_month(turns, back):
    assert after(OPENED, *map(TurnMonth, turns)).sheet.months_back == back


def test_the_fault_in_an_entered_board_is_shown_until_it_is_mended():
    refusal = RefusalError(Cause.ALREADY_SOLVED)
    faulty = after(OPENED, EntryChecked(refusal))
    assert faulty.sheet.entry_refusal is refusal
    assert after(faulty, EntryChecked(None)) == OPENED


def test_a_crop_is_zoomed_and_the_photo_follows_the_finger():
    zoom, drag = MoveCrop(zoom_by=2), MoveCrop(right=0.5, down=-0.25)
    assert after(OPENED, CROPPING, zoom, drag).sheet.cropping.crop.square == (200, 150, 200, 200)


@pytest.mark.parametrize(
    ("shown", "page"), [(CROPPING, MenuPage.CROP), (TextOffered("4x4:"), MenuPage.COPY)]
)
def test_the_cropper_and_text_to_copy_bring_up_the_page_that_holds_them(shown, page):
    pages = after(OPENED, ShowPage(MenuPage.RECORDS), shown).sheet.pages
    assert pages == (MenuPage.MENU, MenuPage.RECORDS, page)


def test_a_link_that_is_only_shown_is_not_said_to_be_copied():
    assert after(OPENED, TextOffered("https://t.test/", LinkShared(False))).notice is None


def test_the_sheet_opens_on_todays_date_in_a_page_left_open_overnight():
    tomorrow = NOON._replace(ms=NOON.ms + 86_400_000)
    assert after(session_on(OPEN), MENU, now=tomorrow).now == tomorrow


def test_an_ordinary_game_has_no_solves_read_until_the_sheet_opens():
    assert [bool(solves_wanted(one)) for one in (session_on(OPEN), OPENED)] == [False, True]


@pytest.mark.parametrize(
    ("choice", "history"),
    [
        (Command.UNDO, ""),
        (Command.HINT, "L"),
        (Command.RESUME, "L"),
        (Command.TOGGLE_GUIDE, "L"),
    ],
)
def test_a_tool_in_the_sheet_closes_it_and_acts_on_a_running_game(choice, history):
    session = after(OPENED, choice)
    assert (session.sheet, session.game.phase) == (None, Phase.RUNNING)
    assert session.game.history == history


@pytest.mark.parametrize(
    "leave",
    [
        Command.CLOSE_MENU,
        Command.UNDO,
        Command.SHUFFLE,
        Command.TOGGLE_GUIDE,
        Command.FAILURE_NOTICED,
        ChoosePicture(15),
        StartLesson(0),
        ReviewSolve(SOLVE.key),
    ],
    ids=str,
)
def test_a_notice_in_the_sheet_goes_when_the_sheet_does(leave):
    session = after(OPENED, LISTING, NEWS, leave)
    assert (session.sheet, session.notice) == (None, None)


def test_a_notice_on_the_board_does_not_follow_into_the_sheet():
    assert after(session_on(OPEN), NEWS, MENU).notice is None


def test_a_rematch_is_the_same_board_and_picture_with_the_result_to_beat():
    game = after(OPENED, LISTING, Rematch(SOLVE.key)).game
    assert (game.deal, game.picture) == (custom_deal(NEARLY, Target(2, 5)), 14)


@pytest.mark.parametrize("press", [Rematch, ReviewSolve, ReturnTo])
@pytest.mark.parametrize("listed", [[], [LISTING]], ids=["being read", "read"])
def test_a_button_for_a_solve_or_game_that_has_just_gone_does_nothing(listed, press):
    session = after(OPENED, *listed)
    assert after(session, press("gone")) is session


def test_a_deleted_solve_is_not_filed_again_when_its_par_comes():
    deleted = after(WON, MENU, SolveDeleted(SOLVE), PAR)
    assert (deleted.result.par, deleted.ledger.outbox) == (PAR.solution, ())


def test_deleting_another_solve_leaves_this_one_to_be_filed_with_its_par():
    deleted = after(WON, MENU, SolveDeleted(SOLVE._replace(at=1)))
    assert deleted.ledger.outbox == (SOLVE,)
    assert after(deleted, PAR).ledger.outbox == (SOLVE._replace(par=3, shortest=True),)


def test_deleting_an_unranked_solve_leaves_a_best_that_it_happens_to_equal():
    hinted = SOLVE._replace(at=1, hinted=True)
    assert after(WON, SolveDeleted(hinted)).records == WON.records


@pytest.mark.parametrize("removal", [SolveDeleted(SOLVE), RemoveGame(OPENED.game.id)])
def test_what_was_removed_is_offered_back_only_once(removal):
    removed = after(OPENED, Command.SHUFFLE, MENU, removal)
    assert removed.notice.answer
    assert after(removed, ANSWER).notice == notice(Topic.TAKEN_BACK)
