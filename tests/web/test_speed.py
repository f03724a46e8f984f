"""Speed mode, and boards up to 8×8, through the real loop."""

import csv
import io
from decimal import Decimal
from random import Random

import pytest

from tessel.api import solve
from tessel.core.extras.notation.boards import read_board
from tessel.core.extras.notation.links import read_link
from tessel.core.extras.session.intents import (
    ChangeSetting,
    ChooseTrack,
    CopyAverage,
    DeleteSolve,
    Import,
    Rematch,
    ReviewSolve,
    Seek,
    StartSpeed,
)
from tessel.core.extras.session.modes import Track
from tessel.core.extras.session.showing import ringed_direction
from tessel.core.extras.session.speed_times import is_speeding, new_bests
from tessel.core.extras.teaching.splits import mean_splits, over_the_mean, splits
from tessel.core.extras.text import records_page, review, screen, speed, speed_times
from tessel.core.input.keys import KeyPress, key_intent
from tessel.core.puzzle.board import solved
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.runs import read_runs
from tessel.core.records.averages import DNF, average
from tessel.core.records.solve import Solve
from tessel.core.session.dealing import FALSE_START_MOVES
from tessel.core.session.intents import ChoosePicture, ChooseSize, Command, Push, Tap
from tessel.core.session.offers import buttons_under_the_board, games_set_aside, offer
from tessel.core.session.showing import is_card_up
from tessel.core.session.state import Controls
from tessel.core.text import language
from tests.pupils import Pupil
from tests.support import (
    ANSWER,
    ESCAPE,
    MENU,
    NOON,
    OPEN,
    SPACE,
    after,
    any_push,
    practised,
    saved,
    session_on,
)


@pytest.fixture
def tab(device):
    return device.open(*read_link("#speed&size=3", NOON.day))


def solved_in(tab, ms, began=5000.25):
    """With frames that would tell another time."""
    *first, last = "".join(way * length for way, length in read_runs(solve(tab.game.board).moves))
    return tab.do("".join(first), then=0, at=began).think(0.3).do(last, at=began + ms)


def astray(tab, moves=FALSE_START_MOVES + 1):
    """To and fro, and too far for a false start."""
    way = any_push(tab.game)
    return ((way + OPPOSITE[way]) * moves)[:moves]


def averages(tab):
    """The current averages of time, and the best. Each begins with the average of five."""
    current, _, _, best = speed_times.averages(tab.session)
    return current[1:], best[1:]


def line(tab):
    return screen.note(tab.session).replace("*", "")


def session_of(tab, *times):
    for ms in times:
        if tab.session.result:
            tab.do(SPACE)
        solved_in(tab, ms)
    return tab


def test_speed_mode_is_kept_until_it_is_left(tab):
    tab = tab.reload()
    assert tab.do(Command.SHUFFLE).game.deal.kind is Kind.SPEED
    assert solved_in(tab, 900).reload().game.deal.kind is Kind.SPEED
    tab = tab.device.open().do(Command.LEAVE)
    assert (tab.game.deal.kind, tab.session.experience.speed) == (Kind.FULL, False)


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


@pytest.mark.parametrize(
    ("pause", "resume"),
    [(ESCAPE, ESCAPE), (Command.TOGGLE_PAUSE, Command.RESUME), (MENU, Command.CLOSE_MENU)],
)
def test_a_pause_stops_and_starts_the_stopwatch_at_its_own_timestamps(tab, pause, resume):
    way = any_push(tab.game)
    tab.do(way, at=100).do(pause, at=400).do(resume, at=9000)
    assert tab.do(OPPOSITE[way], at=9250).game.ms == 550


def test_an_input_that_moves_nothing_does_not_start_the_stopwatch(tab):
    way = any_push(tab.game)
    tab.do(Command.READ_BOARD, Command.TOGGLE_PEEK, at=100).do(way, at=5000)
    assert tab.do(OPPOSITE[way], at=5500).game.ms == 500


