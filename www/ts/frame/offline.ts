// Installs the service worker, which then fetches the rest of the site.

/** Long enough that the worker's downloads do not compete with the first screen. */
const DELAY_MILLIS = 1500;

export function prepareForOffline(): void {
  // An iframe in someone's blog should not download the whole site.
  if (self !== top) return;
  // Without a worker (plain HTTP, blocked storage) the app still runs; it only needs the network.
  setTimeout(() => navigator.serviceWorker?.register("service-worker.js").catch(() => {}), DELAY_MILLIS);
}
