// Starts the big downloads early, shows their progress, and notices when one fails. Left alone,
// PyScript takes a 404 page for a file, and Pyodide waits for ever on WebAssembly that never came.

import { failDownload, madeHeadway } from "./failure.js";
import { absolute } from "./runtime.js";

const STAGES = ["Loading Pyodide", "Loading interpreter", "Loaded interpreter", "Loaded Pyodide"];
const plainFetch = fetch;
// The offline copy arrives at once, and counting its bytes would only slow the start.
const offlineCopy = performance.getEntriesByType("navigation")[0]?.workerStart > 0;
const progress = document.querySelector("progress");

async function follow(response, onBytes) {
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) {
    madeHeadway();
    onBytes(chunk.value.length);
  }
}

async function watchedFetch(url, onBytes = () => {}) {
  // `python -m http.server` lets the browser guess how long to cache, which would hide edits.
  const editable = !/node_modules|\/(app|runtime|library)-\w{12}\/|cdn\.jsdelivr/.test(url);
  try {
    const response = await plainFetch(url, editable ? { cache: "no-store" } : {});
    if (!response.ok) throw new Error(`${response.status} for ${url}`);
    if (!offlineCopy) follow(response.clone(), onBytes).catch(failDownload);
    // WebAssembly compiles only with its own type, which not every host knows.
    const type = "application/wasm";
    if (!url.endsWith(".wasm") || response.headers.get("Content-Type") === type) return response;
    return new Response(response.body, { headers: { "Content-Type": type } });
  } catch (error) {
    failDownload(error);
    return new Promise(() => {}); // Nothing that follows could make use of the error.
  }
}

/** `sizes` gives the bytes of each file to start on now. Watching ends when `started` aborts. */
export function watchDownloads(sizes, started) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  const bytesWeight = total && !offlineCopy ? 0.7 : 0;
  let received = 0;
  let stage = 0;
  const show = () => {
    progress.value =
      (bytesWeight * received) / (total || 1) + ((1 - bytesWeight) * stage) / (STAGES.length + 1);
  };
  const count = (bytes) => show((received += bytes));
  addEventListener("py:progress", ({ detail }) => {
    if (STAGES.includes(detail)) show((stage += 1));
  });

  const early = new Map(Object.keys(sizes).map(absolute).map((url) => [url, watchedFetch(url, count)]));
  globalThis.fetch = (url) => early.get(absolute(url)) ?? watchedFetch(absolute(url));
  started.addEventListener("abort", () => {
    globalThis.fetch = plainFetch;
    early.clear();
  });
}
