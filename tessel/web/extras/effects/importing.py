"""Import: the whole file is checked before any of it is stored."""

from tessel.core.extras.session.intents import Import
from tessel.core.extras.session.news import News
from tessel.core.extras.stored.export import check_export_size, read_export, remainder_of
from tessel.core.records.bests import Records, improved, unexplained
from tessel.core.records.solve import MOST_SOLVES, Solve, in_order
from tessel.core.records.summary import summarised
from tessel.core.refusal import Cause, RefusalError
from tessel.core.session.intents import Notice, notice
from tessel.web.app import App, Errands
from tessel.web.extras.effects.solve_log import SolveLog, rows_of
from tessel.web.extras.effects.solve_saving import Bookkeeper
from tessel.web.extras.ports import FileError, Files
from tessel.web.extras.slices import in_slices
from tessel.web.ports import StoreError

_ROWS_A_WRITE = 800  # If storage fills up, the writes that came before are kept.


def errands(keeper: Bookkeeper, files: Files, app: App) -> Errands:
    async def import_file(intent: Import) -> None:
        app.dispatch(notice(News.IMPORTING))
        before = app.session.records, app.session.experience
        try:
            check_export_size(files.size(intent.file))
            records, unchecked, earned = read_export(await files.read(intent.file))
            solves = in_order(await in_slices(unchecked))  # An edited file may list one twice.
            async with keeper.holding() as log:
                outcome = await _store(records, solves, log)
            app.dispatch(earned)
        except RefusalError as refusal:
            outcome = notice(News.IMPORT_REFUSED, reason=refusal)
        except FileError:
            outcome = notice(News.IMPORT_UNREADABLE)
        except StoreError:
            outcome = notice(News.IMPORT_UNSTORED)
        unchanged = (app.session.records, app.session.experience) == before
        app.dispatch(outcome or notice(News.NOTHING_NEW if unchanged else News.IMPORTED_BESTS))

    return {Import: import_file}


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
        return notice(News.IMPORTED_IN_PART, count=stored, total=len(new))
    return notice(News.IMPORTED, count=len(new)) if new else None
