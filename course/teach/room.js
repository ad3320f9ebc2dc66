// Gets a link into a room: a QR code beside it, and a view for the projector.
import { fill, find, findAll, html, svg } from "../../common/www/dom.js";
import { bindProjector } from "../projector.js";

/** In squares. Scanners need this much white around a code. */
const QUIET_ZONE = 4;

export class Room {
  #view = /** @type {HTMLDialogElement} */ (find(document, "#room"));
  #button = find(document, "#project");
  /** @type {string | undefined} */
  #link;

  constructor() {
    this.#button.addEventListener("click", bindProjector(this.#view));
  }

  /** @param {string | undefined} link Missing while a setting is bad. @param {string | null} [title] */
  async show(link, title) {
    this.#link = link;
    this.#button.toggleAttribute("disabled", !link);
    fill(find(this.#view, "h2"), title ?? "Find Your Dogs");
    fill(find(this.#view, ".address"), link ?? "");
    const code = link ? await qrCode(link).catch(() => html("small", {}, "The QR code didn't load.")) : html("span");
    if (link === this.#link) for (const box of findAll(document, ".qr")) fill(box, code.cloneNode(true));
  }
}

/** Black on white in both themes, since not every scanner reads the reverse. @param {string} link */
async function qrCode(link) {
  // An npm package, which plain `trunk serve` lacks. Loading it late lets the rest of the page work there.
  const { encode } = await import("uqr");
  const { data, size } = encode(link, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg",
    {
      viewBox: `0 0 ${size} ${size}`,
      role: "img",
      "aria-label": "QR code of the link",
      "shape-rendering": "crispEdges",
    },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: squares.join(""), fill: "#000" }),
  );
}
