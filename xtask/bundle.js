// Builds the release site from the sources, in the folder where Trunk has staged the front page and the wasm.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { minify } from "terser";
import { readerOf } from "../common/www/catalogue.js";
import { Game, initSync } from "../pkg/find_your_dogs.js";
import { settingsBlanks } from "../www/app/blanks.js";
import {
  bundleScripts,
  bundleStyles,
  minified,
  PACKED,
  SELF_CONTAINED,
  selfUnpacking,
  stampOf,
  withSeparateParts,
} from "./bundler.js";
import { lessonPages } from "./lessons.js";
import { numberImports, splitEngine } from "./split.js";
import { bundleWorkshop } from "./workshop.js";

const site = String(process.env.TRUNK_STAGING_DIR);
/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
/** @param {string} name @param {string} content */
const write = (name, content) => writeFileSync(join(site, name), content);
/** @param {string} path */
const licence = (path) => `/*!\n${read(path)}*/`;
const ICON = /<link rel="icon".*?>/;
const icon = String(ICON.exec(read("www/index.html")));

initSync({ module: readFileSync("pkg/find_your_dogs_bg.wasm") });
const catalogue = JSON.parse(read("text/en.json"));
const { say } = readerOf({ ...catalogue.game, ...catalogue.rules, ...catalogue.school });
const classic = settingsBlanks(new Game().settings(), say);

/** A page with the site's icon, its words for when scripts are off, and a stamp on each file that it names. @param {string} source */
function finished(source, folder = "") {
  const page = read(source)
    .replace(ICON, icon)
    .replace(/data-say="([\w.-]+)">/g, (tag, key) => tag + say(key, classic))
    .replace(/<link data-trunk.*?>/gs, "");
  return minified(
    page.replace(/(?<=(?:href|src)=")\w+\.(?:js|css|wasm)/g, (name) => name + stampOf(join(site, folder, name))),
  );
}

/** @param {string} game */
async function companion(game) {
  const [sources, folder] = [`games/${game}/www`, join(site, game)];
  await Promise.all([
    bundleScripts([`${sources}/page.js`], folder, "parts"),
    bundleStyles(`${sources}/page.css`, folder),
  ]);
  write(`${game}/index.html`, await finished(`${sources}/index.html`, game));
}

/** Its script goes inside it, and so arrives while the wasm is still being asked for. */
async function frontPage() {
  const parts = "parts/page";
  const { engine, coach } = splitEngine(site, parts);
  if (coach) write(coach.replace(".wasm", ".json"), JSON.stringify(catalogue.reasons));
  const define = { "import.meta.coachEngine": JSON.stringify(coach ?? "") };
  await bundleScripts(["www/page.js"], site, parts, { ...withSeparateParts(site, parts, engine), define });
  // Terser takes 2% off what esbuild leaves, which is worth its seconds for this script alone.
  write("page.js", String((await minify(read(join(site, "page.js")), { module: true, compress: { passes: 3 } })).code));
  numberImports(join(site, engine), join(site, "page.js"));
  // Where a host's policy forbids inline scripts, this fetches the same script instead.
  write("fallback.js", `customElements.get("find-your-dogs")||import("./page.js${stampOf(join(site, "page.js"))}")`);
  const page = (await finished(join(site, "index.html"))).replace(
    /<script type="module" src="page\.js.*?"(.*?)><\/script>/,
    (_, onerror) => {
      const fallback = `<script type="module" src="fallback.js${stampOf(join(site, "fallback.js"))}"${onerror}></script>`;
      return `<script type="module"${onerror}>${read(join(site, "page.js"))}</script>${fallback}`;
    },
  );
  write("index.html", page.replace(/(?<=rel="preload" href=")[^"]*/, engine));
}

async function singleFile() {
  await bundleScripts(["course/handout/handout.js"], site, "parts", PACKED);
  const page = (await finished("course/handout/handout.html")).replace(
    / src="handout\.js.*?">/,
    () => `>${licence("LICENSE")}${selfUnpacking(read(join(site, "handout.js")))}`,
  );
  write("find-your-dogs.html", page);
  rmSync(join(site, "handout.js"));
}

async function teachersPages() {
  await bundleScripts(["course/teach/teach.js"], site, "parts/teach");
  const credits = ["fflate", "uqr"].map((name) => `// With ${name}.\n${licence(`node_modules/${name}/LICENSE`)}`);
  write("teach.js", read(join(site, "teach.js")) + credits.join("\n"));
  await bundleStyles("course/teach/teach.css", site);
  write("teach.html", await finished("course/teach/teach.html"));
}

async function flightSchool() {
  await Promise.all([
    bundleScripts(["course/learn/learn.js"], site, "parts/learn"),
    bundleStyles("course/learn/learn.css", site),
  ]);
  write("learn.html", await finished("course/learn/learn.html"));
}

async function classPage() {
  await Promise.all([
    bundleScripts(["course/class/class.js"], site, "parts/class"),
    bundleStyles("course/class/class.css", site),
  ]);
  write("class.html", await finished("course/class/class.html"));
  for (const unbundled of ["register.js", "register.d.ts"]) rmSync(join(site, unbundled), { force: true });
}

async function workshop() {
  await bundleWorkshop(site);
  write("workshop.html", await finished("course/workshop/workshop.html"));
}

async function lessons() {
  await bundleStyles("course/lessons/lesson.css", site);
  cpSync("examples/starter_bot.py", join(site, "starter_bot.py"));
  const frame = await finished("course/lessons/lesson.html");
  for (const [name, blanks] of Object.entries(lessonPages())) {
    /** @type {Record<string, string>} */
    const all = { ...blanks, art: read("common/www/art.svg") };
    write(
      name,
      frame.replace(/\{(\w+)\}/g, (_, blank) => all[blank]),
    );
  }
}

/** With these, the site's folder is also an npm package. */
async function npmPackage() {
  const entries = ["www/element.js", "www/find_your_dogs.js"];
  await bundleScripts(entries, site, "parts/element");
  // A bundler moves scripts away from the files beside them.
  await bundleScripts(entries, join(site, "bundler"), "parts", SELF_CONTAINED);
  cpSync("npm", site, { recursive: true });
  cpSync("LICENSE", join(site, "LICENSE"));
  const declarations = read("pkg/find_your_dogs.d.ts").split(/(?<=\n)\n(?=\S)/);
  // The handle's `Symbol.dispose` would otherwise fail to compile for targets before ESNext.
  const types = [
    '/// <reference lib="esnext.disposable" />',
    ...declarations.filter((one) => !one.includes("@internal")),
  ];
  write("find_your_dogs.d.ts", types.join("\n"));
  const version = /^version = "(.*)"/m.exec(read("Cargo.toml"))?.[1];
  write("package.json", JSON.stringify({ version, ...JSON.parse(read("npm/package.json")) }, null, 2));
}

// One at a time, since several write the same wasm.
for (const step of [frontPage, singleFile, teachersPages, classPage, workshop, flightSchool, npmPackage, lessons])
  await step();
await Promise.all(readdirSync("games").map(companion));
