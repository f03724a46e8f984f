"""Takes the README's picture from the real game: `python -m tools.screenshots`."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tessel.core.extras.gifts.draft import Draft, made
from tessel.core.extras.gifts.gift import write_gift
from tessel.core.extras.journey.minis import mini_way
from tessel.core.extras.teaching.tasks import Task, methods_way
from tessel.core.puzzle.daily import daily_deal
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.stored.solve import SOLVE
from tests.browser.chromium import PHONE, launch_options
from tests.browser.player import MANUAL_FRAMES, Player, clock_at, storage_state
from tests.pupils import Pupil
from tests.servers import http_server
from tests.support import ROOT, saved

TODAY = Day(20812)
DEAL = daily_deal(TODAY).board
MARGIN = 32


def _play(player, moves, pauses=()):
    for at, direction in enumerate(moves):
        player.frames(100, 50 if at in pauses else 7)
        player.push(direction)


def scenes(player):
    """Plays one game row by row with a stumble in it, the Mini, a gift, and some at speed."""
    yield
    way = methods_way(Task(), DEAL)
    stumble = (way[45] + OPPOSITE[way[45]]) * 5
    _play(player, way[:45] + stumble + way[45:], pauses=(12, 48, 95))
    expect(player[".result.show .verdict"]).to_contain_text("shortest way takes", timeout=60_000)
    expect(player[".whole"]).to_be_visible()
    player.page.evaluate("document.body.classList.add('pointing')")
    yield
    player.follow_link("mini&from=Ana&stars=2")
    player.push(mini_way(TODAY))
    expect(player[".met"]).to_be_visible()
    player.page.evaluate("document.body.classList.add('pointing')")
    yield
    player.follow_link(f"gift={write_gift(made(Draft('Ana', 18, 'Happy birthday!')))}")
    expect(player[".wrapped"]).to_be_visible()
    yield
    solves = [Pupil(tap_ms=140).solve(seed) for seed in range(12)]
    at_speed = (
        one._replace(deal=one.deal._replace(kind=Kind.SPEED), at=10**12 + one.at) for one in solves
    )
    player.fill_database({"solves": {one.key: SOLVE.versioned(one) for one in at_speed}})
    player.follow_link("speed")
    expect(player[".times .best"]).to_be_attached()
    yield


def main():
    with sync_playwright() as playwright, http_server(ROOT) as url:
        context = playwright.chromium.launch(**launch_options(playwright)).new_context(
            **PHONE, device_scale_factor=1.5, storage_state=storage_state(url, saved(DEAL))
        )
        context.add_init_script(f"{MANUAL_FRAMES}; {clock_at('2026-12-25T12:00Z')}")
        player = Player(context.new_page())
        player.page.goto(url)
        shots = []
        for _ in scenes(player.wait_for_start()):
            player.settle()
            shots.append(Image.open(BytesIO(player.page.screenshot())))
    width, height = shots[0].size
    strip = Image.new("RGBA", ((width + MARGIN) * len(shots) - MARGIN, height))
    for at, shot in enumerate(shots):
        strip.paste(shot, ((width + MARGIN) * at, 0))
    strip.save(ROOT / "docs" / "screens.webp", quality=90)


if __name__ == "__main__":
    main()
