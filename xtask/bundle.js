// Trunk's post-build step for a release: bundles and minifies the site where Trunk staged it.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transformSync } from "esbuild";
import { marked } from "marked";

const site = String(process.env.TRUNK_STAGING_DIR);
const WASM = "find_your_dogs_bg.wasm";
const EXTRAS = "extras.js";
const SINGLE_FILE = "find-your-dogs.html";
/** The oldest browsers with container queries, color-mix and adopted style sheets. */
const target = ["chrome111", "firefox113", "safari16.4"];

/** @param {string} name */
const read = (name) => readFileSync(join(site, name), "utf8");

/** A new release gets new addresses, so that no cache can mix it with an old one. @param {string} name */
function stamped(name, folder = "") {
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
async function bundled(name, alone = false, folder = "") {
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
function markup(name, folder = "") {
  return read(join(folder, name))
    .replace(/<link data-trunk.*?>/gs, "")
    .replace(/^\s+/gm, "")
    .replace(/(?<=href=")\w+\.wasm/, (wasm) => stamped(wasm, folder))
    .replace(/<link rel="icon".*?>/, String(/<link rel="icon".*?>/.exec(read("index.html"))));
}

/** @param {string} name @param {string} scripts What takes the place of its script. */
function page(name, scripts) {
  return markup(name).replace(/<script type="module" src="(page|course\/\w+).js".*?<\/script>/s, () => scripts);
}

/** Leaves a companion game with a page, a script, a style sheet and its wasm. @param {string} game */
async function bundleCompanion(game) {
  const [script, styles] = await Promise.all(["page.js", "page.css"].map((name) => bundled(name, false, game)));
  for (const name of readdirSync(join("games", game, "www"))) {
    if (name !== "index.html") rmSync(join(site, game, name), { recursive: true });
  }
  writeFileSync(join(site, game, "page.js"), script);
  writeFileSync(join(site, game, "page.css"), styles);
  const stampedPage = markup("index.html", game).replace(/(?<=")page\.(js|css)/g, (name) => stamped(name, game));
  writeFileSync(join(site, game, "index.html"), stampedPage);
}

const sources = new Set([...readdirSync("www"), "common"]);
/** @param {string} name @param {string} content */
function write(name, content) {
  writeFileSync(join(site, name), content);
  sources.delete(name);
}

/** @param {string} name */
const script = (name) => `<script type="module" src="${stamped(name)}"></script>`;
/** @param {string} code */
const inlineScript = (code) => `<script type="module">${code}</script>`;
/** @param {string} path */
const licence = (path) => `/*!\n${readFileSync(path, "utf8")}*/\n`;

await Promise.all(readdirSync("games").map(bundleCompanion));

// Each is bundled before its sources are overwritten, and written before its stamp is needed.
write(
  SINGLE_FILE,
  page("course/handout.html", inlineScript(licence("LICENSE") + (await bundled("course/handout.js", true)))),
);
write(EXTRAS, await bundled(EXTRAS));
const entries = ["page.js", "element.js", "find_your_dogs.js", "course/teach.js", "course/teach.css"];
const bundles = await Promise.all(entries.map((name) => bundled(name)));
for (const [index, name] of entries.entries()) write(basename(name), bundles[index]);
write("teach.js", `${read("teach.js")}// The zip writer is fflate.\n${licence("node_modules/fflate/LICENSE")}`);
write("teach.html", page("teach.html", script("teach.js")).replace("course/teach.css", stamped("teach.css")));

for (const lesson of ["deduction", "probability"]) {
  const text = readFileSync(`docs/lessons/${lesson}.md`, "utf8");
  const sheet = markup("course/lesson.html").replace("course/teach.css", stamped("teach.css"));
  const [title, body] = [String(/^# (.*)/.exec(text)?.[1]), marked.parse(text, { async: false })];
  write(
    `lesson-${lesson}.html`,
    sheet.replace("TITLE", title).replace("LESSON", () => body),
  );
}

// Inside the page, the script arrives while the wasm is still being asked for. Where a host's policy forbids inline
// scripts, the fallback fetches it instead.
write("fallback.js", `customElements.get("find-your-dogs")||import("./${stamped("page.js")}")`);
write("index.html", page("index.html", inlineScript(read("page.js")) + script("fallback.js")));
for (const name of sources) rmSync(join(site, name), { recursive: true });

// With these, the site's folder is also an npm package.
cpSync("npm", site, { recursive: true });
// The handle's `Symbol.dispose` would otherwise fail to compile for targets before ESNext.
write("find_your_dogs.d.ts", `/// <reference lib="esnext.disposable" />\n${read("find_your_dogs.d.ts")}`);
cpSync("LICENSE", join(site, "LICENSE"));
const version = /^version = "(.*)"/m.exec(readFileSync("Cargo.toml", "utf8"))?.[1];
write("package.json", JSON.stringify({ version, ...JSON.parse(read("package.json")) }, null, 2));
