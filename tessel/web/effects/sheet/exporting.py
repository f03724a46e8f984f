"""Export: every solve as one file, for Import or for a spreadsheet."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from tessel.core.records.bests import Records
from tessel.core.records.solve import Solve
from tessel.core.session.intents import Command
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.state import Session
from tessel.core.stored.export import write_export
from tessel.core.stored.spreadsheet import write_spreadsheet
from tessel.web.effects.sheet.solve_list import SolveList
from tessel.web.following import Follower, Work, on_errand
from tessel.web.ports import Files, Handover, Loop, StoreError


class _Kind(NamedTuple):
    name: str
    write: Callable[[Records, list[Solve]], str]
    done: Topic


_KINDS = {
    Command.EXPORT: _Kind("tessel-records.json", write_export, Topic.EXPORTED),
    Command.EXPORT_CSV: _Kind(
        "tessel-solves.csv", lambda _, solves: write_spreadsheet(solves), Topic.EXPORTED_CSV
    ),
}


def errands(solves: SolveList, files: Files, loop: Loop) -> Follower:
    busy = False

    def begin(request: object, _: Session) -> Work | None:
        match request:
            case Command() if request in _KINDS and not busy:
                return export(_KINDS[request])
            case Notice(
                Topic.EXPORT_READY,
                {"kind": _Kind() as kind, "file": str(file), "count": int(count)},
            ):
                return report(files.hand_over(kind.name, file), kind, file, count)
        return None

    async def export(kind: _Kind) -> None:
        nonlocal busy
        busy = True
        loop.dispatch(notice(Topic.EXPORTING))
        try:
            every_solve = await solves.every_solve()
        except StoreError:
            loop.dispatch(notice(Topic.EXPORT_UNREADABLE))
            return
        finally:
            busy = False
        file, count = kind.write(loop.session.records, every_solve), len(every_solve)
        await report(files.hand_over(kind.name, file), kind, file, count)

    async def report(handing: Awaitable[Handover], kind: _Kind, file: str, count: int) -> None:
        topic = {
            Handover.DONE: kind.done,
            Handover.DECLINED: Topic.NOT_EXPORTED,
            Handover.NEEDS_A_PRESS: Topic.EXPORT_READY,
        }[await handing]
        loop.dispatch(notice(topic, kind=kind, file=file, count=count))

    return on_errand(begin)
