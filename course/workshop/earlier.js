// The versions of a bot that Starter or an opened file has replaced.
import { html } from "../../common/www/dom.js";
import { readLines, writeLines } from "../../common/www/storage.js";
import { KITS } from "./kits.js";

/** @import { Language } from "./kits.js" */
/** @typedef {{ code: string, replaced: number }} Version */

const MOST_VERSIONS = 5;

/** @param {Language} language */
const keyOf = (language) => `find-your-dogs:workshop:1:${language}:earlier`;

/** Newest first. A line that is damaged is passed over. @param {Language} language @returns {Version[]} */
function versionsOf(language) {
  const read = (/** @type {string} */ line) => {
    try {
      const { code, replaced } = JSON.parse(line);
      return typeof code === "string" ? [{ code, replaced: Number(replaced) }] : [];
    } catch {
      return [];
    }
  };
  return readLines("localStorage", keyOf(language)).flatMap(read);
}

/** Keeps `code`, as `next` takes its place. The starter needs no keeping. @param {Language} language @param {string} code @param {string} next */
export function keepVersion(language, code, next) {
  if (code === next || code === KITS[language].starter || !code.trim()) return;
  const others = versionsOf(language).filter((version) => version.code !== code && version.code !== next);
  const versions = [{ code, replaced: Date.now() }, ...others].slice(0, MOST_VERSIONS);
  writeLines(
    "localStorage",
    keyOf(language),
    versions.map((version) => JSON.stringify(version)),
  );
}

/** A row for each. @param {Language} language @param {(code: string) => void} restore */
export function versionRows(language, restore) {
  const starter = KITS[language].starter.split("\n");
  return versionsOf(language).map(({ code, replaced }) => {
    const lines = code.trimEnd().split("\n");
    const when = new Date(replaced).toLocaleString("en-AU", { dateStyle: "medium", timeStyle: "short" });
    const about = html("span", {}, `Replaced ${when}. ${lines.length} ${lines.length === 1 ? "line" : "lines"}.`);
    // Most versions begin as the starter does.
    const telling = html("code", {}, (lines.find((line) => line.trim() && !starter.includes(line)) ?? "").trim());
    const button = html("button", { type: "button", class: "quiet" }, "Restore");
    button.onclick = () => restore(code);
    return html("li", {}, html("div", {}, about, telling), button);
  });
}
