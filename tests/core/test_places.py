"""The stack of places: every way in, and the one way back."""

import pytest

from tessel.core.extras.session.intents import (
    Begin,
    ChangeSetting,
    ChooseTrack,
    ParFound,
    RemoveGame,
    ReviewSolve,
    Seek,
    SolveDeleted,
    StartLesson,
    StartSpeed,
)
from tessel.core.extras.session.modes import Track
from tessel.core.extras.session.sheet import Listing, MenuPage
from tessel.core.extras.session.showing import goal_of
from tessel.core.extras.text import menu, screen
from tessel.core.extras.text.challenge import solved_challenge
from tessel.core.extras.text.speech import announcement
from tessel.core.extras.text.today import puzzle_detail
from tessel.core.pictures import PHOTO
from tessel.core.puzzle.deal import Deal, Kind, Target, custom_deal
from tessel.core.puzzle.game import Phase, paused
from tessel.core.puzzle.runs import Solution
from tessel.core.session.intents import ChoosePicture, ChooseSize, Command, ReturnTo, ShowPage
from tessel.core.session.offers import games_set_aside, offer, offers_menu
from tessel.core.session.places import depth
from tessel.core.session.showing import is_card_up, wants_room
from tessel.core.text.screen import offer_line
from tests.support import (
    ANSWER,
    ESCAPE,
    MENU,
    NEARLY,
    NOON,
    OPEN,
    after,
    board,
    seconds,
    session_on,
)

BACK, LEAVE, TRY = Command.BACK, Command.LEAVE, Command.TRY_FROM_HERE
JOURNEY, RECORDS = ShowPage(MenuPage.JOURNEY), ShowPage(MenuPage.RECORDS)
SPEED = Begin(Deal(board("1 2 3/4 5 6/0 7 8"), Kind.SPEED))  # L2 solves it.
ASTRAY = "LRLRLR"  # Too far for a false start.
DAILY = Begin(Deal(NEARLY, Kind.DAILY, NOON.day))
RACE = Begin(custom_deal(NEARLY, Target(80, 3, race="LLeoiyL")))
READY = session_on(OPEN).with_status(returning=True)
RUNNING = after(READY, "LU", *seconds(2))
RESULT = after(session_on(NEARLY), "LRLLL", Command.RAISE_RESULT)
SOLVE = RESULT.result.solve
A_STORED_REVIEW = (MENU, Listing((SOLVE,), 5), RECORDS, ReviewSolve(SOLVE.key))


def dnfs(session):
    return sum(solve.abandoned for solve in session.ledger.outbox)


def aside(session):
    return [game.moves for game in games_set_aside(session)]


class TestGoingBack:
    def test_a_try_goes_back_to_its_review_then_the_result_then_the_picture(self):
        review = after(RESULT, Command.REVIEW, ChooseTrack(Track.OWN), Seek(2))
        trying = after(review, TRY, "L")
        assert (screen.sub_line(trying), screen.back_label(trying)) == (
            "Trying again",
            "Back to the review",
        )
        steps = [after(trying, *[BACK] * count) for count in range(5)]
        assert [*map(depth, steps)] == [4, 3, 2, 1, 0]
        opening = after(RESULT, Command.REVIEW)
        assert [step.mode for step in steps[1:4]] == [review.mode, opening.mode, RESULT.mode]
        assert (is_card_up(steps[4]), aside(steps[4])) == (False, [])

    @pytest.mark.parametrize("session", [READY, RUNNING, after(RESULT, BACK)])
    @pytest.mark.parametrize("way", [BACK, LEAVE, Command.CLOSE_MENU])
    def test_from_the_board_there_is_nowhere_to_go(self, session, way):
        assert (depth(session), after(session, way)) == (0, session)

    def test_the_card_is_a_step_from_the_winning_move(self):
        assert depth(after(session_on(NEARLY), "LLL")) == depth(RESULT) == 1

    @pytest.mark.parametrize("start", [READY, RUNNING, RESULT], ids=["ready", "running", "result"])
    @pytest.mark.parametrize(
        "way_in",
        [(MENU, JOURNEY, StartLesson(2)), A_STORED_REVIEW, (*A_STORED_REVIEW, TRY)],
        ids=["a lesson", "a review", "a try"],
    )
    def test_each_step_back_is_to_exactly_what_was_there(self, start, way_in):
        trail = [start]
        for intent in way_in:
            step = after(trail[-1], intent)
            trail = [*trail[: depth(step) - depth(start)], step]
        session = trail.pop()
        for was in reversed(trail):
            session = after(session, ESCAPE)
            assert (session.mode, session.sheet, session.behind) == (
                was.mode,
                was.sheet,
                was.behind,
            )

    @pytest.mark.parametrize("choice", [Command.SHUFFLE, DAILY, ChooseSize(3)], ids=str)
    def test_another_game_closes_every_place_and_loses_none(self, choice):
        session = after(RUNNING, *A_STORED_REVIEW, TRY, "L", MENU, choice)
        assert (depth(session), aside(session), offer(session).moves) == (0, [2], 2)

    def test_a_replay_and_show_me_are_stopped_when_they_are_returned_to(self):
        assert not after(
            RESULT, Command.REVIEW, ChooseTrack(Track.OWN), Command.TOGGLE_REPLAY, TRY, BACK
        ).mode.playing
        assert after(READY, StartLesson(1), Command.SHOW_ME, JOURNEY, BACK).mode.showing is None

    def test_a_solve_that_is_deleted_while_its_result_waits_is_not_filed_again(self):
        deleted = after(RESULT, Command.REVIEW, TRY, MENU, SolveDeleted(SOLVE))
        par = ParFound(NEARLY, Solution("LLL"))
        session = after(deleted, BACK, BACK, BACK, par)
        assert (session.result.par, session.ledger.outbox) == (par.solution, ())


