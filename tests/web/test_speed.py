"""Speed mode, and boards up to 8×8, through the real loop."""

import csv
import io

import pytest

from tessel import solve
from tessel.core.input.keys import KeyPress, key_intent
from tessel.core.notation.links import read_link
from tessel.core.puzzle.board import solved
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.runs import read_runs
from tessel.core.records.averages import DNF, average
from tessel.core.session.intents import (
    ChangeSetting,
    ChoosePicture,
    ChooseSize,
    Command,
    Push,
    Rematch,
    StartLesson,
    Tap,
)
from tessel.core.session.queries.board import ringed_direction
from tessel.core.session.queries.layers import is_card_up
from tessel.core.session.queries.offers import games_set_aside
from tessel.core.session.settings import Settings
from tessel.core.session.state import Speeding
from tessel.core.stored.solve import SOLVE
from tessel.core.text import language, records_page, screen
from tests.support import ESCAPE, MENU, NOON, OPEN, SPACE, saved, session_on


@pytest.fixture
def tab(device):
    return device.open(*read_link("#speed&size=3", NOON.day))


def solved_in(tab, ms, began=5000.25):
    """With frames that would tell another time."""
    *first, last = "".join(way * length for way, length in read_runs(solve(tab.game.board).moves))
    return tab.do("".join(first), then=0, at=began).think(0.3).do(last, at=began + ms)


def averages(tab):
    return records_page.speed_averages(tab.session.listing, 3)


def filed(device):
    return [SOLVE.read(row) for _, row in sorted(device.database.tables["solves"].items())]


def test_speed_mode_is_kept_until_it_is_left(tab):
    tab = tab.reload()
    assert tab.do(Command.SHUFFLE).game.deal.kind is Kind.SPEED
    assert solved_in(tab, 900).reload().game.deal.kind is Kind.SPEED
    tab = tab.device.open().do(Command.LEAVE)
    assert (tab.game.deal.kind, tab.session.settings.speed) == (Kind.FULL, False)


def test_the_time_is_from_the_first_input_to_the_last_and_no_card_rises(tab):
    session = solved_in(tab, 12_345).session
    moves = session.game.moves
    assert (screen.time_figure(session), is_card_up(session)) == ("12.345", False)
    assert (screen.best_label(session), screen.best_figure(session)) == (
        "TPS",
        f"{moves / 12.345:.2f}",
    )
    assert session.records.pictures == set()
    assert len(tab.do(Command.REVIEW).session.mode.moves) == moves


@pytest.mark.parametrize("pause", [SPACE, Command.TOGGLE_PAUSE])
def test_a_pause_stops_and_starts_the_stopwatch_at_its_own_timestamps(tab, pause):
    way = ringed_direction(tab.session)
    tab.do(way, at=100).do(pause, at=400).do(Command.RESUME, at=9000)
    assert tab.do(OPPOSITE[way], at=9250).game.ms == 550


def test_an_input_that_moves_nothing_does_not_start_the_stopwatch(tab):
    way = ringed_direction(tab.session)
    tab.do(Command.READ_BOARD, Command.TOGGLE_PEEK, ESCAPE, at=100).do(way, at=5000)
    assert tab.do(OPPOSITE[way], at=5500).game.ms == 500


def test_the_running_clock_is_the_stopwatch_even_if_no_frames_come(tab):
    tab.do(ringed_direction(tab.session), then=10)
    assert tab.think(0.1).game.ms == 10_000
    assert tab.do(MENU, then=60).do(ChooseSize(3), then=0).think(0.1).game.ms == 10_000


@pytest.mark.parametrize(("seconds", "is_dealt"), [(0.6, False), (0.8, True)])
def test_a_tap_deals_the_next_only_once_the_winning_fingers_have_had_time_to_stop(
    tab, seconds, is_dealt
):
    moves = "".join(way * length for way, length in read_runs(solve(tab.game.board).moves))
    assert (tab.do(moves, then=seconds).do(Tap(4)).game.phase is Phase.READY) == is_dealt


@pytest.mark.parametrize("next_deal", [SPACE, Tap(0), Tap(4)])
def test_space_or_a_tap_deals_the_next(tab, next_deal):
    game = solved_in(tab, 900).do(next_deal).game
    assert (game.phase, game.deal.kind) == (Phase.READY, Kind.SPEED)


def test_an_abandoned_solve_is_a_dnf_in_the_current_and_best_averages(tab):
    def abandon():
        tab.do(ringed_direction(tab.session), Command.SHUFFLE)

    for seconds in (10, 12, 14, 19):
        solved_in(tab, seconds * 1000).do(Command.SHUFFLE, Command.SHUFFLE)
    assert averages(tab) == (["–"] * 4, ["–"] * 4)
    abandon()
    assert [row[0] for row in averages(tab)] == ["15.00", "15.00"]
    abandon()
    assert ([row[0] for row in averages(tab.reload().do(Command.DISMISS))]) == ["DNF", "15.00"]
    assert games_set_aside(tab.session) == []


def test_the_best_average_is_cut_short_as_the_current_one_is(tab):
    for ms in (900, 999, 1000, 1000, 1100):
        solved_in(tab, ms).do(Command.SHUFFLE)
    assert [row[0] for row in averages(tab)] == ["0.99", "0.99"]


def test_a_game_that_waits_behind_a_lesson_in_another_tab_is_one_dnf(tab, device):
    tab.do(ringed_direction(tab.session))
    other = device.open().do(StartLesson(0))
    tab.do(Command.SHUFFLE)
    other.do(ChooseSize(4))
    assert [solve.abandoned for solve in filed(device)] == [True]


