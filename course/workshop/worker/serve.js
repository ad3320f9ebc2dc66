// What every language's worker does: it is handed its files, and then runs one bot. No run can leave anything for the next.
import { messageOf } from "../../../common/www/errors.js";
import init, { Referee } from "../../../pkg/referee.js";
import { Table } from "./table.js";

/**
 * How a bot's program ended.
 * @typedef {object} Exit
 * @property {number} status
 * @property {{ text: string, line?: number, trace: string }} [error] What it raised, or where it was interrupted.
 */
/** @typedef {{ source: string, deal: string, games: number }} Job */
/** @typedef {import("./table.js").Standing & { exit: Exit }} Result */
/** @typedef {{ ready?: true, broken?: string, standing?: import("./table.js").Standing, result?: Result }} Message */

/** It is kept here, since a confined worker no longer has it. @type {(message: Message) => void} */
const tell = postMessage.bind(self);
/** @type {(message: any) => void} */
let deliver;
self.onmessage = ({ data }) => deliver(data);
/** @returns {Promise<any>} */
const nextMessage = () => new Promise((resolve) => (deliver = resolve));

/** @param {(files: Record<string, Blob>, mostBytes: number) => Promise<(source: string, table: Table) => Exit>} start */
export async function serve(start) {
  try {
    /** @type {Record<string, Blob>} */
    const files = await nextMessage();
    await init({ module_or_path: await files.referee.arrayBuffer() });
    const run = await start(files, Referee.mostMegabytes() * 2 ** 20);
    tell({ ready: true });
    /** @type {Job} */
    const job = await nextMessage();
    /** The page then ends this worker. @type {(exit?: Exit) => void} */
    const finish = (exit = { status: 0 }) => tell({ result: { ...table.close(exit.status), exit } });
    const table = new Table(job, (standing) => tell({ standing }), finish);
    finish(guarded(() => run(job.source, table)));
  } catch (error) {
    tell({ broken: messageOf(error) });
  }
}

/** A bot can bring its whole interpreter down, as by recursing too deeply inside it. @param {() => Exit} run @returns {Exit} */
function guarded(run) {
  try {
    return run();
  } catch (error) {
    return { status: 1, error: { text: messageOf(error), trace: "" } };
  }
}
