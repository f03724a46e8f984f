"""Takes the README's picture from the real game: `python -m tools.screenshots`."""

from io import BytesIO
from itertools import accumulate

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tessel import solve
from tessel.core.formats.export_file import EXPORT, Export
from tessel.core.puzzle.board import GAP, slide
from tessel.core.puzzle.daily import daily_deal
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.runs import read_runs
from tessel.core.records.bests import Records
from tests.browser.chromium import PHONE, launch_options
from tests.browser.player import MANUAL_FRAMES, Player, storage_state
from tests.servers import http_server
from tests.support import ROOT, many_solves, saved

DEAL = daily_deal(Day(20812)).board
MARGIN = 32


def scenes(player):
    """Plays one game, stopping at each screen to show."""
    yield
    runs = read_runs(solve(DEAL).moves)
    for board in list(accumulate(runs, slide, initial=DEAL))[1:]:
        player.tap(board.index(GAP))
        player.frames(100, 23)
    expect(player[".result.show .par"]).to_contain_text("shortest")
    yield
    player.open_more()
    expect(player[".gallery img"].first).to_have_js_property("complete", True)
    yield
    sample = EXPORT.write(Export(Records(days={20810: 0, 20811: 0}), many_solves(24)))
    player.import_records(sample.encode(), "Imported")
    player.close_more()
    player.open_more()
    player[".records"].evaluate("(section) => section.scrollIntoView()")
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
