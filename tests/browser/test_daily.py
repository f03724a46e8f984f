"""The daily puzzle, on the browser's own clock and zone."""

from datetime import datetime

from playwright.sync_api import expect

from tessel import solve
from tessel.core.puzzle.runs import read_runs
from tests.support import board, fixture

# Date alone is faked: the timer and Python's event loop keep the real clock.
SET_CLOCK = "Date.now = () => {}; null"


def clock_at(iso):
    return SET_CLOCK.format(int(datetime.fromisoformat(iso).timestamp() * 1000))


def test_a_daily_begun_at_23_59_on_a_clock_change_day_counts_for_that_day(play):
    records = {"tessel.records": {"version": 1, "seconds": {}, "days": [[20904, 60]]}}
    before_midnight = clock_at("2027-03-28T23:59+02:00")
    player = play(records, "#daily", script=before_midnight, timezone_id="Europe/Berlin")
    assert player.board == board("10 9 8 2/3 12 1 0/7 11 14 5/6 15 4 13")
    expect(player[".sub"]).to_have_text("Daily 28 Mar · Mountain Line")
    player.page.evaluate(clock_at("2027-03-29T00:01+02:00"))
    for way, length in read_runs(solve(player.board, quick=True).moves):
        player.push(way * length)
    expect(player[".result.show .aside"]).to_have_text("Daily streak: 2 days.")
    player.open_more()
    expect(player["[data-figure=streak]"]).to_have_text("2")
    expect(player[".daily"]).to_contain_text("29 Mar · Night Owl")
    player[".daily"].tap()
    expect(player[".sub"]).to_have_text("Daily 29 Mar · Night Owl")


def test_a_stored_daily_is_returned_to_by_its_link(play):
    noon = clock_at("2026-12-25T12:00Z")
    player = play(fixture("storage-1-daily.json"), "#daily", script=noon, timezone_id="UTC")
    assert player.hud[0] == "2"
    player.open_more()
    player[".back"].tap()
    assert player.hud == ("4", "0:42", "1:20")
