// Starts the service worker, and has it keep this page. Only `cargo xtask dist` adds this script to the pages.

/** In ms. The engine may still be arriving when the page has loaded, and should have the line to itself. */
const DELAY = 1000;

const script = new URL("../service-worker.js", import.meta.url).href;
const folder = new URL(".", script).href;
/** @param {ServiceWorkerRegistration} registration */
const newest = ({ installing, waiting, active }) => installing ?? waiting ?? active;

async function keepPage() {
  const known = await navigator.serviceWorker.getRegistration(folder);
  // A folder can have only one, and this is the host's own.
  if (known?.scope === folder && newest(known)?.scriptURL !== script) return;
  const release = document.querySelector("meta[name=release]")?.getAttribute("content");
  newest(await navigator.serviceWorker.register(script))?.postMessage(release);
}

// Where the browser refuses, or the site has no HTTPS, the page works online as it is.
if (parent === window) addEventListener("load", () => setTimeout(() => keepPage().catch(() => {}), DELAY));
