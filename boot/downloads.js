// Watches the start's downloads. Left alone, PyScript takes a 404 page for a file, and Pyodide
// waits for ever on WebAssembly that never came.

import { madeHeadway } from "./failure.js";

const STAGES = ["Loading Pyodide", "Loading interpreter", "Loaded interpreter", "Loaded Pyodide"];

export function watchDownloads(started) {
  const plainFetch = fetch;
  const failed = () => dispatchEvent(new Event("tessel:download-failed"));

  globalThis.fetch = async (url, options) => {
    // `python -m http.server` lets the browser guess how long to cache, which hides edits.
    const editable = /\.(py|toml|svg)$/.test(url);
    try {
      const response = await plainFetch(url, editable ? { ...options, cache: "no-store" } : options);
      if (!response.ok) failed();
      madeHeadway();
      return response;
    } catch (error) {
      failed();
      throw error;
    }
  };
  started.addEventListener("abort", () => (globalThis.fetch = plainFetch));

  addEventListener("py:progress", ({ detail }) => {
    const stage = STAGES.indexOf(detail) + 1;
    if (stage) document.querySelector("progress").value = stage / (STAGES.length + 1);
  });
}
