// What to do about an error: what the workshop lacks, or the mend for a mistake that fails under `mark` too.

const READ_LINES =
  "Read whole lines with `for await (const line of readline.createInterface({ input: process.stdin }))`.";
const NO_NETWORK = "A bot has no network, here or when it is marked.";

/** The first whose pattern fits the error applies. Code is in backticks. @type {Record<import("./kits.js").Language, [RegExp, string][]>} */
const ADVICE = {
  python: [
    [
      /^json.decoder.JSONDecodeError: Extra data/,
      "One piece of input may hold two lines. Read a line at a time, with `for line in sys.stdin`.",
    ],
    [
      /^ModuleNotFoundError/,
      "The workshop has only Python's standard library, less what needs a screen, a network or other processes. It has no packages, and none of your other files.",
    ],
    [
      /can't start new thread|does not support processes|module 'signal' has no/,
      "The workshop has no threads or alarms, and can't start other programs. A plain loop over sys.stdin needs none of them.",
    ],
    [
      /^NotImplementedError$/,
      "Unless you raised this yourself: the workshop's asyncio has no pipes or sockets. Read a line with `await asyncio.to_thread(sys.stdin.readline)`.",
    ],
    [/no current event loop/, "Start your coroutine with `asyncio.run(main())`."],
    [
      /^RecursionError/,
      "A function keeps calling itself. If it does end, it goes deeper than the workshop allows, so write it as a loop.",
    ],
    [
      /^PermissionError/,
      "A bot may write only in its own folder, here and when it is marked. Give the file a plain name, such as log.txt.",
    ],
    [/URLError|gaierror|unreachable|Protocol not available/, NO_NETWORK],
  ],
  javascript: [
    [
      /not a function of a Buffer/,
      `Node gives input as Buffers, not as text, and one may hold two lines. ${READ_LINES}`,
    ],
    [
      /^SyntaxError: unexpected data at the end/,
      `In Node, one piece of input may hold two lines, which is not one JSON value. ${READ_LINES}`,
    ],
    [
      /EAGAIN/,
      "Once a program has used process.stdin, Node no longer waits for input in readSync. Pass it 0, and not `process.stdin.fd`.",
    ],
    [
      /^ReferenceError: (require|module|exports|__dirname|__filename) is not/,
      "A file that has import, export or an await outside a function is an ES module. In Node it must use import throughout, and has no require or module.",
    ],
    [/^ReferenceError: (prompt|alert|window|document) is not/, `A bot runs in Node, and not in a page. ${READ_LINES}`],
    [/^ReferenceError: fetch is not/, NO_NETWORK],
    [
      /The workshop has no|Could not find export|^ReferenceError: (Intl|URL|crypto|AbortController|WebAssembly) is not/,
      "The workshop has only the part of Node that a bot needs: console, process, timers, readline, events, Buffer, and fs for the standard streams. It has no files and no packages.",
    ],
    [
      /call stack size|stack overflow/,
      "A function keeps calling itself. If it does end, it goes deeper than the workshop allows, so write it as a loop.",
    ],
  ],
};

/** @param {string} error @param {import("./kits.js").Language} language */
export const adviceOn = (error, language) => ADVICE[language].find(([pattern]) => pattern.test(error))?.[1];

/** For a bot that waits for ever. @param {import("../../pkg/referee.js").Fault} fault @param {import("./kits.js").Language} language */
export function adviceOnWaiting({ hunt, turn }, language) {
  if (hunt === 1 && turn === 1)
    return "The input ends only after the last hunt, so a bot can't read it all before it answers.";
  if (language === "javascript" && hunt === 2 && turn === 1)
    return `In Node, question() and once() miss a line that comes with another. ${READ_LINES}`;
  return undefined;
}
