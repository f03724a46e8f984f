"""Draws the home-screen icons from Harbour Light: `python -m tools.icons`."""

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch_options
from tests.support import ROOT

# name: side in pixels, margin as a share of it, and the corner radius of the frame.
# A maskable icon may be cut to a circle, so its tiles keep well inside.
ICONS = {
    "any-192": (192, 0.08, "22%"),
    "any-512": (512, 0.08, "22%"),
    "apple-touch-180": (180, 0.09, "0"),
    "maskable-512": (512, 0.19, "0"),
}
# Four windows on the lighthouse, the sun, the cliff and the boat.
WINDOWS = [(x, y) for y in (8, 170) for x in (8, 170)]


def page(side: int, margin: float, radius: str) -> str:
    picture = (ROOT / "pictures" / "harbour-light.svg").read_text(encoding="utf-8")
    picture = picture.replace("<svg ", '<svg id="pic" width="332" height="332" ', 1)
    tiles = "".join(
        f'<svg viewBox="{x} {y} 154 154" style="border-radius:16%"><use href="#pic"/></svg>'
        for x, y in WINDOWS
    )
    return (
        f'<body style="margin:0"><div style="box-sizing:border-box;width:{side}px;height:{side}px;'
        f"display:grid;grid-template:1fr 1fr/1fr 1fr;gap:2.5%;padding:{side * margin}px;"
        f'border-radius:{radius};background:#1E1E24">{tiles}</div>{picture}'
    )


def main() -> None:
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(**launch_options(playwright)).new_page()
        for name, shape in ICONS.items():
            tab.set_content(page(*shape))
            tab.locator("div").screenshot(path=ROOT / "icons" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
