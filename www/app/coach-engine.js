// The coach's half of the wasm and its reasons, which the front page fetches when they are first needed. Other pages have the whole.
import { fetchEngine } from "../../common/www/loading.js";
import { Coaching, Game, initSync, Session } from "../../pkg/find_your_dogs.js";
import { COACH_METHODS } from "./coach-methods.js";
import { learn } from "./english.js";

/** Set by `xtask/split.js`. */
const address = /** @type {ImportMeta & { coachEngine?: string }} */ (import.meta).coachEngine ?? "";
const reasons = address.replace(".wasm", ".json");
let isHere = !address;
/** @type {Promise<unknown> | undefined} */
let arriving;

/** The half that is running already. */
const imports = () => ({ primary: { ...initSync({ module: new Uint8Array() }) } });
/** @param {string} file */
const fetched = (file) => /** @type {Promise<Response>} */ (fetchEngine(file));

/** A fetch that failed may be tried again. */
export async function fetchCoach() {
  if (isHere) return;
  arriving ??= Promise.all([
    WebAssembly.instantiateStreaming(fetched(address), imports()),
    fetched(reasons).then(async (response) => learn(await response.json())),
  ]).finally(() => {
    arriving = undefined;
  });
  await arriving;
  isHere = true;
}

/** For a host's script that asks before it has come. The handle has always answered at once, so this has to block. */
export function needCoach() {
  if (isHere) return;
  learn(JSON.parse(new TextDecoder().decode(fetchedNow(reasons))));
  new WebAssembly.Instance(new WebAssembly.Module(fetchedNow(address)), imports());
  isHere = true;
}

/** @param {string} file */
function fetchedNow(file) {
  const request = new XMLHttpRequest();
  request.open("GET", file, false);
  // A request that blocks can give only text, and this encoding keeps each byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  return Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
}

/** @param {Record<string, any>} methods @param {string[]} names */
function guard(methods, names) {
  for (const name of names) {
    const method = methods[name];
    methods[name] = function (/** @type {unknown[]} */ ...values) {
      needCoach();
      return method.apply(this, values);
    };
  }
}

if (address) {
  guard(Game.prototype, COACH_METHODS.Game);
  guard(Coaching.prototype, COACH_METHODS.Coaching);
  guard(Session.prototype, COACH_METHODS.Session);
}
