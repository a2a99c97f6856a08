// Starts the game. `assemble` puts this script inside index.html, so that the page needs no other file to
// find a build that is whole: the one on the host, or else the one that offline.js has cached.

/** How long the host has to send the game, if a cached build could play instead. */
const TIMEOUT_MS = 5000;

/**
 * The two files of the game. Neither works with the other file of another build.
 * @typedef {{ script: Response, wasm: Response }} Build
 */

/**
 * Fails unless the whole of the right file arrives.
 * @param {string} address
 * @param {string} integrity
 */
async function download(address, integrity) {
  try {
    return await fetch(address, { integrity, cache: "no-cache" });
  } catch (cause) {
    throw new Error(`${address} did not arrive, or is not the file that this page needs`, { cause });
  }
}

/** @returns {Promise<Build>} */
async function downloadBuild() {
  const script = download("snake.js?@BUILD@", "@SCRIPT_HASH@");
  const wasm = download("snake_bg.wasm?@BUILD@", "@WASM_HASH@");
  await Promise.all([script, wasm]);
  return { script: await script, wasm: await wasm };
}

/**
 * Finds the latest build that any release's offline.js has cached for this folder.
 * @returns {Promise<Build | null>}
 */
async function findCachedBuild() {
  const prefix = `snake ${new URL(".", location.href)} `;
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  for (const cacheName of names.reverse()) {
    const options = { cacheName, ignoreSearch: true, ignoreVary: true };
    const script = await caches.match("snake.js", options);
    const wasm = await caches.match("snake_bg.wasm", options);
    if (script && wasm) return { script, wasm };
  }
  return null;
}

/** @returns {Promise<Build>} */
async function chooseBuild() {
  // There are no caches over plain HTTP, or where storage is denied.
  const cached = await findCachedBuild().catch(() => null);
  if (!cached) return downloadBuild();
  const downloaded = downloadBuild().catch((error) => {
    console.warn(`@NAME@ plays the build that it has cached: ${error}`);
    return cached;
  });
  const timeout = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, cached));
  return Promise.race([downloaded, timeout]);
}

/** @param {Build} build */
async function run(build) {
  // Importing the script by its address would fetch it again, with no check.
  const script = new Blob([await build.script.text()], { type: "text/javascript" });
  const { default: start } = await import(URL.createObjectURL(script));
  await start({ module_or_path: await build.wasm.arrayBuffer() });
}

const status = /** @type {HTMLElement} */ (document.getElementById("status"));
try {
  await run(await chooseBuild());
  status.remove();
} catch (error) {
  status.textContent = `@NAME@ cannot start: ${error}`;
}

try {
  await navigator.serviceWorker.register("offline.js");
} catch (error) {
  console.warn(`@NAME@ will not play offline: ${error}`);
}
