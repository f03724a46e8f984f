"""Export: every solve as one file, for Import or for a spreadsheet."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, NamedTuple

from tessel.core.extras.session.intents import Earned
from tessel.core.extras.session.news import News
from tessel.core.extras.stored.export import EXPORT_NAME, write_export
from tessel.core.extras.stored.spreadsheet import spreadsheet_row, write_spreadsheet
from tessel.core.records.solve import Solve
from tessel.core.records.summary import as_counted
from tessel.core.session.intents import Command, notice
from tessel.core.session.state import Session
from tessel.core.stored.solve import SOLVE
from tessel.core.text.language import current
from tessel.web.app import App, Errands
from tessel.web.extras.effects.solve_log import SolveLog
from tessel.web.extras.effects.solve_saving import Bookkeeper
from tessel.web.extras.ports import Files, Handover
from tessel.web.following import Work
from tessel.web.ports import StoreError


class _File(NamedTuple):
    name: str
    text: str
    solves: int
    done: News


def errands(keeper: Bookkeeper, files: Files, app: App) -> Errands:
    is_busy = False
    waiting: _File | None = None

    async def export(command: Command) -> None:
        nonlocal is_busy
        if is_busy:
            return
        is_busy = True
        app.dispatch(notice(News.EXPORTING))
        try:
            async with keeper.holding() as log:
                file = await _file(log, app.session, command is Command.EXPORT_CSV)
        except StoreError:
            app.dispatch(notice(News.EXPORT_UNREADABLE))
            return
        finally:
            is_busy = False
        await hand_over(file)

    def hand_over(file: _File) -> Work:
        return report(files.hand_over(file.name, file.text), file)

    async def report(handing: Awaitable[Handover], file: _File) -> None:
        """A file that took too long for the press that asked for it waits for another."""
        nonlocal waiting
        outcome = await handing
        waiting = file if outcome is Handover.NEEDS_A_PRESS else None
        topic = file.done if outcome is Handover.DONE else News.NOT_EXPORTED
        ready = notice(News.EXPORT_READY, answer=Command.SAVE_EXPORT)
        app.dispatch(ready if waiting else notice(topic, count=file.solves))

    return {
        Command.EXPORT: export,
        Command.EXPORT_CSV: export,
        Command.SAVE_EXPORT: lambda _: waiting and hand_over(waiting),
    }


async def _file(log: SolveLog, session: Session, as_csv: bool) -> _File:
    """Unless the log has rows that cannot be read, an export takes them as they are stored."""
    ledger, earned = session.ledger, Earned(session.experience.lessons, session.experience.stars)
    is_whole = len(await log.keys()) == ledger.earlier.solves + len(ledger.newest)
    write: Callable[[Solve], Any] = spreadsheet_row if as_csv else SOLVE.write

    def written(solves: Iterable[Solve]) -> dict[str, Any]:
        return {solve.key: write(as_counted(solve, ledger.summary)) for solve in solves}

    by_key: dict[str, Any] = {}
    async for rows in log.pages():
        by_key |= rows if is_whole and not as_csv else written((await log.parsed(rows)).values())
    by_key |= written(await log.get((*ledger.summary.repeats, *ledger.recent), ledger))
    lines = [by_key[key] for key in sorted(by_key)]
    if as_csv:
        text = write_spreadsheet(lines, current().decimal_mark())
        return _File("tessel-solves.csv", text, len(lines), News.EXPORTED_CSV)
    text = write_export(ledger.records, lines, earned)
    return _File(EXPORT_NAME, text, len(lines), News.EXPORTED)
