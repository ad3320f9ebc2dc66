// Leaves a worker nothing to reach. Python can always get at its worker's JavaScript, so that is what must be harmless.
import "ses";

/** The globals that Pyodide and the referee use once they have started. None leads outside the worker. */
const KEPT = `undefined NaN Infinity isFinite isNaN parseInt parseFloat Object Function Array String Number
  Boolean Symbol BigInt Math Date JSON RegExp Reflect Proxy Promise Map Set WeakMap WeakSet Error TypeError RangeError
  SyntaxError ArrayBuffer DataView Int8Array Int16Array Int32Array Uint8Array Uint8ClampedArray Uint16Array Uint32Array
  Float32Array Float64Array BigInt64Array BigUint64Array WebAssembly TextEncoder TextDecoder`.split(/\s+/);

export function confine() {
  // Without eval there is no import(), and with frozen prototypes no way to listen in on the referee.
  lockdown({
    evalTaming: "no-eval",
    overrideTaming: "severe",
    errorTrapping: "none",
    unhandledRejectionTrapping: "none",
    reporting: "none",
  });
  const ignore = () => {};
  const globals = harden({
    ...Object.fromEntries(KEPT.map((name) => [name, Reflect.get(globalThis, name)])),
    performance: { now: performance.now.bind(performance), timeOrigin: performance.timeOrigin },
    crypto: { getRandomValues: crypto.getRandomValues.bind(crypto) },
    console: { log: ignore, warn: ignore, error: ignore },
  });
  const scope = globalThis;
  for (let owner = scope; owner !== Object.prototype; owner = Object.getPrototypeOf(owner))
    for (const name of Object.getOwnPropertyNames(owner)) if (!KEPT.includes(name)) Reflect.deleteProperty(owner, name);
  for (const [name, value] of Object.entries({ ...globals, globalThis: scope }))
    Object.defineProperty(scope, name, { value, writable: false, configurable: false });
}
