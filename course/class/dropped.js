// The files in a drop, with all those inside its folders.
import { isLitter } from "../../pkg/submissions.js";

/** @typedef {{ path: string, file: File }} Named */

/** @param {File} file @returns {Named} */
export const named = (file) => ({ path: file.name, file });

/** It must be called during the event, after which the browser empties the drop. @param {DataTransfer} drop @param {Promise<unknown>} started The engine. */
export async function filesIn(drop, started) {
  const items = [...drop.items].filter(({ kind }) => kind === "file");
  const tops = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  await started;
  const all = tops.map(({ entry, file }) => (entry?.isDirectory ? filesUnder(entry) : file ? [named(file)] : []));
  return (await Promise.all(all)).flat();
}

/** @param {FileSystemEntry} entry @returns {Promise<Named[]>} */
async function filesUnder(entry) {
  if (isLitter(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** A browser lists only so many at a time. @returns {Promise<FileSystemEntry[]>} */
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const entries = [];
  for (let more = await next(); more.length > 0; more = await next()) entries.push(...more);
  entries.sort((one, other) => (one.name < other.name ? -1 : 1));
  return (await Promise.all(entries.map(filesUnder))).flat();
}
