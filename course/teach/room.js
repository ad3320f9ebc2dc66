// Gets a link into a room: a QR code beside it, and a view for the projector.
import { fill, find, findAll, html, svg } from "../../common/www/dom.js";
import { bindProjector } from "../projector.js";

/** In squares. Scanners need this much white around a code. */
const QUIET_ZONE = 4;
/** In characters. A longer link makes a code of over 85 squares a side, which is too fine to scan across a room. */
const LONGEST_SCANNED = 640;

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
    const isTooLong = Number(link?.length) > LONGEST_SCANNED;
    this.#button.toggleAttribute("disabled", !link || isTooLong);
    fill(find(this.#view, "h2"), title ?? "Find Your Dogs");
    fill(find(this.#view, ".address"), link ?? "");
    const note = (/** @type {string} */ text) => html("small", {}, text);
    const code = isTooLong
      ? note(
          "This link is too long for a QR code that scans from a projector. Send the link or the single file, or shorten your own words.",
        )
      : await (link ? qrCode(link).catch(() => note("The QR code didn't load.")) : html("span"));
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
