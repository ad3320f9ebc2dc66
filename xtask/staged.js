// Reads the files that Trunk has staged as a release needs them: bundled, minified and stamped.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transformSync } from "esbuild";

export const site = String(process.env.TRUNK_STAGING_DIR);
const WASM = "find_your_dogs_bg.wasm";
export const EXTRAS = "extras.js";
/** The oldest browsers with container queries, color-mix and adopted style sheets. */
const target = ["chrome111", "firefox113", "safari16.4"];

/** @param {string} name */
export const read = (name) => readFileSync(join(site, name), "utf8");

/** A new release gets new addresses, so that no cache can mix it with an old one. @param {string} name */
export function stamped(name, folder = "") {
  return `${name}?v=${createHash("sha256")
    .update(readFileSync(join(site, folder, name)))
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

/**
 * @param {boolean} alone Whether the bundle must do without other files. @param {string} folder Where it will lie.
 * @returns {import("esbuild").Plugin}
 */
const inlineAndStamp = (alone, folder) => ({
  name: "inline-and-stamp",
  setup(bundler) {
    bundler.onResolve({ filter: /\.js$/ }, ({ kind, path }) =>
      kind === "dynamic-import" && basename(path) === EXTRAS && !alone
        ? { path: stamped(path), external: true }
        : undefined,
    );
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      if (alone && basename(path) === "wasm.js") {
        const bytes = `atob("${readFileSync(join(site, WASM), "base64")}")`;
        return { contents: `export const fetchWasm = () => Uint8Array.from(${bytes}, (byte) => byte.charCodeAt(0));` };
      }
      const contents = readFileSync(path, "utf8")
        .replace(/fetchText\("(.+?)"\)/g, (_, name) => JSON.stringify(minified(name)))
        .replace(/new URL\(["']([\w-]+\.(?:wasm|html))["']/g, (_, name) => `new URL("${stamped(name, folder)}"`);
      return { contents };
    });
  },
});

/** @param {string} name */
export async function bundled(name, alone = false, folder = "") {
  const { outputFiles } = await build({
    entryPoints: [join(site, folder, name)],
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    target,
    nodePaths: ["node_modules"],
    plugins: [inlineAndStamp(alone, folder)],
  });
  return outputFiles[0].text;
}

/** @param {string} name */
export function markup(name, folder = "") {
  return read(join(folder, name))
    .replace(/<link data-trunk.*?>/gs, "")
    .replace(/^\s+/gm, "")
    .replace(/(?<=href=")\w+\.wasm/, (wasm) => stamped(wasm, folder))
    .replace(/<link rel="icon".*?>/, String(/<link rel="icon".*?>/.exec(read("index.html"))));
}
