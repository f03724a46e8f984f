"""The effects that come with the More sheet."""

from tessel.web.effects.sheet import copies, photo, transfer
from tessel.web.effects.solve_store import SolveStore
from tessel.web.following import Follower
from tessel.web.ports import Files, Images, Loop, Platform


def sheet_effects(
    loop: Loop, platform: Platform, solves: SolveStore, files: Files, images: Images
) -> list[Follower]:
    return [
        transfer.read_solves(solves, loop.dispatch),
        transfer.errands(solves, files, loop),
        photo.errands(images, platform.database, loop.dispatch),
        copies.errands(platform.sharing, loop.dispatch),
    ]
