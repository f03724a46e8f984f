"""The effects that only the Menu and speed mode need, and that are fetched with the Menu."""

from tessel.web.effects.sheet import coaching, exporting, photo
from tessel.web.effects.sheet.importing import Importer
from tessel.web.effects.sheet.solve_list import SolveList
from tessel.web.effects.sheet.speed_times import SpeedTimes
from tessel.web.following import Follower, apart_from_moves, on_request
from tessel.web.ports import Files, Images, Loop, Platform


def sheet_effects(loop: Loop, platform: Platform, files: Files, images: Images) -> list[Follower]:
    solves = SolveList(platform.database, platform.storage, loop)
    return [
        apart_from_moves(
            *solves.effects(),
            *SpeedTimes(platform.database, platform.sharing, loop).effects(),
            coaching.advise(loop.dispatch),
            exporting.requests(solves, files, loop),
            on_request(Importer(platform.database, solves, files, loop).begin),
            photo.requests(images, platform.database, loop.dispatch),
        )
    ]
