// PyScript and Pyodide fetch their files for themselves. Neither can be handed a download that is
// packed or already under way, and Pyodide does not say when one of its own has failed. Both call
// the global `fetch`, so until the game has started that is ours.
//
// Remove this when both accept a `fetch` of the page's own.

export async function replaceFetch(download, started) {
  const plainFetch = fetch;
  // Only the game and Retry choose a cache mode, and they answer for their own failures.
  globalThis.fetch = (url, options) => (options?.cache ? plainFetch(url, options) : download(url));
  await started;
  globalThis.fetch = plainFetch;
}
