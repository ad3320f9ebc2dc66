// Runs JavaScript bots in QuickJS. In the browser's own engine, a bot that filled the memory would close the page.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { parser } from "@lezer/javascript";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { serve } from "./serve.js";

/** @import { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core" */
/** @import { Table } from "./table.js" */

const FILE = "bot.js";
/** In bytes. Deeper, and the browser's own stack would run out first. */
const MOST_STACK = 128 * 1024;

serve(async (files) => {
  const wasmBinary = await files.interpreter.arrayBuffer();
  const prelude = await files.prelude.text();
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmBinary }));

  return (source, table) => {
    const runtime = quickJs.newRuntime({ maxStackSizeBytes: MOST_STACK });
    const context = runtime.newContext();
    runtime.setModuleLoader((name) => moduleFor(name));
    runtime.setInterruptHandler(() => table.mustStop());
    // Freeing each value would be most of this file, so the worker is replaced after every run.
    return { ...play(context, [prelude, source], table), isSpent: true };
  };
});

/** @param {QuickJSContext} context @param {string[]} sources @param {Table} table @returns {import("./serve.js").Exit} */
function play(context, [prelude, source], table) {
  const encoder = new TextEncoder();
  /** @type {{ status: number, thrown?: unknown } | undefined} */
  let exit;
  /** @type {Record<string, (value: unknown) => void>} */
  const host = {
    write: (text) => exit ?? table.write(encoder.encode(String(text))),
    print: (text) => exit ?? table.print(String(text)),
    exit: (status) => (exit ??= { status: Number(status) }),
    crash: (thrown) => (exit ??= { status: 1, thrown }),
  };
  const hostObject = context.newObject();
  for (const [name, call] of Object.entries(host))
    context.setProp(
      hostObject,
      name,
      context.newFunction(name, (value) => void call(context.dump(value))),
    );
  context.setProp(context.global, "host", hostObject);
  context.unwrapResult(context.evalCode(prelude, "prelude.js"));

  /** Runs what the bot has left to do, and returns the value. @param {{ error?: QuickJSHandle, value?: QuickJSHandle }} result */
  function settled({ error, value }) {
    const thrown = error ?? context.runtime.executePendingJobs().error;
    if (thrown) host.crash(context.dump(thrown));
    return value;
  }
  /** @param {string} name @param {QuickJSHandle[]} values */
  const ask = (name, ...values) => settled(context.callMethod(hostObject, name, values));

  const ran = settled(context.evalCode(watched(source), FILE));
  if (ran) ask("watch", ran);
  while (!exit && !table.mustStop()) {
    const wants = context.dump(ask("idle") ?? context.undefined);
    if (wants === "nothing") break;
    if (wants !== "input") continue;
    const line = table.read();
    if (line) context.newString(line).consume((text) => ask("give", text));
    else ask("end");
  }
  return { status: exit?.status ?? 0, error: exit && "thrown" in exit ? explained(exit.thrown) : undefined };
}

/** QuickJS reports no error from an async function that nobody waits for, so each call at the top level is handed to the prelude. @param {string} source */
function watched(source) {
  let marked = "";
  let done = 0;
  parser.parse(source).iterate({
    enter({ name, from, to, node }) {
      if (name !== "CallExpression" || node.parent?.name !== "ExpressionStatement")
        return !/Function|Class|Object/.test(name);
      marked += `${source.slice(done, from)}$watch(${source.slice(from, to)})`;
      done = to;
      return false;
    },
  });
  return marked + source.slice(done);
}

/** @param {unknown} thrown */
function explained(thrown) {
  const { name, message, stack = "" } = Object(thrown);
  // With no memory left, there is none for an error either, or for reading one.
  const text = message ? `${name}: ${message}` : thrown ? `Uncaught ${thrown}` : "InternalError: out of memory";
  const frames = String(stack)
    .split("\n")
    .filter((frame) => frame.includes(FILE))
    .slice(0, 10);
  const line = Number(/bot\.js:(\d+)/.exec(frames[0])?.[1]) || undefined;
  return { text: text.slice(0, 300), line, trace: [text.slice(0, 4000), ...frames].join("\n") };
}

/** The prelude's `require` knows which there are, and refuses the rest. @param {string} name */
function moduleFor(name) {
  return `const module = require(${JSON.stringify(name)});
    export default module;
    export const { createInterface, stdin, stdout, stderr, exit } = module;`;
}
