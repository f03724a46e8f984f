"""Checks that a state fits every phone."""

PHONES = [(390, 664), (375, 553), (360, 640), (320, 568), (844, 340), (568, 300), (390, 799)]

# Everything visible that leaves the screen, spills out of its box, or is too small to touch.
MISFITS = """(selector) => {
  const page = document.documentElement, faults = [];
  if (page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight) {
    faults.push('the page scrolls');
  }
  const sections = document.querySelector('.sheet .sections');
  if (sections?.scrollWidth > sections?.clientWidth) faults.push('the sheet scrolls sideways');
  for (const node of document.querySelectorAll(selector)) {
    if (!node.checkVisibility({visibilityProperty: true}) || node.matches('.unseen')) continue;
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
# Every name or remark whose words reach beyond its own box, or beyond the one that holds it.
CUT_SHORT = """() => [...document.querySelectorAll(
  '.sub, .prog .title, .offer, .result h2, .remarks, .gallery .name, .row, .summary, .tabs button'
)].filter((node) => {
  if (!node.checkVisibility({visibilityProperty: true})) return false;
  const range = document.createRange();
  range.selectNodeContents(node);
  const words = range.getBoundingClientRect(), box = node.getBoundingClientRect();
  const hidden = node.matches('.remarks') && node.scrollHeight - node.clientHeight > 2;
  return hidden || words.left < box.left - 1 || words.right > box.right + 1;
}).map((node) => node.textContent.trim())"""
# Every figure that a line's end has parted from its word.
PARTED = r"""() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), parted = [];
  while (texts.nextNode()) {
    const node = texts.currentNode, range = document.createRange();
    if (node.parentElement.closest('.unseen')) continue;
    for (const pair of node.data.matchAll(/(streak|par)\s\d+|\d\s(moves?|days?|easy)/g)) {
      range.setStart(node, pair.index);
      range.setEnd(node, pair.index + pair[0].length);
      if (new Set([...range.getClientRects()].map(({top}) => top)).size > 1) parted.push(pair[0]);
    }
  }
  return parted;
}"""
REPEATED_IDS = """[...document.querySelectorAll('[id]')].map(({id}) => id)
  .filter((id, at, ids) => ids.indexOf(id) !== at)"""
PARTS = "button, .boardwrap, .paused, .result, .figures > div, .prog, .line"


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    # A phone zooms out to fit a page that is too wide, which changes innerWidth but not this.
    player.wait_until(f"matchMedia('(width: {width}px) and (height: {height}px)').matches")
    player.skip_motion()


def on_every_phone(player):
    """Gives the page each size in turn, and then its own again."""
    own = player.page.viewport_size
    for screen in PHONES:
        resize(player, *screen)
        yield screen
    resize(player, **own)


def assert_fits_every_phone(player, parts=PARTS):
    for screen in on_every_phone(player):
        assert player.page.evaluate(MISFITS, parts) == [], screen
        assert player.page.evaluate(CUT_SHORT) == [], screen
        assert player.page.evaluate(PARTED) == [], screen


def overlap(one, other):
    """Whether two boxes, as `Player.box` gives them, share any area."""
    return all(
        one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2]
        for axis in (0, 1)
    )
