// Keeps one whole release for offline play. `tessel build` puts RELEASE above this text.
//
// A release takes over only when every file of it is cached. A page that is already open keeps
// playing on its own release, whose files have other addresses and stay cached until it is gone.

const absolute = (path) => new URL(path, registration.scope).href;
const PREFIX = `tessel ${registration.scope} `;
const CACHE = PREFIX + RELEASE.app;
const PAGE = absolute("./");

async function download(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  return response;
}

async function install() {
  const page = await download(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE.app)) {
    throw new Error("The page belongs to another release.");
  }
  const cache = await caches.open(CACHE);
  await Promise.all(
    RELEASE.files.map(async (file) => {
      // A file in a folder never changes, so any copy will do.
      const fixed = file.includes("/");
      const url = absolute(file);
      const copy = fixed && (await caches.match(url, { ignoreVary: true }));
      await cache.put(url, copy || (await download(url, fixed ? {} : { cache: "no-cache" })));
    }),
  );
  await cache.put(PAGE, page);
  await skipWaiting();
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const url = address === absolute("index.html") ? PAGE : address;
  return (
    (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(url, { ignoreVary: true })) ??
    fetch(request)
  );
}

async function dropOlderReleases(running) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(PAGE)).length === 1;
  if (!alone || !running.includes(RELEASE.app) || registration.installing) return;
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(dropOlderReleases(event.data.running)));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(PAGE)) event.respondWith(answer(event.request));
});
