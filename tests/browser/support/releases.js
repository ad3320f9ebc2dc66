// Other builds of the site than the one in dist.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { siteFiles } from "../../../xtask/static-host.js";
import { test } from "../support.js";

/** The site as Trunk leaves it when there is no bundler. */
export function plainModules(files, under) {
  const games = readdirSync("games");
  const built = ["find_your_dogs", ...games.map((game) => `${game}/${game}`)]
    .flatMap((name) => [`${name}_bg.wasm`, `${name}.js`, `${name}.d.ts`])
    .map((name) => [under + name, files.get(`/${name}`)]);
  return new Map([
    ...siteFiles("www", under),
    ...siteFiles("common/www", `${under}common/www/`),
    ...games.flatMap((game) => [...siteFiles(`games/${game}/www`, `${under}${game}/`)]),
    ...built,
  ]);
}

/** Puts a new release in `files`: each source is changed, and goes through the real bundler. */
export function release(files, change) {
  const stage = test.info().outputPath("stage");
  for (const [path, file] of plainModules(files, "/")) {
    mkdirSync(dirname(stage + path), { recursive: true });
    writeFileSync(stage + path, change(file.toString("latin1")).replace(/\?v=\w+/g, ""), "latin1");
  }
  execFileSync(process.execPath, ["xtask/bundle.js"], { env: { ...process.env, TRUNK_STAGING_DIR: stage } });
  for (const [path, file] of siteFiles(stage)) files.set(path, file);
}
