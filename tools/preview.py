"""Draws the image that chat apps show for a link: `python -m tools.preview`."""

from base64 import b64encode

from playwright.sync_api import sync_playwright

from tessel.core.pictures import DEFAULT_PICTURE, picture_path
from tessel.site.link_preview import HEIGHT, IMAGE, WIDTH
from tests.browser.chromium import launch_options
from tests.support import ROOT, board

# Nearly solved, so that the picture can be made out and the puzzle is still plain to see.
BOARD = board("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12")
SLIDING = 11
FONT = "node_modules/@fontsource/space-mono/files/space-mono-latin-{}-normal.woff2"

STYLE = """
body { display: flex; align-items: center; justify-content: space-between; box-sizing: border-box;
  height: 100vh; margin: 0; padding: 0 57px 0 76px; background: var(--bg); color: var(--ink);
  font: 30px / 1.35 var(--mono); }
h1 { margin: 0 0 22px -6px; font-size: 124px; line-height: 1; letter-spacing: -0.04em; }
p { margin: 0; color: var(--ink-2); }
.bar { display: flex; gap: 6px; width: 440px; margin-top: 44px; }
.bar i { flex: 1; height: 12px; border-radius: 4px; background: var(--line); }
.bar .home, .home b { background: var(--home); }
.frame { position: relative; width: 344px; height: 344px; zoom: 1.5; background: var(--frame);
  border-radius: var(--r-board); box-shadow: var(--board-shadow); }
.frame div { position: absolute; width: 80px; height: 80px; margin: 7.5px; overflow: hidden;
  border-radius: var(--r-tile); }
b { position: absolute; top: 5px; left: 5px; min-width: 12px; padding-inline: 4px;
  border-radius: var(--r-chip); background: var(--ink); color: var(--chip);
  font: 700 12px / 20px var(--mono); text-align: center; }
"""


def font_face(weight: int) -> str:
    data = b64encode((ROOT / FONT.format(weight)).read_bytes()).decode()
    source = f"url(data:font/woff2;base64,{data})"
    return f'@font-face {{ font-family: "Space Mono"; font-weight: {weight}; src: {source}; }}'


def tile(cell: int, number: int) -> str:
    (top, left), (row, column) = divmod(cell, 4), divmod(number - 1, 4)
    return (
        f'<div class="{"home" * (number == cell + 1)}" '
        f'style="top:{top * 83}px;left:{left * 83 - 30 * (number == SLIDING)}px">'
        f'<svg viewBox="{column * 83} {row * 83} 80 80"><use href="#pic"/></svg>'
        f"<b>{number}</b></div>"
    )


def page() -> str:
    picture = (ROOT / picture_path(DEFAULT_PICTURE)).read_text("utf-8")
    picture = picture.replace("<svg ", '<svg id="pic" width="332" height="332" ', 1)
    tokens = (ROOT / "styles" / "tokens.css").read_text("utf-8")
    tiles = "".join(tile(cell, number) for cell, number in enumerate(BOARD) if number)
    home = tiles.count('"home"')
    bar = '<i class="home"></i>' * home + "<i></i>" * (len(BOARD) - 1 - home)
    return (
        f"<!doctype html><style>{font_face(400)}{font_face(700)}{tokens}{STYLE}</style>"
        "<main><h1>Tessel</h1><p>A sliding picture puzzle.<br>A new one every day.</p>"
        f'<div class="bar">{bar}</div></main><div class="frame">{tiles}</div>'
        f'<svg width="0" height="0" style="position:absolute"><defs>{picture}</defs></svg>'
    )


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        tab = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        tab.set_content(page())
        tab.screenshot(path=ROOT / "tessel" / "site" / IMAGE)


if __name__ == "__main__":
    main()
