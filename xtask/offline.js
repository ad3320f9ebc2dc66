// Makes a built site installable and playable offline: a manifest, the service worker, and the list that it works from.
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { bundle, stampOf } from "./bundler.js";

const SEA = "#14586a";
const ICON_SIZES = [192, 512];
/** It is 13 MB, so it is kept only once a bot has needed it. */
const PYTHON = /python|pyodide|\.py\b/;

/** @param {Buffer | string} content */
const hashOf = (content) => createHash("sha256").update(content).digest("hex");

/** @param {string} site @param {string[]} pages */
export async function addOffline(site, pages) {
  writeManifest(site);
  const { outputs } = await bundle(["www/offline/offline.js"], site, { entryNames: "parts/[name]-[hash]" });
  const starter = `parts/${posix.basename(Object.keys(outputs)[0])}`;
  const options = {
    splitting: false,
    format: /** @type {const} */ ("iife"),
    define: { "import.meta.pages": JSON.stringify(pages) },
  };
  await bundle(["www/offline/service-worker.js"], site, options);
  appendFileSync(
    join(site, "service-worker.js"),
    `/*! With Workbox.\n${readFileSync("node_modules/workbox-core/LICENSE")}*/`,
  );

  const texts = pages.map((page) => withLinks(page, readFileSync(join(site, page), "utf8"), starter));
  const list = JSON.stringify(releaseOf(site, pages, texts));
  const release = `parts/release-${hashOf(list).slice(0, 10)}.json`;
  writeFileSync(join(site, release), list);
  for (const [index, page] of pages.entries())
    writeFileSync(
      join(site, page),
      texts[index].replace("<title>", `<meta name="release" content="${release}"><title>`),
    );
}

/** @param {string} site */
function writeManifest(site) {
  for (const size of ICON_SIZES) cpSync(`docs/pictures/icon-${size}.png`, join(site, `icon-${size}.png`));
  const icons = ICON_SIZES.flatMap((size) =>
    ["any", "maskable"].map((purpose) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  );
  const app = {
    name: "Find Your Dogs",
    short_name: "Find Dogs",
    start_url: "index.html",
    scope: "./",
    display: "standalone",
  };
  writeFileSync(
    join(site, "manifest.json"),
    JSON.stringify({ ...app, theme_color: SEA, background_color: SEA, icons }),
  );
}

/** @param {string} page @param {string} text @param {string} starter The script that starts the worker. */
function withLinks(page, text, starter) {
  const up = page.includes("/") ? "../" : "";
  const links = `<link rel="manifest" href="${up}manifest.json" crossorigin="use-credentials"><link rel="apple-touch-icon" href="${up}icon-192.png">`;
  const script = `<script type="module" src="${up}${starter}"></script>`;
  return text.replace("</head>", `${links}</head>`).replace("</body>", `${script}</body>`);
}

/**
 * A page needs the files that it names, and those that they name. No two have one name, since each name carries a hash.
 * @param {string} site @param {string[]} pages @param {string[]} texts @returns {import("../www/offline/releases.js").Release}
 */
function releaseOf(site, pages, texts) {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll("\\", "/"));
  const files = paths
    .filter((path) => statSync(join(site, path)).isFile() && !path.startsWith("bundler/"))
    .sort()
    .map((path) => {
      const address = /parts\/.*-\w{8}\.js$/.test(path) ? path : path + stampOf(join(site, path));
      return { address, name: posix.basename(address), content: readFileSync(join(site, path)) };
    });
  const named = texts.map((text) => {
    const found = new Set(files.filter(({ name }) => text.includes(name)));
    for (const { address, content } of found)
      if (/\.js\b/.test(address)) for (const file of files) if (content.includes(file.name)) found.add(file);
    return [...found];
  });
  const ahead = named.map((own) => own.map(({ address }) => address).filter((address) => !PYTHON.test(address)));
  return {
    pages: Object.fromEntries(pages.map((page, index) => [page, ahead[index]])),
    hashes: Object.fromEntries([...new Set(named.flat())].map(({ address, content }) => [address, hashOf(content)])),
  };
}
