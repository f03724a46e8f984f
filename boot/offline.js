// Registers the built site's service worker. It is called once the game is playable.

// Caching takes a core. Beside the arrival of the extras, it doubled the frames that were dropped.
const SECONDS_FOR_THE_EXTRAS = 1;

export async function keepForOffline(worker) {
  try {
    // Absent outside HTTPS and localhost, and refused where storage is blocked.
    const workers = navigator.serviceWorker;
    if (!workers) return;
    await new Promise((resolve) => setTimeout(resolve, SECONDS_FOR_THE_EXTRAS * 1000));
    const registration = await workers.register(worker);
    const { catalogue } = document.documentElement.dataset;
    workers.ready.then(({ active }) => active.postMessage({ running: import.meta.url, catalogue }));
    await registration.update();
  } catch (error) {
    console.debug("Tessel is not updating its offline copy:", error);
  }
}
