// esbuild, set up for our sources: they import styles and markup as text, and a wasm as its address or its bytes.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { minify } from "html-minifier-terser";

/** The oldest browsers with container queries, `:has()`, color-mix and adopted style sheets. */
const target = ["chrome111", "firefox121", "safari16.4"];

/** The groups of the catalogue that the terminal, the referee and the class's marking word for themselves. */
const ONLY_FOR_RUST = ["terminal", "marking"];

/** A new release gets new addresses, so that no cache can mix it with an old one. @param {string} path */
export const stampOf = (path) => `?v=${createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 10)}`;

/** @param {string} markup @param {import("html-minifier-terser").Options} more */
export const minified = (markup, more = {}) =>
  minify(markup, {
    collapseWhitespace: true,
    conservativeCollapse: true,
    removeComments: true,
    minifyCSS: true,
    keepClosingSlash: true,
    caseSensitive: true,
    ...more,
  });

/** @type {import("esbuild").Plugin} */
const assets = {
  name: "assets",
  setup(bundler) {
    // A page's own style sheet is an entry point, and stays a style sheet.
    bundler.onResolve({ filter: /\.(css|html|svg)$/ }, ({ kind, path, resolveDir }) =>
      kind === "import-statement" ? { path: resolve(resolveDir, path), suffix: "?text" } : undefined,
    );
    bundler.onLoad({ filter: /\.(css|html|svg)$/ }, async ({ path, suffix }) => {
      if (suffix !== "?text") return undefined;
      const text = readFileSync(path, "utf8");
      const small = path.endsWith(".css")
        ? (await transform(text, { loader: "css", minify: true, target })).code
        : await minified(text, { removeAttributeQuotes: true });
      return { contents: small, loader: "text" };
    });
    bundler.onLoad({ filter: /text.en\.json$/ }, ({ path }) => {
      const groups = Object.entries(JSON.parse(readFileSync(path, "utf8")));
      const forPages = groups.filter(([name]) => !ONLY_FOR_RUST.includes(name));
      return { contents: JSON.stringify(Object.fromEntries(forPages)), loader: "json" };
    });
    bundler.onResolve({ filter: /\.wasm$/ }, ({ path, resolveDir }) => {
      const wasm = resolve(resolveDir, path);
      return { path: wasm, suffix: stampOf(wasm) };
    });
  },
};

/** With the wasm inside, for where no file can be found by its address. @type {import("esbuild").BuildOptions} */
export const SELF_CONTAINED = { loader: { ".wasm": "binary" }, define: { "import.meta.url": "location.href" } };

/** Code for a response that holds some gzipped bytes, unpacked. @param {string} bytes Code for them. */
const unpacked = (bytes) => `new Response(new Blob([${bytes}]).stream().pipeThrough(new DecompressionStream("gzip")))`;

/** A script that unpacks this one and runs it inline, which every policy that allows the single file allows too. @param {string} script */
export function selfUnpacking(script) {
  const bytes = `Uint8Array.from(atob("${gzipSync(script, { level: 9 }).toString("base64")}"), (byte) => byte.charCodeAt(0))`;
  const properties = `{ type: "module", textContent: await ${unpacked(bytes)}.text() }`;
  return `document.head.append(Object.assign(document.createElement("script"), ${properties}))`;
}

/** @type {import("esbuild").Plugin} */
const gzippedWasm = {
  name: "gzipped-wasm",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path, suffix }) => {
      if (suffix === "?gzip") return { contents: gzipSync(readFileSync(path), { level: 9 }), loader: "binary" };
      return {
        contents: `import packed from "./${basename(path)}?gzip"; export default ${unpacked("packed")}.arrayBuffer();`,
      };
    }),
};

/** The same in one script, with the wasm gzipped, since no host compresses a file that is handed out. @type {import("esbuild").BuildOptions} */
export const PACKED = { ...SELF_CONTAINED, splitting: false, plugins: [gzippedWasm, assets] };

/**
 * Writes scripts and style sheets into `outdir`. What scripts share, or load later, goes under `parts`, named by its content.
 * @param {string[]} entryPoints @param {string} outdir @param {import("esbuild").BuildOptions} more
 */
export async function bundle(entryPoints, outdir, more = {}) {
  const { metafile } = await build({
    entryPoints,
    outdir,
    entryNames: "[name]",
    assetNames: "[name]",
    chunkNames: "parts/[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target,
    loader: { ".wasm": "file" },
    plugins: [assets],
    ...more,
    metafile: true,
  });
  return metafile;
}
