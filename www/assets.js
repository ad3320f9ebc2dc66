// The element's markup and styles. The release bundle puts each file's text in place of its `fetchText`.

/** @param {string} name */
export async function fetchText(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} is missing`);
  return response.text();
}

/** @param {string} css */
export function sheetOf(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

export async function loadAssets() {
  const [art, markup, ...styles] = await Promise.all([
    fetchText("art.svg"),
    fetchText("game.html"),
    fetchText("theme.css"),
    fetchText("layout.css"),
    fetchText("map.css"),
    fetchText("effects.css"),
    fetchText("panel.css"),
    fetchText("panel-sizes.css"),
    fetchText("coach.css"),
  ]);
  return { markup: art + markup, sheet: sheetOf(styles.join("")) };
}
