"""Export: every solve as one file, for Import or for a spreadsheet."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from tessel.core.records.bests import Records
from tessel.core.records.solve import Solve
from tessel.core.session.intents import Command, Request
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import Session
from tessel.core.stored.export import EXPORT_END, export_solves, export_start
from tessel.core.stored.spreadsheet import SPREADSHEET_START, spreadsheet_rows
from tessel.web.effects.sheet.solve_list import SolveList
from tessel.web.following import Follower, Work, on_request
from tessel.web.ports import Files, Handover, Loop, StoreError


class _Kind(NamedTuple):
    name: str
    start: Callable[[Records], str]
    rows: Callable[[list[Solve], int], str]
    end: str
    done: Topic


_KINDS = {
    Command.EXPORT: _Kind(
        "tessel-records.json", export_start, export_solves, EXPORT_END, Topic.EXPORTED
    ),
    Command.EXPORT_CSV: _Kind(
        "tessel-solves.csv",
        lambda _: SPREADSHEET_START,
        lambda solves, _: spreadsheet_rows(solves),
        "",
        Topic.EXPORTED_CSV,
    ),
}


def requests(solves: SolveList, files: Files, loop: Loop) -> Follower:
    busy = False
    latest: Callable[[], Work] | None = None
    """Hands the last file over again, for a browser that needed a fresh press."""

    def begin(request: Request, _: Session) -> Work | None:
        match request:
            case Command() if request in _KINDS and not busy:
                return export(_KINDS[request])
            case Command.SAVE_EXPORT if latest:
                return latest()
        return None

    async def export(kind: _Kind) -> None:
        nonlocal busy, latest
        file, count, busy = files.extended(None, kind.start(loop.session.records)), 0, True
        try:
            async for batch in solves.batches():
                file, count = files.extended(file, kind.rows(batch, count)), count + len(batch)
                loop.dispatch(notice(Topic.EXPORTING, count=count))
        except StoreError:
            loop.dispatch(notice(Topic.EXPORT_UNREADABLE))
            return
        finally:
            busy = False
        file = files.extended(file, kind.end)
        latest = lambda: report(files.hand_over(kind.name, file), kind, count)  # noqa: E731
        await latest()

    async def report(handing: Awaitable[Handover], kind: _Kind, count: int) -> None:
        topic = {
            Handover.DONE: kind.done,
            Handover.DECLINED: Topic.NOT_EXPORTED,
            Handover.NEEDS_A_PRESS: Topic.EXPORT_READY,
        }[await handing]
        answer = Command.SAVE_EXPORT if topic is Topic.EXPORT_READY else None
        loop.dispatch(notice(topic, answer, count=count))

    return on_request(begin)
