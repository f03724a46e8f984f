// Keeps one whole release for offline play. `tessel build` puts RELEASE and the unpacker for xz
// above this text.
//
// A release takes over only when every file of it is verified and cached. A page that is already
// open keeps playing on its own release, whose files have other addresses and stay until it goes.

const FOLDER = registration.scope;
const absolute = (path) => new URL(path, FOLDER).href;
const PREFIX = `tessel ${FOLDER} `;
const CACHE = PREFIX + RELEASE.app;
const PAGE = absolute("index.html"); // Some hosts refuse a request for the folder.
const HASHES = new Map(Object.entries(RELEASE.files).map(([path, hash]) => [absolute(path), hash]));

/** A packed file is kept unpacked, so that no later start spends time on it. */
async function contents(url, response) {
  const isPacked = url.endsWith(".xz") && !response.headers.has("Tessel-Unpacked");
  if (!isPacked) return response.arrayBuffer();
  // The unpacker takes one file at a time, so it is not kept waiting on the network.
  const packed = (await response.blob()).stream();
  return new Response(new self["xz-decompress"].XzReadableStream(packed)).arrayBuffer();
}

async function isIntact(url, bytes) {
  if (url === PAGE) {
    // Hosts add scripts of their own to a page, so no hash would hold.
    const page = new TextDecoder().decode(bytes);
    return page.includes(RELEASE.app) && page.includes("</html>");
  }
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...hash)) === HASHES.get(url);
}

function fitToKeep(url, response, bytes) {
  if (url.endsWith(".xz")) {
    const type = url.endsWith(".wasm.xz") ? "application/wasm" : "application/octet-stream";
    return new Response(bytes, { headers: { "Content-Type": type, "Tessel-Unpacked": "yes" } });
  }
  // Chromium keeps a script's compiled code only beside the host's own response.
  if (!response.redirected) return response;
  // A browser refuses to navigate to a response that was redirected.
  return new Response(bytes, { headers: { "Content-Type": response.headers.get("Content-Type") } });
}

/** The first intact copy: an older release's, the browser's, or the host's. */
async function verified(url) {
  const sources = [
    () => caches.match(url, { ignoreVary: true }),
    () => fetch(url),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source().catch(() => null);
    const bytes = response?.ok && (await contents(url, response.clone()).catch(() => null));
    if (bytes && (await isIntact(url, bytes))) return fitToKeep(url, response, bytes);
  }
  throw new Error(`No intact copy of ${url}`);
}

/** Of all the languages, only the page's and those that an older release kept. */
async function wanted(catalogue = "") {
  const releases = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(releases.map(async (name) => (await caches.open(name)).keys()));
  const language = (url) => url.match(/\/locales\/([^/]+)$/)?.[1];
  const languages = [catalogue, ...kept.flat().map(({ url }) => url)].map(language);
  return [...HASHES.keys()].filter((url) => !language(url) || languages.includes(language(url)));
}

async function cacheWhatIsMissing(catalogue) {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const keep = async (url) => kept.has(url) || cache.put(url, await verified(url));
  await Promise.all((await wanted(catalogue)).map(keep));
  await keep(PAGE);
}

async function install() {
  await cacheWhatIsMissing();
  await skipWaiting();
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const url = address === FOLDER ? PAGE : address;
  // Any other address may be an older release's, asked for by a page that is still open.
  const cacheName = url === PAGE || HASHES.has(url) ? CACHE : undefined;
  const kept = await caches.match(url, { cacheName, ignoreVary: true }).catch(() => null);
  return kept ?? fetch(request);
}

async function dropOlderReleases(running) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(FOLDER)).length === 1;
  if (!alone || !running.includes(RELEASE.app) || registration.installing) return;
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** Runs after each start, since the browser may have cleared part of the cache. */
async function tidy({ running, catalogue }) {
  try {
    await cacheWhatIsMissing(catalogue);
    await dropOlderReleases(running);
  } catch (error) {
    console.debug("Tessel will mend its offline copy at a later visit:", error);
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(tidy(event.data)));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(FOLDER)) event.respondWith(answer(event.request));
});