def test_the_running_clock_is_the_stopwatch_even_if_no_frames_come(tab):
    tab.do(any_push(tab.game), then=10)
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
        tab.do(astray(tab), Command.SHUFFLE)

    for seconds in (10, 12, 14, 19):
        solved_in(tab, seconds * 1000).do(Command.SHUFFLE, Command.SHUFFLE)
    assert averages(tab) == (["–"] * 4, ["–"] * 4)
    abandon()
    assert [row[0] for row in averages(tab)] == ["15.00", "15.00"]
    abandon()
    assert ([row[0] for row in averages(tab.reload().do(Command.DISMISS))]) == ["DNF", "15.00"]
    assert games_set_aside(tab.session) == []


def test_a_single_is_cut_short_and_an_average_is_rounded(tab):
    session_of(tab, 9000, 10_009, 10_011, 10_019, 12_009)
    current, _, _, best = speed_times.averages(tab.session)
    assert (current[:2], best[:2]) == (["12.00", "10.01"], ["9.00", "10.01"])


@pytest.mark.parametrize("help_", [Command.HINT, Command.TOGGLE_GUIDE, Command.UNDO, Command.REDO])
def test_there_is_no_undo_hint_or_guide_and_every_tile_moved_counts(tab, help_):
    session = tab.do(ChangeSetting("tools", True), astray(tab, 20)).session
    assert (after(session, help_) is session, buttons_under_the_board(session)) == (
        True,
        ("review", "shuffle"),
    )
    way = solve(tab.game.board).length
    assert solved_in(tab, 900).session.result.solve.moves == 20 + way


def test_a_player_who_uses_the_guide_is_not_offered_it_here(tab):
    assert tab.game.phase is Phase.READY
    assert offer(tab.do(ChangeSetting("guide", True)).session) is None


def test_a_first_average_that_a_dnf_completes_is_marked_and_spoken_as_a_best(tab):
    session_of(tab, 9000, 5000, 5100, 5200).do(SPACE)
    assert new_bests(tab.do(astray(tab), SPACE).session) == (5,)
    assert "DNF. New best: avg of 5." in tab.assistive.heard[-1]
    assert new_bests(tab.do(SPACE).session) == ()


@pytest.mark.parametrize("seed", range(5))
def test_an_average_is_the_mean_of_the_times_as_they_are_listed(tab, seed):
    times = session_of(tab, *Random(seed).sample(range(5000, 9000), 5)).session.loaded.times
    listed = sorted(Decimal(speed_times.row(times, at)[1].strip("()")) for at in range(5))
    by_hand = f"{sum(listed[1:4]) / 3:.2f}"
    assert [row[0] for row in averages(tab)] == [by_hand, by_hand]
    assert records_page.figures(tab.session, 3, Kind.SPEED)["of-5"] == by_hand


def test_a_session_begun_with_the_clock_fast_has_the_solves_that_follow(tab, device):
    right = session_of(tab, 9000).device.began
    device.began = right._replace(ms=right.ms + 3_600_000)
    tab.do(Command.NEW_SESSION)
    device.began = right
    assert session_of(tab, 4000, 5000).session.loaded.times.ms == (4000, 5000)
    assert session_of(tab.do(Command.NEW_SESSION), 6000).session.loaded.times.ms == (6000,)


def test_an_import_on_a_fresh_device_shows_the_latest_session_and_carries_it_on(tab, device):
    session_of(session_of(tab, 9000, 9100).do(Command.NEW_SESSION), 4000).do(MENU, Command.EXPORT)
    for store in (device.storage, device.database):
        store.clear()
    fresh = device.open(StartSpeed(3)).do(MENU, Import(*tab.files.saved.values()), Command.BACK)
    assert session_of(fresh, 5000).session.loaded.times.ms == (4000, 5000)


def test_a_slow_solve_is_no_best_against_one_whose_list_the_browser_has_cleared(tab, device):
    session_of(tab, 4321)
    device.database.clear()
    tab = session_of(tab.reload().do(Command.DISMISS), 9000)
    assert speed.bests_or_why_not(tab.session, tab.session.result) == ""
    best = records_page.figures(tab.session, 3, Kind.SPEED)["best"]
    assert best == speed_times.averages(tab.session)[-1][0] == "4.32"


