// Puts markup and styles into an element. `render` then changes only what the state decides.
import art from "../../common/www/art.svg";
import { find } from "../../common/www/dom.js";
import { showScreen } from "../../common/www/screen.js";
import dialogs from "../dialogs/dialogs.html";
import { buildMap } from "../map/map.js";
import stripes from "../map/stripes.svg";
import endings from "../screens/endings.svg";
import { buildStatus } from "../screens/hunt.js";
import markup from "./game.html";
import { STYLES } from "./styles.js";
import { english } from "./words.js";

/** Parsed once for each document, however many elements it has. @type {WeakMap<Document, Map<string, CSSStyleSheet>>} */
const sheets = new WeakMap();
/** The text of each element's sheets. @type {WeakMap<ShadowRoot, string[]>} */
const stylesOf = new WeakMap();

/** @param {ShadowRoot} root */
export function mountGame(root) {
  root.innerHTML = art + markup;
  stylesOf.set(root, []);
  add(root, { ".game": dialogs + endings, ".chart": stripes }, STYLES);
  buildMap(root);
  buildStatus(root);
  english.fillIn(root, {});
  showScreen(find(root, ".game"), "start", {
    available: { loading: true, freePlay: true, newcomer: true, newToFreePlay: true },
  });
}

/** Adds the screens of questions and activities, which most players never need. @param {import("./app.js").Parts} parts */
export async function mountCourse(parts) {
  const course = await import("../course/course.js").catch(() => {
    throw new Error(parts.words.say("notice.no-course"));
  });
  if (!parts.course) add(parts.root, course.MARKUP, course.STYLES);
  parts.course = course;
}

/** @param {ShadowRoot} root @param {Record<string, string>} markup By the selector of the part that it goes into. @param {string} styles */
function add(root, markup, styles) {
  for (const [part, text] of Object.entries(markup)) find(root, part).insertAdjacentHTML("beforeend", text);
  stylesOf.get(root)?.push(styles);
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
