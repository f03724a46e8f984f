"""The effects that only the Menu and speed mode need, and that are fetched with the Menu."""

from tessel.web.effects.sheet import coaching, exporting, importing, photo, solve_list, speed_times
from tessel.web.effects.solve_saving import Bookkeeper
from tessel.web.following import Follower, apart_from_moves
from tessel.web.ports import Files, Images, Loop, Platform


def sheet_effects(
    loop: Loop, platform: Platform, keeper: Bookkeeper, files: Files, images: Images
) -> list[Follower]:
    return [
        apart_from_moves(
            *solve_list.effects(keeper, loop.dispatch),
            *speed_times.effects(keeper.log, platform.sharing, loop),
            coaching.advise(loop.dispatch),
            exporting.requests(keeper, files, loop),
            importing.requests(keeper, files, loop),
            photo.requests(images, platform.database, loop.dispatch),
        )
    ]
