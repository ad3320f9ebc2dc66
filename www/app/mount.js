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
import effects from "../map/effects.css";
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

const COMMON_STYLES = [theme, layout, bar, dialogs, commonPanel, panelSizes];
const STYLES = [...COMMON_STYLES, game, map, routes, markers, offer, effects, status, panel];
/** Parsed once, however many elements a page has. @type {Map<string[], CSSStyleSheet>} */
const sheets = new Map();

/** @param {ShadowRoot} root @param {import("./words.js").Words} words */
export function mountGame(root, words) {
  root.innerHTML = art + markup;
  addStyles(root, STYLES);
  buildMap(root);
  buildPanel(root);
  words.fillIn(root, {});
  showScreen(find(root, ".game"), "start", {});
}

/** @param {ShadowRoot} root @param {import("./features.js").Feature} feature */
export function mountFeature(root, { markup = {}, styles }) {
  for (const [part, text] of Object.entries(markup)) find(root, part).insertAdjacentHTML("beforeend", text);
  if (styles) addStyles(root, styles);
}

/** @param {ShadowRoot} root @param {string[]} styles */
function addStyles(root, styles) {
  const sheet = sheets.get(styles) ?? new CSSStyleSheet();
  if (!sheets.has(styles)) sheet.replaceSync(styles.join(""));
  sheets.set(styles, sheet);
  root.adoptedStyleSheets.push(sheet);
}
