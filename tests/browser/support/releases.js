// Other builds of the site than the one in dist.
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { siteFiles } from "../../../xtask/static-host.js";
import { test } from "../support.js";

/** The site as plain `trunk build` leaves it, which `cargo xtask check` does. */
export const plainModules = (under) => siteFiles("target/plain", under);

/** Puts a new release in `files`: each source is changed, and goes through the real bundler. */
export function release(files, change) {
  const checkout = test.info().outputPath("checkout");
  const folders = ["www", "course", "common/www", "games", "text", "pkg", "xtask", "npm", "docs", "examples"];
  const sources = folders.flatMap((folder) => [...siteFiles(folder, `/${folder}/`)]);
  const staged = [...files].filter(([path]) => /\.wasm$/.test(path));
  for (const [path, file] of [...sources, ...staged.map(([path, file]) => [`/site${path}`, file])]) {
    mkdirSync(dirname(checkout + path), { recursive: true });
    writeFileSync(checkout + path, change(file.toString("latin1")), "latin1");
  }
  for (const name of ["node_modules", "LICENSE", "Cargo.toml", "package.json"])
    symlinkSync(resolve(name), `${checkout}/${name}`);
  const env = { ...process.env, TRUNK_STAGING_DIR: `${checkout}/site` };
  execFileSync(process.execPath, ["xtask/bundle.js"], { cwd: checkout, env });
  files.clear();
  for (const [path, file] of siteFiles(`${checkout}/site`)) files.set(path, file);
}

/** Stored data, with each activity's record put back from its migrated form into the first. */
export const asReleased = (stored) => JSON.parse(JSON.stringify(stored).replace(/fyda2:\d+::/g, "fyda1:"));
