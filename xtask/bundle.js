// Trunk's post-build step for a release: bundles and minifies the site where Trunk staged it.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, transformSync } from "esbuild";

const site = String(process.env.TRUNK_STAGING_DIR);
const ENTRIES = ["page.js", "element.js", "find_your_dogs.js"];
const LOADED_LATER = ["afterwards.js"];
const WASM = "find_your_dogs_bg.wasm";
/** The oldest browsers with container queries, color-mix and adopted style sheets. */
const target = ["chrome111", "firefox113", "safari16.4"];

/** @param {string} name */
const read = (name) => readFileSync(join(site, name), "utf8");

/** A new release gets new addresses, so that no cache can mix it with an old one. @param {string} name */
function stamped(name) {
  return `${name}?v=${createHash("sha256")
    .update(readFileSync(join(site, name)))
    .digest("hex")
    .slice(0, 10)}`;
}

/** Line breaks in our markup stand only between blocks, where they mean nothing. @param {string} markup */
function squeezed(markup) {
  return markup.replace(/<!--.*?-->/gs, "").replace(/\n\s*/g, "");
}

/** @param {string} name */
function minified(name) {
  if (!name.endsWith(".css")) return squeezed(read(name));
  return transformSync(read(name), { loader: "css", minify: true, target }).code.trim();
}

/** @type {import("esbuild").Plugin} */
const inlineAndStamp = {
  name: "inline-and-stamp",
  setup(bundler) {
    bundler.onResolve({ filter: /\.js$/ }, ({ kind, path }) =>
      kind === "dynamic-import" ? { path: stamped(path), external: true } : undefined,
    );
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        .replace(/fetchText\("(.+?)"\)/g, (_, name) => JSON.stringify(minified(name)))
        .replace(/new URL\(["']find_your_dogs_bg\.wasm["']/g, `new URL("${stamped(WASM)}"`),
    }));
  },
};

/** @param {string[]} names */
function bundle(names) {
  return build({
    entryPoints: names.map((name) => join(site, name)),
    outdir: site,
    allowOverwrite: true,
    bundle: true,
    minify: true,
    format: "esm",
    target,
    plugins: [inlineAndStamp],
  });
}

// First, because their stamps go into the others.
await bundle(LOADED_LATER);
await bundle(ENTRIES);

// Inside the page, the script arrives while the wasm is still being asked for. Where a host's policy forbids inline
// scripts, the fallback fetches it instead.
writeFileSync(join(site, "fallback.js"), `customElements.get("find-your-dogs")||import("./${stamped("page.js")}")`);
const scripts = `<script type="module">${read("page.js")}</script><script type="module" src="${stamped("fallback.js")}"></script>`;
const page = read("index.html")
  .replace(/<link data-trunk.*?>/gs, "")
  .replace(/^\s+/gm, "")
  .replace(`"${WASM}"`, `"${stamped(WASM)}"`)
  .replace(/<script type="module" src="page.js".*?<\/script>/s, () => scripts);
writeFileSync(join(site, "index.html"), page);

for (const name of readdirSync("www")) {
  if (!["index.html", ...ENTRIES, ...LOADED_LATER].includes(name)) rmSync(join(site, name));
}
