// What every language's worker does: it is handed its files, and then runs one bot after another.
import { messageOf } from "../../../common/www/errors.js";
import init from "../../../pkg/referee.js";
import { Table } from "./table.js";

/**
 * How a bot's program ended.
 * @typedef {object} Exit
 * @property {number} status
 * @property {{ text: string, line?: number, trace: string }} [error] What it raised, or where it was interrupted.
 * @property {boolean} [isSpent] Whether the interpreter should not be used again.
 */
/** @typedef {{ source: string, deal: string, games: number }} Job */
/** @typedef {import("./table.js").Standing & { exit: Exit }} Result */
/** @typedef {{ ready?: true, broken?: string, standing?: import("./table.js").Standing, result?: Result }} Message */

/** In bytes. Past this, a bot gets an error, long before the browser would give up on the page. */
export const MOST_MEMORY = 512 * 2 ** 20;

/** @param {Message} message */
const tell = (message) => postMessage(message);

/** @param {(files: Record<string, Blob>) => Promise<(source: string, table: Table) => Exit>} start */
export function serve(start) {
  self.onmessage = async ({ data: files }) => {
    try {
      await init({ module_or_path: await files.referee.arrayBuffer() });
      limitMemory();
      const run = await start(files);
      self.onmessage = (/** @type {MessageEvent<Job>} */ { data: job }) => {
        const table = new Table(job, (standing) => tell({ standing }));
        const exit = guarded(() => run(job.source, table));
        tell({ result: { ...table.close(exit.status), exit } });
      };
      tell({ ready: true });
    } catch (error) {
      tell({ broken: messageOf(error) });
    }
  };
}

/** A bot can bring its whole interpreter down, as by recursing too deeply inside it. @param {() => Exit} run @returns {Exit} */
function guarded(run) {
  try {
    return run();
  } catch (error) {
    return { status: 1, error: { text: messageOf(error), trace: "" }, isSpent: true };
  }
}

/** Both interpreters take a refusal to grow as being out of memory. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}
