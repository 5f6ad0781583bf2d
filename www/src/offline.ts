/** The single-file page has no manifest, and needs no service worker. */
export const isHosted = document.querySelector("link[rel=manifest]") !== null;

/** Without a secure origin, or in a private window, the page works all the same while it is online. */
export function keepForOffline() {
  if (isHosted) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
