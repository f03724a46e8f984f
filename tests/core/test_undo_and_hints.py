"""Undo, hints, par and watching the solution, as rules."""

import pytest

from tessel.core.extras.session.intents import ChooseTrack, HintFound, ParFound, SolverUnavailable
from tessel.core.extras.session.modes import Track
from tessel.core.extras.session.showing import goal_of, ringed_direction
from tessel.core.extras.session.work import delay_wanted, search_wanted
from tessel.core.extras.text import screen
from tessel.core.extras.text.speech import announcement
from tessel.core.extras.text.verdict import verdict
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.runs import Solution
from tessel.core.records.bests import Records
from tessel.core.session.intents import Command, Tap, Tick
from tessel.core.session.showing import is_card_up
from tessel.core.session.state import Search
from tessel.core.text.screen import hint_cost
from tests.support import (
    ESCAPE,
    MIXED,
    NEARLY,
    OPEN,
    PRACTISED,
    SOLVED,
    SPACE,
    after,
    is_best,
    session_on,
)

ADVICE = HintFound(NEARLY, Solution("LLL", shortest=True))
PAR = ParFound(*ADVICE)
SOLUTION = (Command.RAISE_RESULT, Command.REVIEW, ChooseTrack(Track.SOLUTION))


def note(session):
    return screen.note(session).replace("*", "")


def test_undo_takes_back_a_whole_run_while_the_clock_runs_on():
    game = after(session_on(MIXED), Tap(12), Tick(50), *[Command.UNDO] * 5, Tick(50)).game
    assert (game.board, game.moves, game.ms, game.phase) == (MIXED, 0, 100, Phase.RUNNING)


def test_redo_replays_in_order_until_another_move_is_made():
    played = after(session_on(MIXED), Tap(12), "D")
    undone = after(played, Command.UNDO, Command.UNDO)
    redone = after(undone, *[Command.REDO] * 3).game
    assert (redone.board, redone.history, redone.moves) == (played.game.board, "R3D", 4)
    assert after(undone, "D", Command.REDO).game.history == "D"


@pytest.mark.parametrize(
    ("shortest", "words"),
    [(True, "Slide 13, with 3 moves to go"), (False, "Slide 13, with about 3 moves to go")],
)
def test_a_hint_resumes_and_rings_a_tile_until_the_board_changes(shortest, words):
    asked = after(session_on(NEARLY, records=PRACTISED), Command.TOGGLE_PAUSE, Command.HINT)
    assert (asked.game.phase, ringed_direction(asked)) == (Phase.READY, None)
    hinted = after(asked, HintFound(NEARLY, Solution("LLL", shortest)))
    assert announcement(asked, hinted) == f"Slide tile 13 left. {words}."
    hinted = after(hinted, Command.TOGGLE_PEEK, Command.TOGGLE_PEEK, Command.HINT)
    assert (ringed_direction(hinted), note(hinted)) == ("L", words)
    assert ringed_direction(after(hinted, "D")) is None


def test_a_hint_for_a_position_already_left_is_never_shown():
    session = after(
        session_on(NEARLY, records=PRACTISED), Command.HINT, "D", ADVICE, Command.HINT, ADVICE
    )
    assert (session.mode.hint, session.game.hinted) == (Search.PENDING, False)


def test_a_hinted_game_sets_no_record_even_after_restart():
    session = after(
        session_on(NEARLY, records=PRACTISED), Command.HINT, ADVICE, Command.RESTART, "LLL"
    )
    assert (session.records.seconds, is_best(session)) == (PRACTISED.seconds, False)
    assert "no record" in verdict(session, session.mode)


def test_a_hint_that_could_not_load_says_so_and_costs_no_record():
    session = after(session_on(NEARLY, records=PRACTISED), Command.HINT, SolverUnavailable(NEARLY))
    assert note(session).startswith("Hint could not load")
    assert after(session, Command.HINT).mode.hint is Search.PENDING
    assert is_best(after(session, "LLL"))


@pytest.mark.parametrize(
    ("found", "line"),
    [
        (PAR, "The shortest way takes 3 moves."),
        (ParFound(NEARLY, Solution("LRLLL")), "No shorter way has been found."),
        (ParFound(NEARLY, Solution("LLL")), "It can be done in about 3 moves."),
        (SolverUnavailable(NEARLY), "The shortest way did not load."),
        (ParFound(OPEN, Solution("LUL", shortest=True)), "Looking for the shortest way…"),
    ],
)
def test_par_says_shortest_only_when_proved_for_this_deal(found, line):
    session = after(session_on(NEARLY), "LRLLL", found)
    assert verdict(session, session.mode) == line


