// The service worker, which keeps one whole build for offline play. It takes the place of the last build's
// worker only once it has checked and cached every file. `assemble` fills in the names between @ signs.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// start.js reads the caches of every release, so the form of their names must not change.
const CACHE_PREFIX = `snake ${worker.registration.scope} `;
const CACHE_NAME = `${CACHE_PREFIX}@BUILD@`;
/** How long the host has to send the page, before the cached one is shown. */
const TIMEOUT_MS = 3000;

async function cacheThisBuild() {
  const page = await fetch("index.html", { cache: "no-cache" });
  const html = await page.text();
  if (!isWholePage(html) || !html.includes("@BUILD@")) throw new Error("the host's page is not this build's");

  const cache = await caches.open(CACHE_NAME);
  // This stores all of them or none.
  await cache.addAll([
    new Request("snake.js?@BUILD@", { cache: "no-cache", integrity: "@SCRIPT_HASH@" }),
    new Request("snake_bg.wasm?@BUILD@", { cache: "no-cache", integrity: "@WASM_HASH@" }),
    new Request("manifest.json", { cache: "no-cache" }),
    new Request("icon-192.png", { cache: "no-cache" }),
  ]);
  // Many hosts redirect index.html, and a browser will not navigate to a response that was redirected.
  // A copy does not remember that it was.
  await cache.put("./", new Response(html, { headers: page.headers }));
  await worker.skipWaiting();
}

async function deleteOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME) await caches.delete(name);
  }
}

/**
 * Whether a page arrived to its end, with its script. That of earlier releases was a file of its own.
 * @param {string} html
 */
function isWholePage(html) {
  return html.includes("</html>") && !html.includes('src="start.js');
}

/** @param {Request} request */
function isForPage(request) {
  const folder = new URL(worker.registration.scope).pathname;
  const path = new URL(request.url).pathname;
  return path === folder || path === `${folder}index.html`;
}

/** @param {Request | string} request */
function findCached(request) {
  return caches.match(request, { cacheName: CACHE_NAME, ignoreVary: true });
}

/**
 * Answers with the host's page if that is whole, so that a visit finds the latest build.
 * @param {Request} request
 */
async function answerPage(request) {
  const cached = await findCached("./");
  if (!cached) return fetch(request);
  try {
    const page = await fetch(new Request(request, { cache: "no-cache", signal: AbortSignal.timeout(TIMEOUT_MS) }));
    if (page.type === "opaqueredirect") return page;
    const html = await page.text();
    return page.ok && isWholePage(html) ? new Response(html, { headers: page.headers }) : cached;
  } catch {
    return cached;
  }
}

/** @param {Request} request */
async function answerFile(request) {
  const cached = await findCached(request);
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(cacheThisBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  event.respondWith(isForPage(request) ? answerPage(request) : answerFile(request));
});
