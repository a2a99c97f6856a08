// Keeps one whole build for offline play. The page comes from the network whenever that answers, and
// names the files of its own build.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const OURS = `snake ${worker.registration.scope} `;
const CACHE = `${OURS}BUILD`;
const FILES = ["index.html", "start.js?BUILD", "snake.js?BUILD", "snake_bg.wasm?BUILD", "manifest.json", "icon-192.png"];
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(OURS) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const path = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  if (path !== new URL(worker.registration.scope).pathname) return (await cache.match(request)) ?? fetch(request);
  const options = { cache: /** @type {const} */ ("no-cache"), signal: AbortSignal.timeout(PATIENCE_MS) };
  const page = await fetch(new Request(request, options)).catch(() => Response.error());
  return page.ok || page.type === "opaqueredirect" ? page : ((await cache.match("index.html")) ?? page);
}

worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
