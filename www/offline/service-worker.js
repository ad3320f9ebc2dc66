/// <reference lib="webworker" />
// Keeps the site for when there is no network. A page comes from the host if all of its files can be had too, and is
// otherwise the last copy that was whole. Requests for anything but the site's own pages and files are left alone.
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";
import {
  addressOf,
  cacheName,
  deleteOldFiles,
  isFile,
  isRightContent,
  kept,
  keptRelease,
  PAGES,
  pageAt,
  releaseOf,
} from "./releases.js";

/** A visit to any page keeps these too. */
const MAIN_PAGES = ["index.html", "learn.html"];
/** How long a player waits for the host to answer, and for a whole new release, before the kept copy opens. */
const SECONDS = { answer: 3, release: 12 };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const matchOptions = { ignoreVary: true };

const files = new CacheFirst({
  cacheName,
  matchOptions,
  // The browser's own cache may hold what a half-uploaded host gave.
  fetchOptions: { cache: "no-cache" },
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) =>
        (await isRightContent(request.url, response)) ? response : null,
    },
  ],
});

const pages = new NetworkFirst({
  cacheName,
  matchOptions,
  networkTimeoutSeconds: SECONDS.release,
  plugins: [
    {
      cacheKeyWillBeUsed: async ({ request }) => addressOf(String(pageAt(request.url))),
      async requestWillFetch({ request: { url, redirect }, event }) {
        const signal = event.type === "fetch" ? AbortSignal.timeout(SECONDS.answer * 1000) : null;
        return new Request(url, { cache: "no-cache", redirect, signal });
      },
      fetchDidSucceed: ({ request, response, event }) => whole(String(pageAt(request.url)), response, event),
      // A copy, because a browser won't open a response that came by a redirect.
      cacheWillUpdate: async ({ response }) =>
        (await releaseOf(response)) ? new Response(response.body, response) : null,
    },
  ],
});

/** Returns the page once its files are kept, or throws. What is no page of ours, such as a login form, passes through. @param {string} page @param {Response} response @param {ExtendableEvent} event */
async function whole(page, response, event) {
  const [release, text] = [await releaseOf(response), await response.clone().text()];
  const isCutShort = release ? !text.includes("</html>") : response.ok && !text;
  if (isCutShort || response.status === 404 || response.status >= 500) throw new Error(`${page} is not whole`);
  if (!release) return response;
  await keepFile(release, event);
  const needed = (await keptRelease(release))?.pages[page] ?? [];
  await Promise.all(needed.map((path) => keepFile(path, event)));
  return response;
}

/** @param {string} path @param {ExtendableEvent} event */
async function keepFile(path, event) {
  if (await kept(path)) return;
  await Promise.all(files.handleAll({ request: addressOf(path), event }));
  if (!(await kept(path))) throw new Error(`${path} is missing, or from another release`);
}

/** Keeps the page that is open, and brings the others up to its release. @param {string} open @param {ExtendableMessageEvent} event */
async function keepSite(open, event) {
  const keep = (/** @type {string} */ page) => Promise.allSettled(pages.handleAll({ request: addressOf(page), event }));
  await keep(open);
  const release = await releaseOf(await kept(open));
  for (const page of PAGES) {
    const copy = await kept(page);
    if (copy ? (await releaseOf(copy)) !== release : MAIN_PAGES.includes(page)) await keep(page);
  }
  // Another tab may be playing an older release.
  if ((await worker.clients.matchAll()).length <= 1) await deleteOldFiles(event.data);
}

registerRoute(({ url }) => isFile(url.href), files);
registerRoute(
  ({ url, request }) => request.mode === "navigate" && pageAt(url.href),
  // With no copy to fall back on, there is nothing to wait for.
  async (options) => ((await kept(String(pageAt(options.url.href)))) ? pages.handle(options) : fetch(options.request)),
);
worker.addEventListener("message", (event) => {
  const page = pageAt(/** @type {Client} */ (event.source).url);
  if (page) event.waitUntil(keepSite(page, event));
});
// It serves any release, so a new one can take over at once.
worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
