// The element's markup and styles.
import { fetchText } from "./common/www/loading.js";

/** @param {string} css */
export function sheetOf(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

export async function loadAssets() {
  const [art, markup, ...styles] = await Promise.all([
    fetchText("common/www/art.svg"),
    fetchText("game.html"),
    fetchText("common/www/theme.css"),
    fetchText("common/www/layout.css"),
    fetchText("common/www/bar.css"),
    fetchText("common/www/dialogs.css"),
    fetchText("common/www/panel.css"),
    fetchText("common/www/panel-sizes.css"),
    fetchText("game.css"),
    fetchText("map.css"),
    fetchText("routes.css"),
    fetchText("markers.css"),
    fetchText("offer.css"),
    fetchText("effects.css"),
    fetchText("status.css"),
    fetchText("panel.css"),
    fetchText("coach.css"),
  ]);
  return { markup: art + markup, sheet: sheetOf(styles.join("")) };
}
