// Fetches a game's engine, and explains a start that fails.
import { loading } from "../../text/en.json";
import { readerOf } from "./catalogue.js";
import { html } from "./dom.js";
import { messageOf } from "./errors.js";
import { hashOf } from "./hash.js";

const { say: english } = readerOf(loading);

/**
 * Fetched here, so that a missing file is told apart from a browser that refuses to run it.
 * @param {string | BufferSource} wasm @param {string} importer The address of the script that imported it.
 */
export async function fetchEngine(wasm, importer) {
  if (typeof wasm !== "string") return wasm;
  const address = new URL(wasm, importer);
  const response = await fetch(address);
  const file = String(address.pathname.split("/").pop());
  if (!response.ok) throw wrongFile("failure.missing", { file, status: response.status });
  const bytes = await response.arrayBuffer();
  // A host that is being uploaded to may give another release's. Only a page with HTTPS can tell.
  const stamp = address.searchParams.get("v");
  if (stamp && isSecureContext && !(await hashOf(bytes)).startsWith(stamp)) throw wrongFile("failure.mixed", { file });
  return bytes;
}

/** It keeps its sentence, for the player's language. @param {"failure.missing" | "failure.mixed"} key @param {import("./catalogue.js").Blanks} blanks */
const wrongFile = (key, blanks) => Object.assign(new Error(english(key, blanks)), { key, blanks });

/** @param {string} game @param {unknown} error */
export function failure(game, error, say = english) {
  const { key, blanks } = Object(error);
  const cause = key ? say(key, blanks) : messageOf(error);
  // Browsers give a refusal by policy no type of its own.
  const isBlocked = typeof WebAssembly !== "object" || /unsafe-eval|CSP/.test(cause);
  const advice = isBlocked ? say("failure.blocked") : say("failure.reload", { cause });
  const notice = html("p", { role: "alert" }, html("b", {}, say("failure.title", { game })), " ", advice);
  notice.style.cssText = "max-width:32em;margin:auto;padding:1.5em";
  return notice;
}
