// Builds the release site from the sources, in the folder where Trunk has staged the wasm.
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { readerOf } from "../common/www/catalogue.js";
import { Game, initSync } from "../pkg/find_your_dogs.js";
import { settingsBlanks } from "../www/app/blanks.js";
import { bundle, minified, PACKED, SELF_CONTAINED, selfUnpacking, stampOf } from "./bundler.js";
import { lessonPages } from "./lessons.js";
import { addOffline } from "./offline.js";
import { addPreviews } from "./previews.js";
import { buildWorkers } from "./workshop.js";

/** Each page's markup, script and any style sheet. They are bundled together, so what they share is stored once. */
const PAGES = [
  ["www/index.html", "www/page.js"],
  ["course/learn/learn.html", "course/learn/learn.js", "course/learn/learn.css"],
  ["course/teach/teach.html", "course/teach/teach.js", "course/teach/teach.css"],
  ["course/class/class.html", "course/class/class.js", "course/class/class.css"],
  ["course/workshop/workshop.html", "course/workshop/workshop.js", "course/workshop/workshop.css"],
];
/** The scripts that other people's pages use. */
const LIBRARIES = ["www/element.js", "www/find_your_dogs.js"];
const ICON = /<link rel="icon".*?>/;

// Set by `cargo xtask dist` and its flags. A development server's site has no service worker.
const { FOR_HOSTING, LESSON_ANSWERS, SITE_ADDRESS } = process.env;
const hasAnswers = Boolean(LESSON_ANSWERS);
const site = String(process.env.TRUNK_STAGING_DIR);
/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
/** @param {string} name @param {string} content */
const write = (name, content) => writeFileSync(join(site, name), content);
/** @param {string} path */
const licence = (path) => `/*!\n${read(path)}*/`;

initSync({ module: readFileSync("pkg/find_your_dogs_bg.wasm") });
const { say } = readerOf(Object.assign({}, ...Object.values(JSON.parse(read("text/en.json")))));
const classic = settingsBlanks(new Game().settings(), say);

/** A page with the site's icon, its words for when scripts are off, and a stamp on each file that it names. @param {string} source */
function finished(source, folder = "") {
  const page = read(source)
    .replace(ICON, String(ICON.exec(read("www/index.html"))))
    .replace(/data-say="([\w.-]+)">/g, (tag, key) => tag + say(key, classic))
    .replace(new RegExp(`<span data-answers="${!hasAnswers}">.*?</span>`, "g"), "")
    .replace(/<link data-trunk.*?>/gs, "");
  return minified(
    page.replace(/(?<=(?:href|src)=")\w+\.(?:js|css|wasm)/g, (name) => name + stampOf(join(site, folder, name))),
  );
}

/** Links that fetch a script's imports beside it, which saves a round trip. @param {string} script @param {import("esbuild").Metafile} built */
function preloads(script, { outputs }) {
  const imports = Object.values(outputs).find(({ entryPoint }) => entryPoint === script)?.imports ?? [];
  return imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${relative(site, path).replaceAll("\\", "/")}">`)
    .join("");
}

async function pages() {
  const entries = [...PAGES.flatMap(([, ...sources]) => sources), ...LIBRARIES, "course/lessons/lesson.css"];
  const built = await bundle(entries, site, {
    // As text, because an object would go into the part that every page loads.
    define: { "import.meta.kits": JSON.stringify(JSON.stringify(await buildWorkers(site))) },
  });
  for (const name of ["fflate", "uqr"])
    appendFileSync(join(site, "teach.js"), `// With ${name}.\n${licence(`node_modules/${name}/LICENSE`)}\n`);
  for (const [markup, script] of PAGES) {
    const page = await finished(markup);
    write(basename(markup), page.replace("</head>", `${preloads(script, built)}</head>`));
  }
  for (const staged of ["submissions.js", "submissions.d.ts", "referee.js", "referee.d.ts", "referee_bg.wasm"])
    rmSync(join(site, staged), { force: true });
}

/** Each has a folder that plays by itself. @param {string} game */
async function companion(game) {
  const sources = `games/${game}/www`;
  await bundle([`${sources}/page.js`, `${sources}/page.css`], join(site, game));
  write(`${game}/index.html`, await finished(`${sources}/index.html`, game));
}

async function singleFile() {
  await bundle(["course/handout/handout.js"], site, PACKED);
  const page = (await finished("course/handout/handout.html")).replace(
    / src="handout\.js.*?">/,
    () => `>${licence("LICENSE")}${selfUnpacking(read(join(site, "handout.js")))}`,
  );
  write("find-your-dogs.html", page);
  rmSync(join(site, "handout.js"));
}

async function lessons() {
  cpSync("examples/starter_bot.py", join(site, "starter_bot.py"));
  const frame = await finished("course/lessons/lesson.html");
  for (const [name, blanks] of Object.entries(lessonPages(hasAnswers))) {
    /** @type {Record<string, string>} */
    const all = { ...blanks, art: read("common/www/art.svg") };
    const page = frame.replace(/\{(\w+)\}/g, (_, blank) => all[blank]);
    write(name, page);
  }
}

/** With these, the site's folder is also an npm package. */
async function npmPackage() {
  // A bundler moves scripts away from the files beside them.
  await bundle(LIBRARIES, join(site, "bundler"), SELF_CONTAINED);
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

const games = readdirSync("games");
await Promise.all([pages().then(lessons), singleFile(), npmPackage(), ...games.map(companion)]);
const sitePages = [
  ...readdirSync(site).filter((name) => name.endsWith(".html") && name !== "find-your-dogs.html"),
  ...games.map((game) => `${game}/index.html`),
];
addPreviews(site, sitePages, SITE_ADDRESS);
if (FOR_HOSTING) await addOffline(site, sitePages);
