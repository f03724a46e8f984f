"""Import: the whole file is checked before any of it is stored."""

from tessel.core.records.bests import Records, improved, unexplained
from tessel.core.records.solve import MOST_SOLVES, Solve, in_order
from tessel.core.records.summary import summarised
from tessel.core.refusal import Cause, RefusalError
from tessel.core.session.intents import Import, Request
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.state import Session
from tessel.core.stored.export import check_export_size, read_export, remainder_of
from tessel.web.effects.solve_log import SolveLog, rows_of
from tessel.web.effects.solve_saving import Bookkeeper
from tessel.web.following import Follower, Work, in_slices, on_request
from tessel.web.ports import FileError, Files, Loop, StoreError

_ROWS_A_WRITE = 800  # If storage fills up, the writes that came before are kept.


def requests(keeper: Bookkeeper, files: Files, loop: Loop) -> Follower:
    def begin(request: Request, _: Session) -> Work | None:
        return import_file(request.file) if isinstance(request, Import) else None

    async def import_file(file: object) -> None:
        loop.dispatch(notice(Topic.IMPORTING))
        before = loop.session.records
        try:
            check_export_size(files.size(file))
            records, unchecked = read_export(await files.read(file))
            solves = in_order(await in_slices(unchecked))  # An edited file may list one twice.
            async with keeper.holding() as log:
                outcome = await _store(records, solves, log)
        except RefusalError as refusal:
            outcome = notice(Topic.IMPORT_REFUSED, reason=refusal)
        except FileError:
            outcome = notice(Topic.IMPORT_UNREADABLE)
        except StoreError:
            outcome = notice(Topic.IMPORT_UNSTORED)
        unchanged = loop.session.records == before
        loop.dispatch(outcome or notice(Topic.NOTHING_NEW if unchanged else Topic.IMPORTED_BESTS))

    return on_request(begin)


async def _store(records: Records, solves: list[Solve], log: SolveLog) -> Notice | None:
    """A stored solve is never replaced, so importing twice changes nothing."""
    had = set(await log.keys())
    new = [solve for solve in solves if solve.key not in had]
    if new and len(had) + len(new) > MOST_SOLVES:
        raise RefusalError(Cause.TOO_MANY_SOLVES, limit=MOST_SOLVES)
    remainder = remainder_of(records, earned := summarised(solves).records)
    log.just_imported = {solve.key: solve for solve in new}
    stored = 0
    try:
        while batch := new[stored : stored + _ROWS_A_WRITE]:
            await log.write(rows_of(batch))
            stored += len(batch)
        # A best that had lost its solve may now have it back, and should go if that is deleted.
        await log.write({}, lambda ours: improved(unexplained(ours, earned), remainder))
    except StoreError:
        if not stored:
            raise
        return notice(Topic.IMPORTED_IN_PART, count=stored, total=len(new))
    return notice(Topic.IMPORTED, count=len(new)) if new else None