def test_a_deal_is_one_dnf_however_often_it_is_restarted(tab):
    tab.do(astray(tab), Command.RESTART).do(astray(tab), Command.RESTART)
    assert tab.do(astray(tab), Command.SHUFFLE).session.loaded.times.ms == (DNF,)


@pytest.mark.parametrize("way_out", [SPACE, Command.RESTART, KeyPress("+")], ids=str)
@pytest.mark.parametrize(
    ("moves", "words", "dnfs"),
    [(5, "A false start, which does not count", 0), (6, "That solve counts as a DNF", 1)],
)
def test_a_solve_left_early_is_a_false_start_and_either_way_it_is_said(
    tab, device, way_out, moves, words, dnfs
):
    tab.do(astray(tab, moves), way_out)
    assert (line(tab), tab.assistive.heard[-1].startswith(words)) == (words, True)
    assert (len(device.database.solves), games_set_aside(tab.session)) == (dnfs, [])
    assert line(tab.do(any_push(tab.game))) == "Trace the gap with your finger"


@pytest.mark.parametrize("stop", [Command.TOGGLE_PAUSE, ESCAPE, MENU, "a reload"], ids=str)
def test_time_in_a_hidden_page_counts_however_the_solve_is_then_stopped(tab, device, stop):
    tab.do(astray(tab, 2), then=0.2).sleep()
    device.wait(10)
    tab = tab.reload() if stop == "a reload" else tab.wake().do(stop)
    assert (tab.game.phase, tab.game.ms) == (Phase.PAUSED, 10_200)


def test_the_running_clock_shows_tenths_unless_it_is_hidden(tab):
    figures = []
    tab.within(
        lambda: tab.app.attach([lambda session: figures.append(screen.time_figure(session))])
    )
    tab.do(any_push(tab.game), then=0.35).think(0.1)
    assert figures[-1] == "0.3"
    assert screen.time_figure(tab.do(ChangeSetting("speed_clock", False)).session) == "…"
    assert screen.time_figure(tab.do(ESCAPE).session) == "1.3"


@pytest.mark.parametrize(
    "before", [[], ["move"], ["move", ESCAPE]], ids=["ready", "running", "paused"]
)
def test_space_deals_again_at_any_time(tab, before):
    was = tab.game
    tab.do(*(any_push(was) if step == "move" else step for step in before))
    game = tab.do(SPACE).game
    assert (game.phase, game.deal.kind, game.deal != was.deal) == (Phase.READY, Kind.SPEED, True)


def test_space_still_presses_a_button_that_was_reached_by_keyboard(tab):
    for session in (tab.session, tab.do(ESCAPE).session):  # A pause puts the focus on Resume.
        assert key_intent(KeyPress(" ", on_a_button=True), session) is None
    assert key_intent(KeyPress(" ", on_a_button=True), session_on(OPEN)) is None


def test_plus_and_minus_change_the_size_within_its_limits(tab):
    sizes = [tab.do(KeyPress(key)).game.deal.size for key in "-+=++++-"]
    assert sizes == [3, 4, 5, 6, 7, 8, 8, 7]
    assert key_intent(KeyPress("+", command=True), tab.session) is None


def test_movement_keys_go_by_position(tab):
    azerty = [KeyPress("z", "KeyW"), KeyPress("q", "KeyA"), KeyPress("w", "KeyZ")]
    assert [key_intent(press, tab.session) for press in azerty] == [Push("U"), Push("L"), None]
    assert key_intent(KeyPress("z", "KeyW", command=True), tab.session) is Command.UNDO


@pytest.mark.parametrize(
    ("controls", "to_play", "to_deal"),
    [
        (Controls.TOUCH, "Trace the gap with your finger", "Tap for the next"),
        (Controls.KEYS, "Arrows move, Space deals, Esc pauses", "Space for the next"),
        (
            Controls.MOUSE,
            "Go to the gap with the mouse, or click it",
            "Click or Space for the next",
        ),
        (Controls.ARMED_MOUSE, "Armed. Click to let go", "Click or Space for the next"),
    ],
)
def test_the_line_names_the_controls_in_use(tab, controls, to_play, to_deal):
    assert (line(tab.do(controls)), line(solved_in(tab, 900))) == (to_play, to_deal)


