// What the worker gives the stand-in for Node. Everything in this folder runs inside QuickJS, before the bot.

/**
 * @typedef {object} Host
 * @property {(text: string) => void} write To standard output.
 * @property {(text: string) => void} print To standard error.
 * @property {() => boolean} canRead Whether `read` would return without a fault.
 * @property {() => string | undefined} read All the input that is waiting, or nothing at its end.
 * @property {() => void} tookLine
 * @property {(ms: number) => void} skip Counts that time as spent, without waiting for it.
 * @property {(status: number) => void} exit
 */

/** @type {Host} */
export const host = Reflect.get(globalThis, "host");
Reflect.deleteProperty(globalThis, "host");

/** @param {string} name */
export function lack(name) {
  throw new Error(`The workshop has no ${name}.`);
}

/** Calling anything else of it says so, where QuickJS would only say "not a function". @param {string} name @param {object} members */
export const partOf = (name, members) =>
  new Proxy(members, {
    get: (_, key) =>
      key in members || typeof key !== "string" || key === "then"
        ? Reflect.get(members, key)
        : () => lack(`${name}.${key}`),
  });
