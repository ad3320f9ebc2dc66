// Builds a second release with the real bundler, from a copy of the sources in which the words and the engine differ.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { siteFiles } from "../../../xtask/static-host.js";

const SOURCES = "www course common/www games text pkg xtask docs examples npm LICENSE Cargo.toml package.json";
/** Each release's headline, in English and in Spanish. */
export const HEADLINES = { first: ["Two terriers", "Dos terriers"], next: ["Three terriers", "Tres terriers"] };
export const SITE_ADDRESS = "https://example.org/dogs";

export function buildNextRelease(folder) {
  rmSync(folder, { recursive: true, force: true });
  for (const source of SOURCES.split(" ")) cpSync(source, join(folder, source), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  for (const [index, words] of ["text/en.json", "pkg/languages/es.js"].entries())
    writeFileSync(
      join(folder, words),
      readFileSync(words, "utf8").replace(HEADLINES.first[index], HEADLINES.next[index]),
    );
  // An empty section called "b".
  appendFileSync(join(folder, "pkg/find_your_dogs_bg.wasm"), Buffer.from([0, 2, 1, 98]));
  const site = resolve(folder, "site");
  for (const name of ["find_your_dogs", "submissions", ...readdirSync("games").map((game) => `${game}/${game}`)])
    cpSync(join(folder, "pkg", `${name.split("/").at(-1)}_bg.wasm`), join(site, `${name}_bg.wasm`));
  const env = { ...process.env, TRUNK_STAGING_DIR: site, FOR_HOSTING: "1", SITE_ADDRESS };
  execFileSync(process.execPath, ["xtask/bundle.js"], { cwd: folder, env });
  return siteFiles(site);
}
