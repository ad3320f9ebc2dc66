// Runs a JavaScript bot in QuickJS. In the browser's own engine, a bot that filled the memory would close the page.
import "./dispose.js";
import { EvalFlags, JSException, QuickJS } from "quickjs-wasi";
import { serve } from "./serve.js";

/** @import { JSValueHandle } from "quickjs-wasi" */
/** @import { Exit } from "./serve.js" */
/** @import { Table } from "./table.js" */

const FILE = "bot.js";
/** In bytes. Deeper, and the browser's own stack would run out first. */
const MOST_STACK = 128 * 1024;

class Run {
  /** @type {Exit | undefined} */
  exit;
  /** The reason of each rejected promise that nobody has caught yet, by the promise. @type {Map<number, JSValueHandle>} */
  #rejections = new Map();
  #table;
  #vm;
  #host;

  /** @param {QuickJS} vm @param {Table} table @param {string} standIn The source of the stand-in for Node. */
  constructor(vm, table, standIn) {
    this.#vm = vm;
    this.#table = table;
    const encoder = new TextEncoder();
    /** @type {import("../node/host.js").Host} */
    const host = {
      write: (text) => this.exit ?? table.write(encoder.encode(text)),
      print: (text) => this.exit ?? table.print(text),
      canRead: () => table.canRead,
      read: () => table.read(),
      tookLine: () => table.tookLine(),
      skip: (ms) => table.skip(ms),
      exit: (status) => (this.exit ??= { status: Number(status) }),
    };
    this.#host = vm.newObject();
    for (const [name, call] of Object.entries(host)) {
      const wrapped = vm.newFunction(name, (value) =>
        vm.hostToHandle(Reflect.apply(call, host, [value && vm.dump(value)])),
      );
      this.#host.setProp(name, wrapped);
    }
    vm.global.setProp("host", this.#host);
    vm.evalCode(standIn, "node.js");
  }

  get mustStop() {
    return Boolean(this.exit) || this.#table.mustStop();
  }

  /** @param {string} source */
  play(source) {
    this.#settle(() => this.#start(source.replace(/^#!/, "//")));
    let isBusy = true;
    while (isBusy && !this.mustStop) {
      this.#settle(() => {
        isBusy = Boolean(this.#ask("step"));
      });
    }
    return this.exit ?? { status: 0 };
  }

  /** @param {string} name */
  sourceOf(name) {
    return String(this.#ask("sourceOf", this.#vm.newString(name)));
  }

  /** @param {JSValueHandle} promise @param {JSValueHandle} reason @param {boolean} isCaught */
  noteRejection(promise, reason, isCaught) {
    if (isCaught) this.#rejections.delete(promise.identity);
    else this.#rejections.set(promise.identity, reason.dup());
  }

  /** As Node does: a file is an ES module only if it can't be anything else. @param {string} source */
  #start(source) {
    let script;
    try {
      script = this.#vm.evalCode(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, FILE);
    } catch {
      return this.#vm.evalCode(`import.meta.url = "file:///${FILE}";${source}`, FILE, EvalFlags.TYPE_MODULE);
    }
    return this.#ask("runScript", script);
  }

  /** Runs the bot, and then whatever its promises have left to do. @param {() => unknown} run */
  #settle(run) {
    try {
      run();
      this.#vm.executePendingJobs();
    } catch (error) {
      if (!(error instanceof JSException)) throw error;
      this.#raise(error.handle);
    }
    for (const reason of this.#rejections.values()) this.#raise(reason);
    this.#rejections.clear();
  }

  /** @param {JSValueHandle} thrown */
  #raise(thrown) {
    const error = explained(this.#vm.dump(thrown));
    if (this.mustStop || error.text.startsWith("InternalError") || !this.#ask("catches", thrown))
      this.exit ??= { status: 1, error };
  }

  /** @param {string} name @param {JSValueHandle[]} values */
  #ask(name, ...values) {
    const answer = this.#host.getProp(name).consume((call) => this.#vm.callFunction(call, this.#host, ...values));
    return answer.consume((answer) => this.#vm.dump(answer));
  }
}

/** @param {unknown} thrown */
function explained(thrown) {
  const { name, message, stack = "" } = Object(thrown);
  const text = message ? `${name}: ${message}` : `Uncaught ${thrown}`;
  const frames = String(stack)
    .split("\n")
    .filter((frame) => frame.includes(FILE))
    .slice(0, 10);
  const line = Number(/bot\.js:(\d+)/.exec(frames[0])?.[1]) || undefined;
  return { text: text.slice(0, 300), line, trace: [text.slice(0, 4000), ...frames].join("\n") };
}

serve(async (files, mostBytes) => {
  /** @type {Run | undefined} */
  let run;
  /** @param {string} name @param {Blob} file */
  const extension = async (name, file) => ({ name, wasm: await file.arrayBuffer() });
  const vm = await QuickJS.create({
    wasm: await files.interpreter.arrayBuffer(),
    extensions: [await extension("encoding", files.encoding), await extension("structured-clone", files.cloning)],
    memoryLimit: mostBytes,
    maxStackSize: MOST_STACK,
    interruptHandler: () => Boolean(run?.mustStop),
    onUnhandledRejection: (...details) => run?.noteRejection(...details),
    moduleLoader: { load: (name) => String(run?.sourceOf(name)) },
  });
  const standIn = await files.prelude.text();
  return (source, table) => {
    run = new Run(vm, table, standIn);
    return run.play(source);
  };
});