def test_the_list_has_each_times_figures_with_the_dropped_ones_marked(tab):
    times = session_of(tab, 12_000, 10_000, 40_000, 14_000, 19_000, 11_000).session.loaded.times
    rows = [speed_times.row(times, at) for at in range(6)]
    assert [row[1] for row in rows] == ["12.00", "(10.00)", "(40.00)", "14.00", "19.00", "11.00"]
    assert [row[4] for row in rows] == ["–"] * 4 + ["15.00", "14.67"]
    assert rows[1][2:4] == (str(times.solves[1].moves), f"{times.solves[1].moves / 10:.2f}")
    assert speed_times.summary(times) == "6 solves · mean 17.67"
    assert tab.do(ReviewSolve(times.solves[0].key)).session.shown.deal == times.solves[0].deal


def test_moves_and_tps_are_averaged_each_by_itself_with_a_dnf_as_the_worst(tab):
    solves = session_of(tab, 1000, 2000, 4000, 5000).do(SPACE).session.loaded.times.solves
    _, moves, paces, _ = speed_times.averages(tab.do(astray(tab), SPACE).session)
    assert moves[:2] == ["DNF", f"{sum(sorted(one.moves for one in solves)[1:]) / 3:.1f}"]
    assert paces[1] == f"{sum(sorted(1000 * one.moves / one.ms for one in solves)[:3]) / 3:.2f}"


def test_a_new_session_starts_the_averages_afresh_and_deletes_nothing(tab, device):
    session_of(tab, *[5000] * 5).do(Command.NEW_SESSION)
    assert (averages(tab)[0][0], averages(tab)[1][0], len(device.database.solves)) == (
        "–",
        "5.00",
        5,
    )
    assert (len(tab.do(ANSWER).session.loaded.times.ms), tab.notice) == (5, "Taken back.")
    session_of(tab.do(Command.NEW_SESSION), 7000)
    assert tab.reload().do(Command.DISMISS).session.loaded.times.ms == (7000,)


def test_no_best_average_reaches_back_into_an_earlier_session(tab):
    session_of(tab, 9000, 9000, 5000, 5000, 5000).do(Command.NEW_SESSION)
    assert averages(session_of(tab, 4000, 4000))[1][0] == "6.33"
    assert averages(session_of(tab, 4000, 4000, 4000))[1][0] == "4.00"


def test_escape_never_leaves_speed_mode(tab):
    assert tab.do(ESCAPE).game.phase is Phase.PAUSED
    assert is_speeding(solved_in(tab.do(ESCAPE), 900).do(ESCAPE, ESCAPE).session)


def test_the_session_follows_its_size_a_deletion_and_another_tab(tab, device):
    first, _ = session_of(tab, 5000, 6000).session.loaded.times.solves
    assert tab.do(StartSpeed(4)).session.loaded.times.ms == ()
    tab.do(StartSpeed(3))
    session_of(device.open(StartSpeed(3)).do(SPACE), 7000)
    assert tab.session.loaded.times.ms == (5000, 6000, 7000)
    assert tab.do(MENU, DeleteSolve(first.key)).session.loaded.times.ms == (6000, 7000)


