// Trunk's post-build step for a release: replaces the sources that Trunk staged with the finished site.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { marked } from "marked";
import { bundled, EXTRAS, markup, read, site, stamped } from "./staged.js";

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

/** @param {string} name */
function lessonPage(name) {
  const [heading, ...lines] = readFileSync(`docs/lessons/${name}.md`, "utf8").split("\n");
  // On the site, the game's settings can be a link.
  const text = marked
    .parse(lines.join("\n"), { async: false })
    .replace(/(?<=<code.*>)\?\S+/, '<a href="index.html$&">$&</a>');
  /** @type {Record<string, string>} */
  const blanks = { title: heading.slice(2), text, art: read("common/www/art.svg") };
  return markup("course/lesson.html")
    .replace("course/teach.css", stamped("teach.css"))
    .replace(/\{(\w+)\}/g, (_, blank) => blanks[blank]);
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
  "find-your-dogs.html",
  page("course/handout.html", inlineScript(licence("LICENSE") + (await bundled("course/handout.js", true)))),
);
write(EXTRAS, await bundled(EXTRAS));
const entries = ["page.js", "element.js", "find_your_dogs.js", "course/teach.js", "course/teach.css"];
const bundles = await Promise.all(entries.map((name) => bundled(name)));
for (const [index, name] of entries.entries()) write(basename(name), bundles[index]);
write("teach.js", `${read("teach.js")}// The zip writer is fflate.\n${licence("node_modules/fflate/LICENSE")}`);
write("teach.html", page("teach.html", script("teach.js")).replace("course/teach.css", stamped("teach.css")));

for (const lesson of ["deduction", "probability"]) write(`lesson-${lesson}.html`, lessonPage(lesson));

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
