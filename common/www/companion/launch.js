// Starts a companion game's page, and links it to the others.
import art from "../art.svg";
import { fill, find, html } from "../dom.js";
import { failure } from "../loading.js";
import sea from "./sea.svg";
import { addSharedParts, root } from "./shell.js";
import { restoreSound } from "./sound.js";

const GAMES = { "Find Your Dogs": "", Battleships: "battleships/", Ark: "ark/", Escape: "escape/" };

/**
 * Calls `start` once the engine has arrived, or else says what went wrong.
 * @param {string} name @param {Promise<unknown>} engine @param {string} drawings @param {() => void} start
 */
export async function launch(name, engine, drawings, start) {
  try {
    document.body.insertAdjacentHTML("beforeend", art + sea + drawings);
    await engine;
    addSharedParts();
    restoreSound(name);
    addLinks();
    root.removeAttribute("aria-busy");
    start();
  } catch (error) {
    root.replaceWith(failure(document.title, error));
  }
}

function addLinks() {
  // In a frame, these links would lead out of somebody's course.
  if (parent !== window) return find(root, ".links").remove();
  const here = new URL(".", location.href).pathname;
  const others = Object.entries(GAMES).filter(([, folder]) => !folder || !here.endsWith(`/${folder}`));
  fill(find(root, ".links"), ...others.map(([name, folder]) => html("a", { href: `../${folder}` }, name)));
}
