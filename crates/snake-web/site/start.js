// The build's name is in each address, so that no cache can mix the files of two builds.
const build = new URL(import.meta.url).search;
const status = /** @type {HTMLElement} */ (document.getElementById("status"));

try {
  const { default: run } = await import(`./snake.js${build}`);
  await run({ module_or_path: `snake_bg.wasm${build}` });
  status.remove();
} catch (error) {
  status.textContent = `Snake cannot start: ${error}`;
}

try {
  await navigator.serviceWorker.register("offline.js");
} catch (error) {
  console.warn(`Snake will not play offline: ${error}`);
}