def test_long_sessions_have_true_totals_and_only_what_is_shown_is_read(device):
    small, large = Deal((*solved(3)[:7], 0, 8), Kind.SPEED), Deal(OPEN, Kind.SPEED)
    deals = enumerate([small] * 12 + [large] * 2100)
    device.database.hold(Solve(deal, 12, 10 * at, 4, at=10**12 + at) for at, deal in deals)
    device.open().do(MENU).close()
    device.database.rows_read = 0
    tab = device.open(StartSpeed(4))
    device.wait(1)
    assert speed_times.summary(times := tab.session.loaded.times) == "2,100 solves · mean 10.62"
    assert speed_times.row(times, len(times.ms) - 1)[:2] == ("2100", "(21.11)")
    assert (read := device.database.rows_read) < 250
    assert tab.do(astray(tab, 2)).think(3).device.database.rows_read == read
    times = tab.do(SPACE, *[Command.LIST_MORE_TIMES] * 5).session.loaded.times
    assert speed_times.row(times, len(times.ms) - 150)[::4] == ("1951", "19.60")
    assert tab.do(StartSpeed(3)).session.loaded.times.ms == tuple(range(0, 120, 10))


def test_a_best_is_marked_and_spoken_when_it_happens_and_only_then(tab):
    said = []
    for ms in (9000, 9500, 8000, 9900, 9600, 8500, 9950, 9100):
        session_of(tab, ms)
        said.append(
            speed.bests_or_why_not(tab.session, tab.session.result).removeprefix("New best: ")
        )
        assert tab.assistive.heard[-1].endswith(f"{said[-1]}.")
    assert said == ["single", "", "single", "", "avg of 5", "avg of 5", "", ""]


def test_an_average_that_stands_still_is_no_new_best(tab):
    session_of(tab, 9000, 5000, 5100, 5200, 4000, 9500)
    assert (averages(tab)[0][0], speed.bests_or_why_not(tab.session, tab.session.result)) == (
        "5.10",
        "",
    )


def test_an_average_copies_with_its_times_and_deals(tab):
    session_of(tab, 1000, 12_000, 10_000, 14_000, 19_000).do(SPACE)
    last = tab.game.deal.board
    tab.do(astray(tab), SPACE, CopyAverage(5))
    heading, *lines = tab.sharing.copied[-1].splitlines()
    assert (heading, tab.notice) == ("Tessel 3×3, average of 5: 15.00", "Average copied.")
    assert [one.split()[1] for one in lines] == ["12.00", "(10.00)", "14.00", "19.00", "(DNF)"]
    assert read_board(lines[-1].split("  ")[1]) == last


def test_a_solves_splits_add_up_and_are_set_against_the_sessions_mean(device):
    solves = [Pupil(tap_ms=100).solve(seed) for seed in range(3)]
    solves = [
        one._replace(deal=one.deal._replace(kind=Kind.SPEED), at=10**12 + one.at) for one in solves
    ]
    device.database.hold(solves)
    means = device.open(StartSpeed(4)).do(Command.DISMISS).session.loaded.times.mean_splits
    each = [splits(one) for one in solves]
    assert [splits(solves[0]._replace(log=log)) for log in (None, "Z", "L" * 4, "L9")] == [{}] * 4
    assert [sum(found.values()) for found in each] == [one.ms for one in solves]
    assert means == {part: sum(found[part] for found in each) / 3 for part in each[0]}


@pytest.mark.parametrize(
    ("mean", "figure"),
    [(2500, "+0.50"), (3405, "\N{MINUS SIGN}0.41"), (3004.9, "0.00"), (2996, "0.00"), (None, "–")],
)
def test_a_split_has_a_sign_only_if_it_differs_from_the_mean_as_written(mean, figure):
    assert speed_times.against_the_mean(over_the_mean(3000, mean)) == figure


def test_splits_stay_set_against_the_solves_before_the_one_on_the_board(device, tab):
    session_of(tab, 4000, 3000)
    means = mean_splits([splits(device.database.solves[0])])
    assert tab.session.loaded.times.mean_splits == means
    session_of(device.open(StartSpeed(3)), 9000)
    assert (tab.session.loaded.times.ms, tab.session.loaded.times.mean_splits) == (
        (4000, 3000, 9000),
        means,
    )
    tab.do(MENU, DeleteSolve(tab.session.result.solve.key))
    assert (tab.session.loaded.times.ms, tab.session.loaded.times.mean_splits) == (
        (4000, 9000),
        means,
    )