class TestMenu:
    @pytest.mark.parametrize(
        ("inputs", "under", "afterwards"),
        [
            ([], Phase.READY, Phase.READY),
            (["L"], Phase.PAUSED, Phase.RUNNING),
            (["L", Command.TOGGLE_PAUSE], Phase.PAUSED, Phase.PAUSED),
        ],
        ids=["ready", "running", "paused"],
    )
    @pytest.mark.parametrize("way_out", [[BACK, BACK], [Command.CLOSE_MENU]], ids=["back", "close"])
    def test_it_restarts_only_a_clock_that_it_stopped(self, inputs, under, afterwards, way_out):
        opened = after(READY, *inputs, MENU, RECORDS, *seconds(3))
        closed = after(opened, *way_out)
        assert (opened.game.phase, opened.game.ms) == (under, 0)
        assert (closed.game.phase, closed.sheet) == (afterwards, None)

    def test_no_page_is_in_the_stack_twice(self):
        assert after(READY, MENU, RECORDS, JOURNEY, RECORDS).sheet.pages == ("menu", "records")

    def test_the_picture_card_opens_pictures_and_leaves_the_game_alone(self):
        opened = after(READY, ShowPage(MenuPage.PICTURES))
        assert (opened.sheet.pages, opened.game) == (("pictures",), READY.game)
        assert after(opened, BACK) == READY

    @pytest.mark.parametrize(
        ("session", "is_offered"),
        [
            (session_on(OPEN), False),
            (READY, True),
            (RUNNING, True),
            (RESULT, True),
            (after(session_on(OPEN), SPEED), True),
            (after(session_on(OPEN), SPEED, "LL"), True),
            (after(READY, StartLesson(0)), False),
        ],
        ids=["first visit", "ready", "running", "solved", "speed", "speed solve", "lesson"],
    )
    def test_it_is_in_the_header_of_every_game_after_the_first_visit(self, session, is_offered):
        assert offers_menu(session) == is_offered

    def test_it_counts_the_unfinished_games(self):
        session = after(RUNNING, Command.SHUFFLE, MENU)
        assert (menu.heading(MenuPage.UNFINISHED), menu.unfinished_detail(session)) == (
            "Unfinished",
            "1 puzzle",
        )

    @pytest.mark.parametrize(
        ("inputs", "words"),
        [
            ([], "The full puzzle, timed"),
            ([DAILY, "L", SPEED], "Carry on"),
            ([DAILY, "LLL"], "Solved. See your result"),
        ],
    )
    def test_todays_button_says_what_it_will_do(self, inputs, words):
        assert puzzle_detail(after(READY, *inputs, MENU), Kind.DAILY) == words


