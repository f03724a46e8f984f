"""Export: every solve as one file, for Import or for a spreadsheet."""

from collections.abc import Awaitable
from typing import NamedTuple

from tessel.core.records.solve import in_order
from tessel.core.records.summary import as_counted
from tessel.core.session.intents import Command, Request
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import Session
from tessel.core.stored.export import EXPORT_NAME, write_export
from tessel.core.stored.spreadsheet import write_spreadsheet
from tessel.core.text.language import current
from tessel.web.effects.solve_log import SolveLog
from tessel.web.following import Follower, Work, on_request
from tessel.web.ports import Files, Handover, Loop, StoreError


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
            unfiled = loop.session.ledger.unfiled
            filed = await log.every_solve()
        except StoreError:
            loop.dispatch(notice(Topic.EXPORT_UNREADABLE))
            return
        finally:
            is_busy = False
        ledger = loop.session.ledger
        every = [as_counted(one, ledger.summary) for one in in_order((*filed, *unfiled))]
        if as_csv:
            text = write_spreadsheet(every, current().decimal_mark())
            file = _File("tessel-solves.csv", text, len(every), Topic.EXPORTED_CSV)
        else:
            text = write_export(ledger.records, every)
            file = _File(EXPORT_NAME, text, len(every), Topic.EXPORTED)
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
