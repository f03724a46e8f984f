"""Checks that a state fits every phone."""

PHONES = [(390, 664), (375, 553), (360, 640), (320, 568), (844, 340), (568, 300), (390, 799)]

# Everything visible that leaves the screen, spills out of its box, or is too small to touch.
MISFITS = """(selector) => {
  const page = document.documentElement, faults = [];
  if (page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight) {
    faults.push('the page scrolls');
  }
  for (const node of document.querySelectorAll(selector)) {
    if (!node.checkVisibility({visibilityProperty: true})) continue;
    if (node.closest('.sheet .sections')) node.scrollIntoView({block: 'center'});
    const box = node.getBoundingClientRect(), name = node.className || node.textContent;
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
      faults.push(`${name} leaves the screen`);
    }
    const spill = Math.max(
      node.scrollWidth - node.clientWidth, node.scrollHeight - node.clientHeight);
    if (node.matches('button')) {
      if (Math.min(box.width, box.height) < 43.99) faults.push(`${name} is too small`);
    } else if (spill > 4) {
      faults.push(`${name} spills`);
    }
  }
  return faults;
}"""
PARTS = "button, .boardwrap, .paused, .result, .figures > div, .prog, .line"


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.wait_for_function(f"innerWidth === {width} && innerHeight === {height}")
    player.settle()


def assert_fits_every_phone(player, parts=PARTS):
    for screen in PHONES:
        resize(player, *screen)
        assert player.page.evaluate(MISFITS, parts) == [], screen
