"""Window sizes, and small checks of what is on screen. test_sweep.py checks every layout."""

PHONES = [(390, 664), (375, 553), (360, 640), (320, 568), (844, 340), (568, 300), (390, 799)]


REPEATED_IDS = """[...document.querySelectorAll('[id]')].map(({id}) => id)
  .filter((id, at, ids) => ids.indexOf(id) !== at)"""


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


def overlap(one, other):
    """Whether two boxes, as `Player.box` gives them, share any area."""
    return all(
        one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2]
        for axis in (0, 1)
    )
