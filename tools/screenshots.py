"""Takes the README's picture from the real game: `python -m tools.screenshots`."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tessel.core.puzzle.daily import daily_deal
from tessel.core.puzzle.dates import Day
from tessel.core.teaching.method import goals
from tests.browser.chromium import PHONE, launch_options
from tests.browser.player import MANUAL_FRAMES, Player, storage_state
from tests.servers import http_server
from tests.support import ROOT, saved

DEAL = daily_deal(Day(20812)).board
MARGIN = 32


def scenes(player):
    """Plays one game row by row, stopping at each screen to show."""
    yield
    for direction in "".join(goal.moves for goal in goals(DEAL)):
        player.push(direction)
        player.frames(100, 8)
    expect(player[".result.show .verdict"]).to_contain_text("shortest way takes", timeout=60_000)
    player.page.evaluate("document.body.classList.add('pointing')")
    yield
    player.open_menu("Pictures")
    expect(player[".gallery img"].nth(11)).to_have_js_property("complete", True)
    yield
    player.close_menu()
    player.button("Review", ".result").tap()
    expect(player[".review h2"]).to_have_text(re.compile(r"^\d+ moves lost"), timeout=120_000)
    player[".detours button"].first.tap()
    yield


def main():
    with sync_playwright() as playwright, http_server(ROOT) as url:
        context = playwright.chromium.launch(**launch_options(playwright)).new_context(
            **PHONE, device_scale_factor=1.5, storage_state=storage_state(url, saved(DEAL))
        )
        context.add_init_script(MANUAL_FRAMES)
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
