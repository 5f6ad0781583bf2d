// Keeps the page's own files for use offline. It never sees a text, and never asks another origin for anything.
// The build puts FILES and VERSION before this.

const PREFIX = `manyhands ${registration.scope} `;
const CACHE = PREFIX + VERSION;

const requests = () => FILES.map((file) => new Request(file, { cache: "no-cache" }));

addEventListener("install", (event) => event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests()))));

// This waits until no tab shows the older version, whose files may still be needed.
addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all([clients.claim(), ...older.map((name) => caches.delete(name))]);
}

const kept = (request) => caches.match(request, { ignoreSearch: true, ignoreVary: true });

addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(registration.scope)) return;
  // An asset's name changes with its content. Anything else is fetched first, so that a new version shows at once.
  const fresh = () =>
    fetch(request).catch(async () => (await kept(request.url.replace(/index\.html/, ""))) ?? Response.error());
  const isAsset = request.url.startsWith(`${registration.scope}assets/`);
  event.respondWith(isAsset ? kept(request).then((response) => response ?? fetch(request)) : fresh());
});
