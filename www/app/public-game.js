// The `Game` that programs get: the engine's, with its phrases in English, whatever language a page is in.
import { Game as EngineGame } from "./engine.js";
import { english } from "./english.js";

/** A copy of plain data, with each phrase worded. @template T @param {T} value @returns {T} */
export function worded(value) {
  /** @type {any} */
  const copy = typeof value === "string" ? english.told(value) : Array.isArray(value) ? value.map(worded) : value;
  if (copy?.constructor !== Object) return copy;
  return /** @type {T} */ (Object.fromEntries(Object.entries(copy).map(([name, part]) => [name, worded(part)])));
}

/** @param {unknown} error */
const wordedError = (error) => Object.assign(Object(error), { message: worded(Object(error).message) });

/** The same method, with its answer and its errors worded. @template {(...values: any[]) => any} M @param {M} method */
export function inEnglish(method) {
  return /** @type {M} */ (
    /** @this {unknown} */
    function (...values) {
      try {
        return worded(method.apply(this, values));
      } catch (error) {
        throw wordedError(error);
      }
    }
  );
}

export class Game extends EngineGame {
  /** @param {import("./engine.js").Options} [options] */
  constructor(options) {
    try {
      super(options);
    } catch (error) {
      throw wordedError(error);
    }
  }

  /** @param {string} code @returns {Game} */
  static load(code) {
    return Object.setPrototypeOf(inEnglish(EngineGame.load)(code), Game.prototype);
  }
}

for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(EngineGame.prototype)))
  if (name !== "constructor") Reflect.set(Game.prototype, name, inEnglish(value));
