// Loads PyScript, which then runs main.py. The game itself has no JavaScript.

import { watchDownloads } from "./downloads.js";
import { fail, watchForFailure } from "./failure.js";
import { standInForIndexedDB } from "./indexeddb.js";
import { runtime } from "./runtime.js";

async function start() {
  if (typeof WebAssembly !== "object") {
    fail("This browser has no WebAssembly, or has it turned off.");
    return;
  }
  const { pyscript, advice } = await runtime;
  const started = watchForFailure(advice);
  watchDownloads(started);
  standInForIndexedDB();
  await import(`${pyscript}core.js`);
}

start().catch(async (error) => fail((await runtime.catch(() => ({}))).advice, error));
