"""Export: the records and every solve, as one file."""

from collections.abc import Awaitable

from tessel.core.formats.export_file import EXPORT_END, export_solves, export_start
from tessel.core.session.intents import Command
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.state import Session
from tessel.web.effects.sheet.solve_list import SolveList
from tessel.web.following import Follower, Work, on_errand
from tessel.web.ports import Files, Handover, Loop, StoreError

_NAME = "tessel-records.json"


def errands(solves: SolveList, files: Files, loop: Loop) -> Follower:
    busy = False

    def begin(request: object, _: Session) -> Work | None:
        match request:
            case Command.EXPORT if not busy:
                return export()
            case Notice(Topic.EXPORT_READY, {"file": file, "count": int(count)}):
                return report(files.hand_over(_NAME, file), file, count)
        return None

    async def export() -> None:
        nonlocal busy
        file, count, busy = files.extended(None, export_start(loop.session.records)), 0, True
        try:
            async for batch in solves.batches():
                file, count = files.extended(file, export_solves(batch, count)), count + len(batch)
                loop.dispatch(notice(Topic.EXPORTING, count=count))
        except StoreError:
            loop.dispatch(notice(Topic.EXPORT_UNREADABLE))
            return
        finally:
            busy = False
        file = files.extended(file, EXPORT_END)
        await report(files.hand_over(_NAME, file), file, count)

    async def report(handing_over: Awaitable[Handover], file: object, count: int) -> None:
        topic = {
            Handover.DONE: Topic.EXPORTED,
            Handover.DECLINED: Topic.NOT_EXPORTED,
            Handover.NEEDS_A_PRESS: Topic.EXPORT_READY,
        }[await handing_over]
        loop.dispatch(notice(topic, file=file, count=count))

    return on_errand(begin)