@pytest.mark.parametrize("seconds_to_file", [0, 0.5])
def test_a_solve_in_another_tab_joins_the_session_and_its_bests(device, tab, seconds_to_file):
    session_of(tab, 4000)
    device.database.write_seconds = seconds_to_file
    session_of(device.open(StartSpeed(3)), 3000)
    current, _, _, best = speed_times.averages(tab.session)
    assert (tab.session.loaded.times.ms, current[0], best[0]) == ((4000, 3000), "3.00", "3.00")


def test_with_no_picture_there_is_no_name_no_peek_and_no_nudge(tab):
    assert screen.sub_line(tab.session) == "Speed · 3×3"
    assert (tab.do(Command.TOGGLE_PEEK).game.peeking, ringed_direction(tab.session)) == (
        False,
        None,
    )
    assert tab.do(ChangeSetting("speed_tiles", "picture"), Command.TOGGLE_PEEK).game.peeking


def test_a_restart_is_unranked_even_if_the_list_of_solves_cannot_be_read(tab, device):
    device.database.readable = False
    tab.do(astray(tab), Command.RESTART)
    assert solved_in(tab, 900).session.records.seconds == {}
    assert speed.bests_or_why_not(tab.session, tab.session.result) == "Unranked: a deal met before"


def test_a_dnf_that_is_played_again_is_no_result_to_beat(tab, device):
    tab.do(astray(tab), Command.SHUFFLE, MENU)
    [dnf] = device.database.solves
    deal = tab.do(Rematch(dnf.key)).game.deal
    assert (deal.board, deal.target) == (dnf.deal.board, None)


@pytest.mark.parametrize(("count", "allowed"), [(5, 1), (12, 1), (50, 3), (100, 5)])
def test_an_average_survives_as_many_dnfs_as_it_drops(count, allowed):
    assert average([DNF] * allowed + [7] * (count - allowed), count) == 7
    assert average([DNF] * (allowed + 1) + [7] * (count - allowed - 1), count) == DNF


def test_every_solve_exports_as_csv(tab):
    solved_in(tab, 1234).do(Command.SHUFFLE)
    tab.do(astray(tab), Command.SHUFFLE, MENU, Command.EXPORT_CSV)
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
    assert tab.notice == "Exported 2 results."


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
    reverse = speeding.remembering(reverse_keys=True)
    first, second = keys.upper()
    for press in (KeyPress(keys[0], f"Key{first}"), KeyPress(second, f"Key{second}", repeat=True)):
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
    device.store(practised())
    tab = device.open(ChooseSize(7)).do(Command.HINT)
    assert ", with about " in screen.note(tab.session)


def test_sound_and_touch_are_off_until_they_are_asked_for(tab):
    way = any_push(tab.game)
    tab.do(way, ChangeSetting("sound", True), OPPOSITE[way])
    tab.do(ChangeSetting("haptics", True), way, Command.SHUFFLE)
    assert tab.feedback.felt == ["click", "click", "tick"]


def test_leaving_a_review_is_not_announced_as_a_new_deal(tab):
    solved_in(tab, 900).do(Command.REVIEW, ESCAPE)
    assert tab.assistive.heard[-1] == "Back to your puzzle."


def test_a_late_picture_does_not_take_a_game_out_of_speed_mode(tab, device):
    device.downloads.failing = {"pictures/night-owl.svg"}
    assert is_speeding(tab.do(ChoosePicture(14)).session)
    device.downloads.failing = set()
    device.wait(10)
    assert (tab.game.picture, is_speeding(tab.session)) == (14, True)


def test_the_review_of_a_dnf_replays_the_moves_that_were_made(tab):
    board = tab.do(astray(tab, 20)).game.board
    [given_up] = tab.do(Command.SHUFFLE).session.loaded.times.solves
    mode = tab.do(ReviewSolve(given_up.key)).session.mode
    assert (review.headline(mode), [*mode.logs]) == (
        "You stopped after 20 moves",
        ["own", "solution"],
    )
    assert tab.do(Seek(20)).session.board == board
    assert review.headline(tab.do(ChooseTrack(Track.SOLUTION)).session.mode).startswith(
        "The shortest"
    )
