// Fetches a game's files, and explains a start that fails.
import { create, html } from "./dom.js";

/** The release bundle puts the file's text in place of each call. @param {string} name From the top of the site. */
export async function fetchText(name) {
  const response = await fetch(new URL(`../../${name}`, import.meta.url));
  if (!response.ok) throw new Error(`${name} is missing`);
  return response.text();
}

/** Fetched here, so that a missing file is told apart from a browser that refuses to run it. @param {URL} address */
export async function fetchEngine(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address.pathname.split("/").pop()} is missing (HTTP ${response.status})`);
  // It compiles as it arrives only under this media type, which some hosts don't know.
  return new Response(response.body, { headers: { "content-type": "application/wasm" } });
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} title @param {unknown} error @param {string} offline Another way to play without a server. */
export function failure(title, error, offline = "") {
  let advice = `${messageOf(error)}. Reload the page. If you host it, upload the whole folder.`;
  if (typeof WebAssembly !== "object" || /unsafe-eval|CSP/.test(messageOf(error))) {
    advice = "WebAssembly is blocked here. Try another browser, or ask the site's owner to allow 'wasm-unsafe-eval'.";
  } else if (import.meta.url.startsWith("file:")) {
    advice = `Browsers won't run it as a local file. Put its folder on a web server${offline}.`;
  }
  const notice = create(html("p", { role: "alert" }, html("b", {}, `${title} can't start. `), advice));
  notice.style.cssText = "max-width:32em;margin:auto;padding:1.5em";
  return notice;
}
