"""Export: every solve as one file, for Import or for a spreadsheet."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, NamedTuple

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
from tessel.web.effects.solve_saving import Bookkeeper
from tessel.web.following import Follower, Work, on_request
from tessel.web.ports import Files, Handover, Loop, StoreError


class _File(NamedTuple):
    name: str
    text: str
    solves: int
    done: Topic


def requests(keeper: Bookkeeper, files: Files, loop: Loop) -> Follower:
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
            async with keeper.holding() as log:
                file = await _file(log, loop.session.ledger, as_csv)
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


async def _file(log: SolveLog, ledger: Ledger, as_csv: bool) -> _File:
    """Unless the log has rows that cannot be read, an export takes them as they are stored."""
    is_whole = len(await log.keys()) == ledger.earlier.solves + len(ledger.newest)
    write: Callable[[Solve], Any] = spreadsheet_row if as_csv else SOLVE.write

    def written(solves: Iterable[Solve]) -> dict[str, Any]:
        return {solve.key: write(as_counted(solve, ledger.summary)) for solve in solves}

    by_key: dict[str, Any] = {}
    async for rows in log.pages():
        by_key |= rows if is_whole and not as_csv else written((await log.parsed(rows)).values())
    by_key |= written((*await log.get(ledger.summary.repeats), *ledger.recent.values()))
    lines = [by_key[key] for key in sorted(by_key)]
    if as_csv:
        text = write_spreadsheet(lines, current().decimal_mark())
        return _File("tessel-solves.csv", text, len(lines), Topic.EXPORTED_CSV)
    return _File(EXPORT_NAME, write_export(ledger.records, lines), len(lines), Topic.EXPORTED)
