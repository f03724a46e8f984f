// Fetches the files of the start, and reports any that does not arrive whole.
//
// A built site holds each large file as NAME.gz and unpacks it here, so that the site is as small
// from a host that compresses nothing.

import { DownloadError, madeHeadway, report } from "./failure.js";
import { absolute } from "./runtime.js";

const GZIP_FIRST_BYTE = 0x1f;
const plainFetch = fetch;
const begun = new Map();

/** Some hosts send a .gz file with Content-Encoding, so that the browser has unpacked it. */
async function unpacked(body) {
  const [sample, whole] = body.tee();
  const reader = sample.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {}); // Whoever reads the whole hears of any error.
  if (value?.[0] !== GZIP_FIRST_BYTE) return whole;
  return whole.pipeThrough(new DecompressionStream("gzip"));
}

/** Reads to the end, so that nothing runs half a file. */
async function collected(url, body, onBytes = () => {}) {
  const chunks = [];
  const reader = body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) {
    chunks.push(chunk.value);
    madeHeadway();
    onBytes(chunk.value.length);
  }
  // WebAssembly compiles only with its own type, which not every host knows.
  return new Blob(chunks, { type: url.endsWith(".wasm") ? "application/wasm" : "" });
}

async function fetchOk(url, options) {
  const response = await plainFetch(url, options);
  if (!response.ok) throw new Error(`Status ${response.status}`);
  return response;
}

async function fetchPacked(url, size, onBytes, cache) {
  const response = await fetchOk(`${url}.gz`, { cache });
  // The offline copy was unpacked and verified when it was kept.
  if (response.headers.has("Tessel-Unpacked")) {
    onBytes(size);
    return response;
  }
  const file = await collected(url, await unpacked(response.body), onBytes);
  if (file.size !== size) throw new Error(`${file.size} bytes of ${size}`);
  return new Response(file);
}

async function fetchPlain(url) {
  // `python -m http.server` lets the browser guess how long to cache, which would hide edits.
  const editable = !/node_modules|\/app-\w{12}\/|cdn\.jsdelivr/.test(url);
  const response = await fetchOk(url, editable ? { cache: "no-store" } : {});
  return new Response(await collected(url, response.body));
}

function reportingFailure(url, response) {
  return response.catch((cause) => {
    report(cause instanceof RangeError ? cause : new DownloadError(url, { cause }));
    return new Promise(() => {}); // Nothing that follows could make use of the error.
  });
}

/** Begins on the packed files, whose unpacked `sizes` are given, before anything asks for them. */
export async function downloadAhead(sizes, onBytes, started) {
  for (const [path, size] of Object.entries(sizes)) {
    const url = absolute(path);
    // The second try passes the browser's cache, which may be keeping a damaged copy.
    const attempt = (cache) => fetchPacked(url, size, onBytes, cache);
    begun.set(url, reportingFailure(url, attempt("default").catch(() => attempt("reload"))));
  }
  await started;
  begun.clear();
}

export function download(path) {
  const url = absolute(path);
  return begun.get(url) ?? reportingFailure(url, fetchPlain(url));
}

/** `import()`, for a module that may be packed. */
export async function importModule(path) {
  const url = absolute(path);
  if (!begun.has(url)) return import(url);
  const source = await (await begun.get(url)).blob();
  const script = URL.createObjectURL(source.slice(0, source.size, "text/javascript"));
  return import(script).finally(() => URL.revokeObjectURL(script));
}
