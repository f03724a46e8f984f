// PyScript opens IndexedDB for its package cache before it loads Pyodide, and never starts if that
// is blocked. Tessel has no packages, so PyScript gets an empty stand-in until main.py runs.
//
// Remove this when PyScript starts without IndexedDB.

function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}

const emptyDatabase = {
  transaction: () => ({ objectStore: () => ({ getAllKeys: () => answer([]) }) }),
  close() {},
};

export function standInForIndexedDB() {
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const value = { open: () => answer(emptyDatabase) };
  Object.defineProperty(globalThis, "indexedDB", { value, configurable: true });

  addEventListener("py:ready", () => {
    if (real) Object.defineProperty(globalThis, "indexedDB", real);
    else delete globalThis.indexedDB;
  });
}
