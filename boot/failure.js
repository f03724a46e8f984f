// Turns every way that a start can go wrong into one plain message and Retry.

const PATIENCE_MS = 45_000;
const app = document.querySelector(".app");
let watchdog;
let downloadAdvice;

/** Without a message, the page's own stands: part of the game did not download. */
export function fail(message) {
  if (app.dataset.phase !== "loading") return;
  if (message) app.querySelector(".failure p").textContent = message;
  app.dataset.phase = "failed";
  app.querySelector(".failure button").focus();
}

export function failDownload(error) {
  console.warn(error);
  fail(downloadAdvice);
}

/** A start that makes no headway for a long time has failed. If it wakes, it still plays. */
export function madeHeadway() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => fail("It is taking too long. Check your connection."), PATIENCE_MS);
}

/** Returns a signal that aborts once main.py has run. */
export function watchForFailure(advice) {
  const starting = new AbortController();
  const { signal } = starting;
  downloadAdvice = advice;
  madeHeadway();
  addEventListener("unhandledrejection", ({ reason }) => failDownload(reason), { signal });
  addEventListener("py:done", () => {
    // PyScript logs an exception in main.py and carries on.
    fail("Something went wrong while setting out the tiles.");
    clearTimeout(watchdog);
    starting.abort();
  });
  return signal;
}
