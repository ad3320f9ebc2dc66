// What the service worker knows of the site's pages and releases, and the cache that holds them.
// Each page names its release, which is a list that `xtask/offline.js` writes.
import { hashOf } from "../../common/www/hash.js";

/**
 * @typedef {object} Release
 * @property {Record<string, string[]>} pages The files that each needs. All addresses are from the site's folder.
 * @property {Record<string, string>} hashes The SHA-256 of each file, in hexadecimal.
 */

/** Set by `xtask/offline.js`. */
export const PAGES = /** @type {ImportMeta & { pages: string[] }} */ (import.meta).pages;
const FOLDER = new URL(".", location.href).href;
const RELEASE = /parts\/release-\w+\.json/;

/** Each copy of the site has its own. */
export const cacheName = `find-your-dogs:${FOLDER}`;

/** @param {string} path */
export const addressOf = (path) => FOLDER + path;
/** @param {string} address */
const pathOf = (address) => (address.startsWith(FOLDER) ? address.slice(FOLDER.length) : undefined);
/** @param {string} path */
export const kept = (path) => caches.match(addressOf(path), { cacheName, ignoreVary: true });

/** Some hosts drop `.html` from an address. @param {string} address */
export function pageAt(address) {
  const path = pathOf(address.replace(/[?#].*/, ""));
  return PAGES.find((page) => path === page || path === page.replace(/(index)?\.html$/, ""));
}

/** Whether it may be a file of any release. The address of one changes with its content. @param {string} address */
export function isFile(address) {
  const path = pathOf(address) ?? "";
  return /^(\w+\/)?parts\//.test(path) || /^(\w+\/)?\w+\.\w+\?v=\w+$/.test(path);
}

/** The path of the release that a page names. @param {Response} [page] */
export const releaseOf = async (page) => RELEASE.exec((await page?.clone().text()) ?? "")?.[0];

/** Whether this is the right content for its address, and not what a half-uploaded host gives. @param {string} address @param {Response} response */
export async function isRightContent(address, response) {
  const path = String(pathOf(address));
  const hash = await hashOf(await response.clone().arrayBuffer());
  if (RELEASE.test(path)) return path.includes(`-${hash.slice(0, 10)}.`);
  const releases = await Promise.all((await keptPaths()).filter((one) => RELEASE.test(one)).map(keptRelease));
  return releases.some((release) => release?.hashes[path] === hash);
}

/** @param {string} path @returns {Promise<Release | undefined>} */
export const keptRelease = async (path) => (await kept(path))?.json();

/** Deletes the files of every release that no kept page names. @param {string} inUse A release to spare. */
export async function deleteOldFiles(inUse) {
  const releases = [inUse, ...(await Promise.all(PAGES.map((page) => kept(page).then(releaseOf))))].flatMap(
    (path) => path ?? [],
  );
  const lists = await Promise.all([...new Set(releases)].map(keptRelease));
  const wanted = new Set([...PAGES, ...releases, ...lists.flatMap((list) => Object.keys(list?.hashes ?? {}))]);
  const cache = await caches.open(cacheName);
  for (const path of await keptPaths())
    if (!wanted.has(path)) await cache.delete(addressOf(path), { ignoreVary: true });
}

async function keptPaths() {
  const requests = await (await caches.open(cacheName)).keys();
  return requests.map(({ url }) => String(pathOf(url)));
}
