// Puts markup and styles into an element. `render` then changes only what the state decides.
import art from "../../common/www/art.svg";
import bar from "../../common/www/bar.css";
import dialogs from "../../common/www/dialogs.css";
import { find } from "../../common/www/dom.js";
import layout from "../../common/www/layout.css";
import commonPanel from "../../common/www/panel.css";
import panelSizes from "../../common/www/panel-sizes.css";
import { showScreen } from "../../common/www/screen.js";
import theme from "../../common/www/theme.css";
import map from "../map/map.css";
import { buildMap } from "../map/map.js";
import markers from "../map/markers.css";
import offer from "../map/offer.css";
import routes from "../map/routes.css";
import panel from "../panel/panel.css";
import { buildPanel } from "../panel/panel.js";
import status from "../panel/status.css";
import game from "./game.css";
import markup from "./game.html";
import smallScreens from "./small-screens.css";

const COMMON_STYLES = [theme, layout, bar, dialogs, commonPanel, panelSizes];
const STYLES = [...COMMON_STYLES, game, map, routes, markers, offer, status, panel, smallScreens];
/** Parsed once for each document, however many elements it has. @type {WeakMap<Document, Map<string, CSSStyleSheet>>} */
const sheets = new WeakMap();
/** The text of each element's sheets. @type {WeakMap<ShadowRoot, string[]>} */
const stylesOf = new WeakMap();

/** @param {ShadowRoot} root @param {import("./words.js").Words} words */
export function mountGame(root, words) {
  root.innerHTML = art + markup;
  stylesOf.set(root, [STYLES.join("")]);
  buildMap(root);
  buildPanel(root);
  words.fillIn(root, {});
  showScreen(find(root, ".game"), "start", { available: { loading: true } });
}

/** @param {ShadowRoot} root @param {import("./features.js").Feature} feature */
export function mountFeature(root, { markup = {}, styles = [] }) {
  for (const [part, text] of Object.entries(markup)) find(root, part).insertAdjacentHTML("beforeend", text);
  stylesOf.get(root)?.push(...styles);
  applyStyles(root);
}

/** Needed again after a move to another document, which takes an element's sheets away. @param {ShadowRoot} root */
export function applyStyles(root) {
  const { ownerDocument: page, host } = root;
  if (!page.defaultView) return;
  const { CSSStyleSheet } = page.defaultView;
  const parsed = sheets.get(page) ?? new Map();
  sheets.set(page, parsed);
  // As a rule of our own, so that the host's styles still come first.
  const [, amount, unit] = /^\s*([\d.]+)([a-z%]*)\s*$/i.exec(host.getAttribute("height") ?? "") ?? [];
  const height = amount ? [`:host{height:${amount}${unit || "px"}}`] : [];
  root.adoptedStyleSheets = [...(stylesOf.get(root) ?? []), ...height].map((text) => {
    const sheet = parsed.get(text) ?? new CSSStyleSheet();
    if (!parsed.has(text)) sheet.replaceSync(text);
    parsed.set(text, sheet);
    return sheet;
  });
}
