// Starts a companion game's page, and links it to the others.
import { find, html, redraw } from "../dom.js";
import { failure, fetchText } from "../loading.js";
import { addSharedParts } from "../screen.js";
import { root } from "./shell.js";

const GAMES = { "Find Your Dogs": "", Battleships: "battleships/", Ark: "ark/", Escape: "escape/" };

/**
 * Calls `start` once the engine and the drawings have arrived, or else says what went wrong.
 * @param {Promise<unknown>} engine @param {(string | Promise<string>)[]} drawings @param {() => void} start
 */
export async function launch(engine, drawings, start) {
  try {
    const shared = [fetchText("common/www/art.svg"), fetchText("common/www/companion/sea.svg")];
    const draw = async () => {
      document.body.insertAdjacentHTML("beforeend", (await Promise.all([...shared, ...drawings])).join(""));
    };
    await Promise.all([engine, draw()]);
    addSharedParts(root);
    addLinks();
    root.removeAttribute("aria-busy");
    start();
  } catch (error) {
    root.replaceWith(failure(document.title, error));
  }
}

function addLinks() {
  // In a frame, they would lead out of somebody's course.
  if (parent !== window) return find(root, ".links").remove();
  const here = new URL(".", location.href).pathname;
  const others = Object.entries(GAMES).filter(([, folder]) => !folder || !here.endsWith(`/${folder}`));
  redraw(find(root, ".links"), ...others.map(([name, folder]) => html("a", { href: `../${folder}` }, name)));
}
