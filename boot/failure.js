// Finds the cause of a failed start. The watchdog in index.html shows its message, and Retry.

import { DownloadError } from "./requests.js";
import { runtime } from "./runtime.js";

// Each engine has its own words, and no type of error, for these two.
const OUT_OF_MEMORY = /out of memory|allocat|MemoryError|error code 3$/i; // The last is xz's.
const SCRIPT_DID_NOT_LOAD = /imported module|module script|MIME type/i;

function causeOf(error) {
  if (OUT_OF_MEMORY.test(error?.cause ?? error)) return "memory";
  if (error instanceof DownloadError) return "network";
  if (error instanceof WebAssembly.CompileError) return "old-browser";
  if (error instanceof SyntaxError || SCRIPT_DID_NOT_LOAD.test(error)) return "network";
  return "bug";
}

export async function report(error) {
  console.warn(error);
  const cause = causeOf(error);
  const { onCDN } = await runtime.catch(() => ({}));
  const isOurFile = error instanceof DownloadError && error.message.startsWith(location.origin);
  watchdog.fail(cause === "network" && onCDN && !isOurFile ? "no-runtime" : cause);
}

export const browserIsUnfit = () => ["old-browser", "no-webassembly"].includes(watchdog.cause);

export const madeHeadway = () => watchdog.madeHeadway();

export async function watchForFailure(started) {
  const onRejection = ({ reason }) => report(reason);
  addEventListener("unhandledrejection", onRejection);
  await started;
  removeEventListener("unhandledrejection", onRejection);
  // PyScript logs an exception in main.py and carries on. A game that has drawn ignores this.
  watchdog.fail("bug");
}
