"""Export: every solve as one file, for Import or for a spreadsheet."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import Solve
from tessel.core.records.summary import as_counted
from tessel.core.session.intents import Command, Request
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import Session
from tessel.core.stored.export import EXPORT_NAME, write_export
from tessel.core.stored.solve import SOLVE
from tessel.core.stored.spreadsheet import spreadsheet_row, write_spreadsheet
from tessel.core.text.language import current
from tessel.web.effects.solve_log import SolveLog
from tessel.web.following import Follower, Work, on_request
from tessel.web.ports import Files, Handover, Loop, StoreError

T = TypeVar("T")


class _File(NamedTuple):
    name: str
    text: str
    solves: int
    done: Topic


def requests(log: SolveLog, files: Files, loop: Loop) -> Follower:
    is_busy = False
    waiting: _File | None = None

    def begin(request: Request, _: Session) -> Work | None:
        if request in (Command.EXPORT, Command.EXPORT_CSV) and not is_busy:
            return export(as_csv=request is Command.EXPORT_CSV)
        if request is Command.SAVE_EXPORT and waiting:
            return report(files.hand_over(waiting.name, waiting.text), waiting)
        return None

    async def export(as_csv: bool) -> None:
        nonlocal is_busy
        is_busy = True
        loop.dispatch(notice(Topic.EXPORTING))
        try:
            file = await (_as_csv if as_csv else _as_json)(log, loop.session.ledger)
        except StoreError:
            loop.dispatch(notice(Topic.EXPORT_UNREADABLE))
            return
        finally:
            is_busy = False
        await report(files.hand_over(file.name, file.text), file)

    async def report(handing: Awaitable[Handover], file: _File) -> None:
        """A file that took too long for the press that asked for it waits for another."""
        nonlocal waiting
        outcome = await handing
        waiting = file if outcome is Handover.NEEDS_A_PRESS else None
        topic = file.done if outcome is Handover.DONE else Topic.NOT_EXPORTED
        ready = notice(Topic.EXPORT_READY, answer=Command.SAVE_EXPORT)
        loop.dispatch(ready if waiting else notice(topic, count=file.solves))

    return on_request(begin)


async def _as_json(log: SolveLog, ledger: Ledger) -> _File:
    def line(solve: Solve, row: str) -> str:
        """Its row will do, unless that is of an earlier version or may be an unmarked repeat."""
        is_fit = row.startswith(f'{{"version":{SOLVE.version},') and not solve.known
        return row if is_fit else SOLVE.write(solve)

    lines = await _every_solve(log, ledger, line)
    return _File(EXPORT_NAME, write_export(ledger.records, lines), len(lines), Topic.EXPORTED)


async def _as_csv(log: SolveLog, ledger: Ledger) -> _File:
    rows = await _every_solve(log, ledger, lambda solve, _: spreadsheet_row(solve))
    text = write_spreadsheet(rows, current().decimal_mark())
    return _File("tessel-solves.csv", text, len(rows), Topic.EXPORTED_CSV)


async def _every_solve(log: SolveLog, ledger: Ledger, write: Callable[[Solve, str], T]) -> list[T]:
    """The oldest first, including those that the log does not have yet."""

    def written(solve: Solve, row: str = "") -> T:
        return write(as_counted(solve, ledger.summary), row)

    every = await log.every_solve(written) | {one.key: written(one) for one in ledger.unfiled}
    return [every[key] for key in sorted(every)]
