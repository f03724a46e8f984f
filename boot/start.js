// Loads PyScript, which then runs main.py. The game itself has no JavaScript.

import { watchDownloads } from "./downloads.js";
import { fail, failDownload, watchForFailure } from "./failure.js";
import { standInForIndexedDB } from "./indexeddb.js";
import { keepForOffline } from "./offline.js";
import { absolute, runtime } from "./runtime.js";

async function start() {
  if (typeof WebAssembly !== "object") {
    fail("This browser has no WebAssembly, or has it turned off.");
    return;
  }
  const { pyscript, early = {}, worker, advice } = await runtime;
  const started = watchForFailure(advice);
  watchDownloads(early, started);
  standInForIndexedDB();
  if (worker) started.addEventListener("abort", () => keepForOffline(worker));
  await Promise.all([import(absolute(pyscript)), import("./interpreter.js")]);
}

start().catch(failDownload);
