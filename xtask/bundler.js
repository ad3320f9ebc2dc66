// esbuild, set up for our sources: they import styles and markup as text, and a wasm as its address or its bytes.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { minify } from "html-minifier-terser";

/** The oldest browsers with container queries, `:has()`, color-mix and adopted style sheets. */
const target = ["chrome111", "firefox121", "safari16.4"];

const KEEPS_STATE = /[/-](engine|english|storage|words)\.js$/;

/** @param {string[]} paths */
export const hashOf = (...paths) =>
  paths
    .reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256"))
    .digest("hex")
    .slice(0, 10);
/** A new release gets new addresses, so that no cache can mix it with an old one. @param {string} path */
export const stampOf = (path) => `?v=${hashOf(path)}`;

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
    bundler.onLoad({ filter: /\.(css|html|svg)$/ }, async ({ path }) => {
      const text = readFileSync(path, "utf8");
      const small = path.endsWith(".css")
        ? (await transform(text, { loader: "css", minify: true, target })).code
        : await minified(text, { removeAttributeQuotes: true });
      return { contents: small, loader: "text" };
    });
    // Each importer gets its own view of the catalogue, and so carries only the groups that it names.
    bundler.onResolve({ filter: /\.json$/ }, ({ path, resolveDir, importer }) => ({
      path: resolve(resolveDir, path),
      suffix: `?${relative(".", importer)}`,
    }));
    bundler.onResolve({ filter: /\.wasm$/ }, ({ path, resolveDir }) => {
      const wasm = resolve(resolveDir, path);
      return { path: wasm, suffix: stampOf(wasm) };
    });
  },
};

/**
 * Bundles whatever a script loads later by itself, with its own copy of what it imports. Shared files would each cost
 * the first load a request.
 * @param {string} site @param {string} parts @param {string} engine The address of its wasm. @returns {import("esbuild").BuildOptions}
 */
export function withSeparateParts(site, parts, engine) {
  /** @type {import("esbuild").Plugin} */
  const separate = {
    name: "separate",
    setup: (bundler) =>
      bundler.onResolve({ filter: /\.js$/ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const options = { splitting: false, entryNames: `${parts}/[name]-[hash]` };
        const { metafile } = await bundleScripts([resolve(resolveDir, path)], site, parts, options);
        const copied = Object.keys(metafile.inputs).find((input) => KEEPS_STATE.test(input));
        if (copied) throw new Error(`${path} imports ${copied}, which keeps state. Reach it through the app.`);
        return { path: `./${relative(site, Object.keys(metafile.outputs)[0]).replaceAll("\\", "/")}`, external: true };
      }),
  };
  /** @type {import("esbuild").Plugin} */
  const wasm = {
    name: "wasm",
    setup: (bundler) => bundler.onLoad({ filter: /\.wasm$/ }, () => ({ contents: `./${engine}`, loader: "text" })),
  };
  return { splitting: false, plugins: [separate, wasm, assets] };
}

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
 * Writes scripts into `outdir`. What they share, or load later, goes under `parts`, named by its content.
 * @param {string[]} entryPoints @param {string} outdir @param {string} parts @param {import("esbuild").BuildOptions} more
 */
export function bundleScripts(entryPoints, outdir, parts, more = {}) {
  const names = { entryNames: "[name]", assetNames: "[name]", chunkNames: `${parts}/[name]-[hash]` };
  return build({
    entryPoints,
    outdir,
    ...names,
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
}

/** @param {string} entry @param {string} outdir */
export const bundleStyles = (entry, outdir) =>
  build({ entryPoints: [entry], outdir, bundle: true, minify: true, target });
