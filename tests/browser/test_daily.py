"""The daily puzzle, on the browser's own clock and zone."""

import re

from playwright.sync_api import expect

from tessel import solve
from tessel.core.puzzle.runs import read_runs
from tests.browser.player import SEEDED, WEB_SHARE, clock_at
from tests.support import board


def solve_by_keys(player):
    for way, length in read_runs(solve(player.board, quick=True).moves):
        player.push(way * length)


def test_a_daily_begun_at_23_59_on_a_clock_change_day_counts_for_that_day(play):
    records = {"tessel.records": {"version": 1, "seconds": {}, "days": [[20904, 60]]}}
    before_midnight = clock_at("2027-03-28T23:59+02:00")
    player = play(records, "#daily", script=before_midnight, timezone_id="Europe/Berlin")
    assert player.board == board("10 9 8 2/3 12 1 0/7 11 14 5/6 15 4 13")
    expect(player[".sub"]).to_have_text("Daily 28 Mar · Mountain Line")
    player.page.evaluate(clock_at("2027-03-29T00:01+02:00"))
    solve_by_keys(player)
    expect(player[".result.show .verdict"]).to_have_text("Daily streak: 2 days.")
    player.open_menu("Today")
    expect(player["[data-figure=streak]"]).to_have_text("2")
    expect(player[".todays :is(.date, h3)"]).to_have_text(["29 Mar", "Night Owl"])
    player.button("Play today’s puzzle").tap()
    expect(player[".sub"]).to_have_text("Daily 29 Mar · Night Owl")


def test_a_newcomer_finds_the_daily_solves_it_and_shares_it_and_the_friends_streak_starts(
    play, visit, url
):
    script = f"{clock_at('2026-12-25T12:00Z')}; {WEB_SHARE}; {SEEDED}"
    player = play(script=script, timezone_id="Europe/Berlin")
    player.open_menu("Today")
    player.button("Play today’s puzzle").tap()
    deal = player.board
    solve_by_keys(player)
    player.button("Share", ".actions").tap()
    shared = player.page.evaluate("shared")
    assert re.fullmatch(r"Tessel daily, 25 Dec · \d+:\d\d · \d+ moves.* · streak 1", shared["text"])
    assert shared["url"].startswith(f"{url}#daily=2026-12-25&time=")
    time = player.hud[1]
    player.page.close()

    friend = visit(shared["url"], script=script, timezone_id="America/New_York")
    assert (friend.board, friend.hud[2]) == (deal, time)
    solve_by_keys(friend)
    # The race is against the clock of a real machine, so either may win it.
    expect(friend[".result.show .verdict"]).to_have_text(
        re.compile("^(You won|You lost|It is a tie)")
    )
    friend.button("Play again").tap()
    friend.button("Today’s result · streak 1").tap()
    expect(friend[".result.show .verdict"]).to_have_text("Daily streak: 1 day.")
    friend.open_menu("Today")
    expect(friend[".until"]).to_have_text("Next in 17h 0m")
