// The coach's half of the wasm, which the front page fetches when it is first needed. Other pages have the whole.
import { fetchEngine } from "../../common/www/loading.js";
import { Coaching, Game, initSync, Session } from "../../pkg/find_your_dogs.js";
import { COACH_METHODS } from "./coach-methods.js";

/** Set by `xtask/split.js`. */
const address = /** @type {ImportMeta & { coachEngine?: string }} */ (import.meta).coachEngine;
let isHere = !address;
/** @type {Promise<unknown> | undefined} */
let arriving;

/** The half that is running already. */
const imports = () => ({ primary: { ...initSync({ module: new Uint8Array() }) } });

/** A fetch that failed may be tried again. */
export async function fetchCoach() {
  if (isHere) return;
  arriving ??= WebAssembly.instantiateStreaming(
    /** @type {Promise<Response>} */ (fetchEngine(String(address))),
    imports(),
  ).finally(() => {
    arriving = undefined;
  });
  await arriving;
  isHere = true;
}

/** For a host's script that asks before it has come. The handle has always answered at once, so this has to block. */
function fetchCoachNow() {
  const request = new XMLHttpRequest();
  request.open("GET", String(address), false);
  // A request that blocks can give only text, and this encoding keeps each byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  const bytes = Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
  new WebAssembly.Instance(new WebAssembly.Module(bytes), imports());
  isHere = true;
}

/** @param {Record<string, any>} methods @param {string[]} names */
function guard(methods, names) {
  for (const name of names) {
    const method = methods[name];
    methods[name] = function (/** @type {unknown[]} */ ...values) {
      if (!isHere) fetchCoachNow();
      return method.apply(this, values);
    };
  }
}

if (address) {
  guard(Game.prototype, COACH_METHODS.Game);
  guard(Coaching.prototype, COACH_METHODS.Coaching);
  guard(Session.prototype, COACH_METHODS.Session);
  Game.prototype.constructor = new Proxy(Game, {
    construct(_, [options]) {
      if (!isHere) fetchCoachNow();
      return new Game(options);
    },
  });
}
