// Fetches a game's engine, and explains a start that fails.
import { loading } from "../../text/en.json";
import { readerOf } from "./catalogue.js";
import { html } from "./dom.js";
import { messageOf } from "./errors.js";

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
  const missing = { file, status: response.status };
  if (!response.ok) throw Object.assign(new Error(english("failure.missing", missing)), { missing });
  // It compiles as it arrives only under this media type, which some hosts don't know.
  return new Response(response.body, { headers: { "content-type": "application/wasm" } });
}

/** @param {string} game @param {unknown} error */
export function failure(game, error, say = english) {
  const { missing } = Object(error);
  const cause = missing ? say("failure.missing", missing) : messageOf(error);
  // Browsers give a refusal by policy no type of its own.
  const isBlocked = typeof WebAssembly !== "object" || /unsafe-eval|CSP/.test(cause);
  const advice = isBlocked ? say("failure.blocked") : say("failure.reload", { cause });
  const notice = html("p", { role: "alert" }, html("b", {}, say("failure.title", { game })), " ", advice);
  notice.style.cssText = "max-width:32em;margin:auto;padding:1.5em";
  return notice;
}
