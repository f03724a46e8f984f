// PyScript takes a 404 page for the file that it asked for, and neither it nor Pyodide can be
// handed a download that is packed or already under way. Both call the global `fetch`, so until the
// game has started that is ours.
//
// Remove this when both accept a `fetch` of the page's own.

export async function replaceFetch(download, started) {
  const plainFetch = fetch;
  globalThis.fetch = download;
  await started;
  globalThis.fetch = plainFetch;
}
