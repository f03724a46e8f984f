"""Export and Import of the records."""

from collections.abc import Awaitable, Callable

from pyodide.ffi import JsException
from pyscript import document, window

from tessel.core import backup, report
from tessel.core.backup import Backup, BackupError
from tessel.core.intents import Learn, Notify
from tessel.core.vault import StoreError
from tessel.core.wording import counted
from tessel.web.dom import Js, Node
from tessel.web.logbook import Logbook
from tessel.web.loop import Loop
from tessel.web.sheet.files import on_file
from tessel.web.tasks import handler


class Transfer:
    def __init__(
        self, sheet: Node, loop: Loop, logbook: Logbook, on_import: Callable[[], Awaitable[None]]
    ) -> None:
        self._loop, self._logbook, self._on_import = loop, logbook, on_import
        self._link = document.createElement("a")
        self._link.download = "tessel-records.json"
        sheet.find(".export").on("click", handler(self._export))
        on_file(sheet.find(".import"), sheet.find(".import-file"), self._import)

    async def _export(self) -> None:
        solves = await self._logbook.solves()
        text = backup.write(Backup(self._loop.session.records, solves))
        # The browser reads the file after the click returns, so each is freed by the next.
        window.URL.revokeObjectURL(self._link.href)
        file = window.Blob.new(window.Array.of(text), type="application/json")
        self._link.href = window.URL.createObjectURL(file)
        self._link.click()
        self._loop.dispatch(Notify(f"Exported your bests and {counted(len(solves), 'solve')}."))

    async def _import(self, file: Js) -> None:
        try:
            outcome = await self._merge(file)
        except BackupError as error:
            outcome = f"Nothing was imported. {error}"
        except StoreError:
            outcome = "Nothing was imported. Storage is blocked or full."
        except JsException:
            outcome = "Nothing was imported. The file could not be read."
        self._loop.dispatch(Notify(outcome))

    async def _merge(self, file: Js) -> str:
        backup.check_size(file.size)
        self._loop.dispatch(Notify("Importing…"))
        theirs = backup.read((await file.arrayBuffer()).to_bytes())
        added = backup.additions(await self._logbook.solves(), theirs.solves)
        await self._logbook.add(added)
        before = self._loop.session.records
        self._loop.dispatch(Learn(theirs.records))
        await self._on_import()
        return report.imported(len(added), self._loop.session.records != before)
