// Fetches the files of the start, and reports any that does not arrive whole.
//
// A built site holds each large file as NAME.xz and unpacks it here, so that the site is as small
// from a host that compresses nothing. The build puts unpacker.js in the page.

import { madeHeadway, report } from "./failure.js";
import { absolute, request } from "./requests.js";

const begun = new Map();

/** The response's body, which tells the watchdog of each chunk. */
function bodyOf({ ok, status, body }) {
  if (!ok) throw new Error(`Status ${status}`);
  function transform(chunk, stream) {
    madeHeadway();
    stream.enqueue(chunk);
  }
  return body.pipeThrough(new TransformStream({ transform }));
}

/** WebAssembly compiles only with its own type, which not every host knows. */
function asResponse(url, contents) {
  const headers = url.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
  return new Response(contents, { headers });
}

async function unpacked(response, onBytes) {
  const source = document.getElementById("unpacker").textContent;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const answer = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  function write(chunk) {
    onBytes(chunk.length);
    worker.postMessage(chunk);
  }
  try {
    await bodyOf(response).pipeTo(new WritableStream({ write }));
    worker.postMessage(null);
    const file = await answer;
    if (!(file instanceof Blob)) throw new Error(file);
    return file;
  } finally {
    worker.terminate();
  }
}

function fetchPacked(url, cache, onBytes) {
  return request(`${url}.xz`, { cache }, async (response) => {
    // The offline copy was unpacked and verified when it was kept.
    if (response.headers.has("Tessel-Unpacked")) {
      onBytes(Infinity);
      return response;
    }
    return asResponse(url, await unpacked(response, onBytes));
  });
}

function fetchPlain(url) {
  // `python -m http.server` lets the browser guess how long to cache, which would hide edits.
  const editable = !/node_modules|\/app-\w{12}\/|cdn\.jsdelivr/.test(url);
  // It is read to the end, so that nothing runs half a file.
  const read = async (file) => asResponse(url, await new Response(bodyOf(file)).arrayBuffer());
  return request(url, editable ? { cache: "no-store" } : {}, read);
}

function reportingFailure(response) {
  return response.catch((error) => {
    report(error);
    return new Promise(() => {}); // Nothing that follows could make use of the error.
  });
}

/** Begins on the packed files before anything asks for them. */
export async function downloadAhead(paths, onBytes, started) {
  for (const path of paths) {
    const url = absolute(path);
    // The second try passes the browser's cache, which may be keeping a damaged copy.
    const attempt = (cache) => fetchPacked(url, cache, onBytes);
    begun.set(url, reportingFailure(attempt("default").catch(() => attempt("reload"))));
  }
  await started;
  begun.clear();
}

export function download(path) {
  const url = absolute(path);
  return begun.get(url) ?? reportingFailure(fetchPlain(url));
}

/** `import()`, for a module that may be packed. */
export async function importModule(path) {
  const url = absolute(path);
  if (!begun.has(url)) return persistently(() => import(url));
  const source = await (await begun.get(url)).blob();
  const script = URL.createObjectURL(source.slice(0, source.size, "text/javascript"));
  return import(script).finally(() => URL.revokeObjectURL(script));
}
