// One language's worker, from the page's side. Each run has a new one, and stopping a bot is ending it.
import { download, KITS } from "./kits.js";

/** @import { Job, Message, Result } from "./worker/serve.js" */
/** @import { Standing } from "./worker/table.js" */
/**
 * @typedef {object} Listener
 * @property {(done: number, all: number) => void} downloading
 * @property {() => void} starting
 * @property {(standing: Standing) => void} playing
 */
/** With no exit, the run was cut short from outside. @typedef {Partial<Result> & { cut?: "stopped" | "stuck" }} Ending */

const TICK_MS = 250;
/** The worker itself interrupts a bot after 5 seconds, or 10 at first. This is for a bot that won't be interrupted. */
const PATIENCE_MS = 12_000;

export class Runner {
  #kit;
  /** @type {Promise<Record<string, Blob>> | undefined} */
  #files;
  /** @type {{ worker: Worker, isReady: Promise<unknown> } | undefined} */
  #hired;
  /** Whoever is waiting for the worker. @type {Listener | undefined} */
  #listener;

  /** @param {import("./kits.js").Language} language */
  constructor(language) {
    this.#kit = KITS[language];
  }

  /** It throws if the language can't be loaded. @param {Job} job @param {Listener} listener @param {AbortSignal} stop @returns {Promise<Ending>} */
  async run(job, listener, stop) {
    this.#listener = listener;
    /** @type {Promise<undefined>} */
    const stopped = new Promise((resolve) => stop.addEventListener("abort", () => resolve(undefined)));
    const worker = await Promise.race([this.#ready(), stopped]).finally(() => {
      this.#listener = undefined;
    });
    const ending = worker ? await playIn(worker, job, listener, stopped) : { cut: /** @type {const} */ ("stopped") };
    if (worker) {
      this.#dismiss();
      // The next is started now, while the student reads. If that fails, the next run says so.
      this.#ready().catch(() => undefined);
    }
    return ending;
  }

  async #ready() {
    try {
      this.#files ??= download(this.#kit, (done, all) => this.#listener?.downloading(done, all));
      const files = await this.#files;
      this.#hired ??= hire(this.#kit.worker, files);
      const { worker, isReady } = this.#hired;
      this.#listener?.starting();
      await isReady;
      return worker;
    } catch (error) {
      this.#files = undefined;
      this.#dismiss();
      throw error;
    }
  }

  #dismiss() {
    this.#hired?.worker.terminate();
    this.#hired = undefined;
  }
}

/** @param {string} address @param {Record<string, Blob>} files */
function hire(address, files) {
  const worker = new Worker(address, { type: "module" });
  const isReady = new Promise((resolve, reject) => {
    worker.onmessage = (/** @type {MessageEvent<Message>} */ { data }) =>
      data.ready ? resolve(0) : reject(new Error(data.broken));
    worker.onerror = ({ message }) => reject(new Error(message ?? `${address} didn't load.`));
  });
  worker.postMessage(files);
  return { worker, isReady };
}

/** @param {Worker} worker @param {Job} job @param {Listener} listener @param {Promise<unknown>} stopped */
async function playIn(worker, job, listener, stopped) {
  /** @type {Standing | undefined} */
  let standing;
  let waited = 0;
  let clock = 0;
  /** @type {Ending} */
  const ending = await new Promise((end) => {
    worker.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
      if (data.result) return end(data.result);
      standing = data.standing;
      waited = 0;
      if (standing) listener.playing(standing);
    };
    // Counting ticks, not reading a clock, spares the bot when the computer sleeps.
    clock = window.setInterval(() => {
      waited += TICK_MS;
      if (waited > PATIENCE_MS) end({ ...standing, cut: "stuck" });
    }, TICK_MS);
    stopped.then(() => end({ ...standing, cut: "stopped" }));
    worker.postMessage(job);
  });
  clearInterval(clock);
  worker.onmessage = null;
  return ending;
}
