// Keeps one whole version of the app's files, so that it opens with no network. None is personal.

/** @type {Record<string, string>} Each file's digest, filled in by WebApp.java. */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `${scope} ${Object.values(FILES).join("")}`;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(Object.keys(FILES).map((path) => new Request(path, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  await Promise.all(old.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(/[?#].*/, "").slice(scope.length) || "index.html";
  if (event.request.method === "GET" && Object.hasOwn(FILES, path)) {
    const kept = caches.match(path, { cacheName: CACHE, ignoreVary: true });
    event.respondWith(kept.then((file) => file ?? fetch(event.request)));
  }
});