def test_a_dnf_that_was_hinted_or_of_a_board_met_before_is_left_out(tab, device):
    way = ringed_direction(tab.session)
    tab.do(way, Command.RESTART, then=0).do(way, Command.SHUFFLE, Command.HINT)
    tab.do(ringed_direction(tab.session), Command.SHUFFLE)
    assert [(one.known, one.hinted) for one in filed(device)[:2]] == [(False, False), (True, False)]
    assert filed(device)[2].hinted
    assert tab.session.listing.tally.series["3-speed"].recent_ms == (DNF,)


def test_a_restart_is_unranked_even_if_the_list_of_solves_cannot_be_read(tab, device):
    device.database.readable = False
    tab.do(ringed_direction(tab.session), Command.RESTART)
    assert solved_in(tab, 900).session.records.seconds == {}


def test_a_dnf_that_is_played_again_is_no_result_to_beat(tab, device):
    tab.do(ringed_direction(tab.session), Command.SHUFFLE, MENU)
    [dnf] = filed(device)
    deal = tab.do(Rematch(dnf.key)).game.deal
    assert (deal.board, deal.target) == (dnf.deal.board, None)


@pytest.mark.parametrize(("count", "allowed"), [(5, 1), (12, 1), (50, 3), (100, 5)])
def test_an_average_survives_as_many_dnfs_as_it_drops(count, allowed):
    assert average([DNF] * allowed + [7] * (count - allowed), count) == 7
    assert average([DNF] * (allowed + 1) + [7] * (count - allowed - 1), count) == DNF


def test_every_solve_exports_as_csv(tab):
    solved_in(tab, 1234).do(Command.SHUFFLE)
    tab.do(ringed_direction(tab.session), Command.SHUFFLE, MENU, Command.EXPORT_CSV)
    text = tab.files.saved["tessel-solves.csv"].decode("utf-8-sig")
    first, second = csv.DictReader(io.StringIO(text, newline=""), strict=True)
    assert (first["milliseconds"], first["kind"], first["dnf"], second["dnf"]) == (
        "1234",
        "speed",
        "0",
        "1",
    )
    assert (first["finished_utc"][:16], solve(first["deal"]).length) == (
        "2026-12-25 11:00",
        int(first["par"]),
    )
    assert tab.notice == "Exported 2 solves."


@pytest.mark.parametrize(("mark", "separator"), [(".", ","), (",", ";")])
def test_the_csv_has_semicolons_where_the_decimal_mark_is_a_comma(
    tab, monkeypatch, mark, separator
):
    monkeypatch.setattr(language, "_language", language.Language(decimal_mark=lambda: mark))
    solved_in(tab, 1234).do(Command.EXPORT_CSV)
    head, row = tab.files.saved["tessel-solves.csv"].decode("utf-8-sig").splitlines()
    assert head.split(separator)[:5] == ["finished_utc", "size", "kind", "daily", "milliseconds"]
    assert row.split(separator)[1:5] == ["3", "speed", "", "1234"]


@pytest.mark.parametrize(("keys", "way"), [("wi", "U"), ("aj", "L"), ("sk", "D"), ("dl", "R")])
def test_wasd_and_ijkl_work_in_speed_mode_and_can_be_reversed(tab, keys, way):
    speeding = tab.session
    reverse = speeding._replace(settings=Settings(reverse_keys=True))
    for press in (KeyPress(keys[0]), KeyPress(keys[1].upper(), repeat=True)):
        assert key_intent(press, session_on(OPEN)) is None
        assert key_intent(press, speeding) == Push(way)
        assert key_intent(press, reverse) == Push(OPPOSITE[way])


def test_a_run_of_seven_can_be_undone_saved_and_redone(device):
    *rest, last, gap = solved(8)
    device.store(saved((*rest, gap, last)))
    tab = device.open().do(Tap(6), Tap(0), Command.UNDO).reload()
    assert (tab.game.history, tab.game.undone) == ("D7", "R6")
    assert tab.do(Command.RESUME, Command.REDO, Command.UNDO, Command.UNDO).game.moves == 0


def test_a_hint_on_a_large_board_says_about(device):
    tab = device.open(ChooseSize(7)).do(Command.HINT)
    assert screen.note(tab.session).startswith("about *")


def test_sound_and_touch_are_off_until_they_are_asked_for(tab):
    tab.do(ringed_direction(tab.session), ChangeSetting("sound", True), Command.UNDO)
    tab.do(ChangeSetting("haptics", True), Command.REDO, Command.SHUFFLE)
    assert tab.feedback.felt == ["click", "click", "tick"]


def test_leaving_a_review_is_not_announced_as_a_new_deal(tab):
    solved_in(tab, 900).do(Command.REVIEW, ESCAPE)
    assert tab.assistive.heard[-1] == "Back to your game."


def test_a_late_picture_does_not_take_a_game_out_of_speed_mode(tab, device):
    device.downloads.failing = {"pictures/night-owl.svg"}
    assert isinstance(tab.do(ChoosePicture(14)).session.mode, Speeding)
    device.downloads.failing = set()
    device.wait(10)
    assert (tab.game.picture, type(tab.session.mode)) == (14, Speeding)


def test_the_guide_does_not_take_a_game_out_of_speed_mode(tab):
    assert (tab.do(Command.TOGGLE_GUIDE).game.hinted, type(tab.session.mode)) == (True, Speeding)
