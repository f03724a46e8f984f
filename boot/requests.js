// Every request of the game's own goes through here. Few are in flight, since `python -m
// http.server` on macOS refuses a connection when five are waiting, and each is tried again.

const MOST_IN_FLIGHT = 4;

const plainFetch = fetch;
const waiting = [];
let inFlight = 0;

/** Its message is the file's address. */
export class DownloadError extends Error {}

export const absolute = (path) => new URL(path, document.baseURI).href;

async function inTurn(task) {
  if (inFlight < MOST_IN_FLIGHT) inFlight += 1;
  else await new Promise((resolve) => waiting.push(resolve));
  try {
    return await task();
  } finally {
    if (waiting.length) waiting.shift()(); // The next request takes over this one's place.
    else inFlight -= 1;
  }
}

/** Gives what `read` makes of the response. A connection may also break while that reads. */
export function request(path, options, read) {
  const attempt = () => inTurn(() => plainFetch(path, options).then(read));
  return persistently(attempt).catch((cause) => {
    throw new DownloadError(absolute(path), { cause });
  });
}

/** For Python. It gives nothing if the host answers that it has no such file. */
globalThis.requestBytes = (path, options) =>
  request(path, options, (response) => (response.ok ? response.arrayBuffer() : undefined));
