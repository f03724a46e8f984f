"""Reading the solves for Records, and Export and Import."""

from tessel.core.formats.export_file import EXPORT, Export, additions, check_size, read_export
from tessel.core.refusal import RefusalError
from tessel.core.session.intents import Command, Import, RecordsLoaded, SolvesLoaded
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.state import Session
from tessel.web.effects.solve_store import SolveStore
from tessel.web.following import Follower, Work, on_errand, while_wanted
from tessel.web.ports import Dispatch, FileError, Files, Loop, StoreError


def read_solves(store: SolveStore, dispatch: Dispatch) -> Follower:
    async def read(_: bool) -> None:
        dispatch(SolvesLoaded(await store.solves()))

    return while_wanted(lambda session: bool(session.sheet) or None, read)


def errands(store: SolveStore, files: Files, loop: Loop) -> Follower:
    def begin(request: object, _: Session) -> Work | None:
        if request is Command.EXPORT:
            return export()
        return try_import(request.file) if isinstance(request, Import) else None

    async def export() -> None:
        solves = list(await store.solves())
        files.save("tessel-records.json", EXPORT.write(Export(loop.session.records, solves)))
        loop.dispatch(notice(Topic.EXPORTED, count=len(solves)))

    async def try_import(file: object) -> None:
        try:
            loop.dispatch(await merge(file))
        except RefusalError as refusal:
            loop.dispatch(notice(Topic.IMPORT_REFUSED, reason=refusal))
        except StoreError:
            loop.dispatch(notice(Topic.IMPORT_UNSTORED))
        except FileError:
            loop.dispatch(notice(Topic.IMPORT_UNREADABLE))

    async def merge(file: object) -> Notice:
        check_size(files.size(file))
        loop.dispatch(notice(Topic.IMPORTING))
        theirs = read_export(await files.read(file))
        added = additions(await store.solves(), theirs.solves)
        await store.add(added)
        before = loop.session.records
        loop.dispatch(RecordsLoaded(theirs.records))
        loop.dispatch(SolvesLoaded(await store.solves()))
        if added:
            return notice(Topic.IMPORTED, count=len(added))
        return notice(Topic.NOTHING_NEW if loop.session.records == before else Topic.IMPORTED_BESTS)

    return on_errand(begin)
