// Loads PyScript, which then runs main.py. The game itself has no JavaScript.

import { download, downloadAhead, importModule } from "./downloads.js";
import { browserIsUnfit, report, watchForFailure } from "./failure.js";
import { loadPyodide } from "./interpreter.js";
import { keepForOffline } from "./offline.js";
import { showProgress } from "./progress.js";
import { runtime } from "./runtime.js";
import { standInForIndexedDB } from "./workarounds/blocked-indexeddb.js";
import { replaceFetch } from "./workarounds/global-fetch.js";
import { hideStackSwitching } from "./workarounds/stack-switching.js";
import { catchWebAssemblyErrors } from "./workarounds/swallowed-errors.js";

async function start() {
  const started = new Promise((resolve) => addEventListener("py:done", resolve));
  const { pyscript, packed = {}, worker } = await runtime;
  watchForFailure(started);
  downloadAhead(Object.keys(packed), showProgress(packed), started);

  standInForIndexedDB();
  hideStackSwitching();
  catchWebAssemblyErrors(report, started);
  replaceFetch(download, started);

  // Pyodide is begun now, and not when PyScript asks, so that the two load side by side.
  await Promise.all([loadPyodide(), importModule(pyscript), started]);
  if (worker) keepForOffline(worker);
}

if (!browserIsUnfit()) start().catch(report);