def test_a_solve_as_short_as_a_proved_par_is_called_the_shortest():
    session = after(session_on(NEARLY), "LLL", PAR)
    assert verdict(session, session.mode) == "You found the shortest way."


def test_the_solution_plays_from_the_deal_and_changes_nothing():
    result = after(session_on(NEARLY), "LRLLL", PAR, Command.RAISE_RESULT)
    watching = after(result, *SOLUTION, PAR, SPACE)
    assert (watching.board, is_card_up(watching)) == (NEARLY, False)
    assert note(after(watching, Command.PLAY_NEXT_STEP)) == "Move 1 of 3"
    ended = after(watching, *[Command.PLAY_NEXT_STEP] * 3)
    assert (ended.board, ended.mode.playing, delay_wanted(ended)) == (SOLVED, False, None)
    assert after(ended, ESCAPE, ESCAPE) == after(watching, ESCAPE, ESCAPE) == result


def test_a_hint_rings_the_first_move_of_its_solution():
    found = HintFound(OPEN, Solution("LULU"))
    assert ringed_direction(after(session_on(OPEN, records=PRACTISED), Command.HINT, found)) == "L"


def test_a_failed_search_for_a_position_already_left_does_not_fail_this_hint():
    session = after(
        session_on(NEARLY, records=PRACTISED),
        Command.HINT,
        "D",
        Command.HINT,
        SolverUnavailable(NEARLY),
    )
    assert session.mode.hint is Search.PENDING


def test_there_is_nothing_to_play_or_try_until_the_solution_is_found():
    waiting = after(session_on(NEARLY), "LLL", *SOLUTION)
    assert after(waiting, SPACE, Command.TRY_FROM_HERE) is waiting


def test_each_step_of_the_solution_moves_the_tile_that_it_names():
    par = ParFound(OPEN, Solution("LULU"))
    watching = after(session_on(OPEN), "LRLULU", *SOLUTION, par, SPACE)
    for count in (1, 2, 3):
        shown = after(watching, *[Command.PLAY_NEXT_STEP] * count)
        assert shown.board == after(session_on(OPEN), "LULU"[:count]).board


@pytest.mark.parametrize(
    ("inputs", "moves"),
    [([], "LLL"), ([SPACE], "LRLLL"), (["R"], "LRLLL")],
    ids=["at the deal", "playing", "stepped"],
)
def test_a_better_solution_replaces_only_one_that_is_not_being_watched(inputs, moves):
    rough = ParFound(NEARLY, Solution("LRLLL"))
    assert after(session_on(NEARLY), "LRLLL", *SOLUTION, rough, *inputs, PAR).mode.moves == moves


def test_turning_the_guide_off_leaves_a_pause_in_place():
    paused = after(session_on(OPEN), Command.TOGGLE_GUIDE, "L", Command.TOGGLE_PAUSE)
    assert after(paused, Command.TOGGLE_GUIDE).game.phase is Phase.PAUSED


@pytest.mark.parametrize(
    ("bests", "gives_the_goal"),
    [
        ({}, True),
        ({"3-full": 9, "4-easy": 9}, True),
        ({"4-full": 900}, False),
        ({"5-speed": 9}, False),
    ],
)
def test_a_hint_gives_the_methods_goal_until_a_4x4_has_been_finished_unaided(bests, gives_the_goal):
    session = after(session_on(MIXED, records=Records(bests)), Command.HINT)
    assert (note(session) == "Bring 1 to the top left corner") is gives_the_goal
    assert (session.game.hinted, search_wanted(session) is None) == (gives_the_goal,) * 2


def test_a_beginners_hint_lasts_through_a_slip_until_its_goal_is_reached():
    asked = after(session := session_on(MIXED), Command.HINT)
    assert announcement(session, asked) == "Slide tile 8 down. Bring 1 to the top left corner."
    session = after(asked, "D", Command.UNDO, "D")
    while way := ringed_direction(session):
        assert note(session) == "Bring 1 to the top left corner"
        session = after(session, way)
    assert (session.board[0], goal_of(session), session.settings.guide) == (1, None, False)


@pytest.mark.parametrize(
    ("session", "cost"),
    [
        (session_on(OPEN), "sets no record"),
        (after(session_on(OPEN), Command.HINT), ""),
        (session_on(OPEN, Kind.CUSTOM), ""),
    ],
)
def test_a_hint_says_beforehand_what_it_costs(session, cost):
    assert hint_cost(session) == cost
