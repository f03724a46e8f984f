// Registers the built site's service worker. It is called once the game is playable, so that
// caching never competes with the start.

export async function keepForOffline(worker) {
  try {
    // Absent outside HTTPS and localhost, and refused where storage is blocked.
    const workers = navigator.serviceWorker;
    if (!workers) return;
    const registration = await workers.register(worker);
    const { catalogue } = document.documentElement.dataset;
    workers.ready.then(({ active }) => active.postMessage({ running: import.meta.url, catalogue }));
    await registration.update();
  } catch (error) {
    console.debug("Tessel is not updating its offline copy:", error);
  }
}