class TestSpeedMode:
    @pytest.mark.parametrize("way_out", [BACK, LEAVE])
    def test_leaving_it_returns_to_the_4x4_whatever_size_was_chosen_in_it(self, way_out):
        speeding = after(RUNNING, MENU, StartSpeed(), MENU, ChooseSize(6))
        assert (speeding.game.deal.size, speeding.game.deal.kind) == (6, Kind.SPEED)
        assert (depth(speeding), screen.back_label(speeding)) == (2, "Leave speed mode")
        session = after(speeding, way_out)
        settings = session.settings
        assert (session.game, depth(session)) == (paused(RUNNING.game), 1)
        assert (settings.size, settings.speed_size, session.experience.speed) == (4, 6, False)

    def test_leaving_it_returns_to_a_result_with_its_card(self):
        assert after(RESULT, SPEED, "LL", Command.SHUFFLE, BACK).mode == RESULT.mode

    def test_shuffle_follows_the_mode_on_the_board(self):
        deals = [
            after(READY, StartSpeed(5), *inputs, Command.SHUFFLE).game.deal
            for inputs in ([], [BACK], [DAILY], [*A_STORED_REVIEW, TRY])
        ]
        assert [(deal.size, deal.kind) for deal in deals] == [
            (5, Kind.SPEED),
            (4, Kind.FULL),
            (4, Kind.FULL),
            (5, Kind.SPEED),
        ]

    @pytest.mark.parametrize("choice", [DAILY, RACE, Command.EASY_SHUFFLE], ids=str)
    def test_an_ordinary_game_leaves_it_and_offers_the_game_that_was_waiting(self, choice):
        session = after(RUNNING, SPEED, ASTRAY, choice)
        assert (depth(session), session.experience.speed, dnfs(session)) == (0, False, 1)
        assert offer(session) == paused(RUNNING.game)

    @pytest.mark.parametrize(
        ("inputs", "count"),
        [
            (["L", BACK], 0),
            ([BACK], 0),
            ([ASTRAY, BACK], 1),
            ([ASTRAY, Command.RESTART], 1),
            ([ASTRAY, MENU, StartSpeed(5)], 1),
            ([ASTRAY, MENU, StartSpeed(3)], 0),
            (["LL", BACK], 0),
            ([ASTRAY, MENU, StartLesson(0), BACK, BACK], 0),
            ([ASTRAY, MENU, StartLesson(0), DAILY], 1),
            ([ASTRAY, *A_STORED_REVIEW, TRY, "L", Command.START_AGAIN, *[BACK] * 4], 0),
            ([ASTRAY, *A_STORED_REVIEW, TRY, Command.SHUFFLE], 1),
            ([ASTRAY, *A_STORED_REVIEW, TRY, StartSpeed(5)], 1),
        ],
    )
    def test_a_solve_is_a_dnf_once_it_is_left_for_good(self, inputs, count):
        assert dnfs(after(READY, ChangeSetting("speed_size", 3), SPEED, *inputs)) == count

    def test_a_waiting_game_that_is_removed_stays_removed_unless_it_is_taken_back(self):
        removed = after(RUNNING, SPEED, MENU, RemoveGame(RUNNING.game.id))
        session = after(removed, BACK, BACK)
        assert (session.game.moves, session.game.deal.kind, aside(session)) == (0, Kind.FULL, [])
        assert aside(after(removed, Command.SHUFFLE)) == []
        assert aside(after(removed, ANSWER, BACK, BACK)) == [2]


class TestTeaching:
    def test_the_guide_hides_neither_the_way_back_nor_the_rival(self):
        guided = after(RUNNING, Command.TOGGLE_GUIDE)
        slipped = after(guided, Command.SHUFFLE, Command.TOGGLE_GUIDE)
        racing = after(guided, RACE, Command.TOGGLE_GUIDE, "L", *seconds(1))
        assert None not in (goal_of(slipped), goal_of(racing))
        assert offer_line(slipped) == "Back to your last puzzle"
        assert (screen.best_label(racing), screen.best_figure(racing)) == ("Friend", "13/15")

    def test_the_guide_leaves_speed_mode_and_the_game_behind_it_alone(self):
        speeding = after(RUNNING, SPEED)
        assert after(speeding, Command.TOGGLE_GUIDE) is speeding

    @pytest.mark.parametrize(("inputs", "tracks"), [([], []), ([RACE], ["friend"])])
    def test_a_review_has_a_friends_track_only_after_a_race(self, inputs, tracks):
        review = after(session_on(NEARLY), *inputs, "LRLLL", Command.REVIEW)
        mode = after(review, ChooseTrack(Track.FRIEND)).mode
        assert [*mode.logs] == ["summary", "stages", "own", "solution", *tracks]
        assert mode.moves == ("LLL" if inputs else "LRLLL")


class TestRace:
    def test_it_says_whose_the_figure_is_and_offers_no_daily_beside_it(self):
        ready = after(READY, RACE)
        assert offer_line(ready) == ""
        figures = [
            (screen.best_label(session), screen.best_figure(session))
            for session in (ready, after(ready, "L", *seconds(1)), after(ready, "L", *seconds(81)))
        ]
        assert figures == [("To beat", "1:20"), ("Friend", "13/15"), ("Friend done", "1:20")]

    def test_the_friends_finish_is_announced_once(self):
        before = after(READY, RACE, "L", *seconds(79))
        done = after(before, *seconds(2))
        assert announcement(before, done) == "Your friend has finished, in 1:20."
        assert announcement(done, after(done, *seconds(1))) is None


@pytest.mark.parametrize(
    ("inputs", "grows"),
    [
        ([], False),
        ([ChooseSize(3)], False),
        ([ChooseSize(5)], True),
        ([ChangeSetting("large_board", True)], True),
        ([SPEED], True),
        ([StartLesson(0)], True),
        (A_STORED_REVIEW, True),
    ],
)
def test_only_the_ordinary_small_board_keeps_the_designs_size(inputs, grows):
    assert wants_room(after(READY, *inputs)) == grows


def test_a_stored_solve_is_shared_with_its_own_picture_and_not_the_one_on_the_board():
    shared = [
        solved_challenge(READY, SOLVE._replace(picture=picture), "") for picture in (15, PHOTO)
    ]
    assert [("&picture=15" in one.link, one.has_photo) for one in shared] == [
        (True, False),
        (False, True),
    ]


def test_play_again_keeps_the_picture_of_a_game_that_was_taken_back():
    elsewhere = after(RUNNING, Command.SHUFFLE, ChoosePicture(14))
    back = after(elsewhere, ReturnTo(RUNNING.game.id), Command.SHUFFLE)
    assert (elsewhere.game.picture, back.game.picture) == (14, RUNNING.game.picture)
