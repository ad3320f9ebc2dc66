// The teachers' page: settings in, and a preview and things to take away out.

import "../element.js";
import { find } from "../common/www/dom.js";
import { fetchText } from "../common/www/loading.js";
import { engine } from "../engine.js";
import { ATTRIBUTES } from "../options.js";
import { surroundings } from "../surroundings.js";
import { showBestPlay } from "./best-play.js";
import { Form } from "./form.js";
import { Takeaways } from "./takeaways.js";

// A preview always starts afresh.
surroundings.keeper = { latest: () => undefined, hold() {}, keep() {}, discard() {} };
document.body.insertAdjacentHTML("beforeend", await fetchText("common/www/art.svg"));
// The preview explains an engine that fails.
engine.then(start, () => undefined);

function start() {
  find(document, "#not-started").remove();
  const form = new Form(find(document, "#settings"), update);
  const takeaways = new Takeaways(find(document, "#takeaways"), form);
  if (location.search) form.fill(new URLSearchParams(location.search));
  update();

  function update() {
    const settings = form.check();
    takeaways.show(settings);
    showBestPlay(find(document, "#best-play"), settings);
    // So that a reload or a bookmark keeps the teacher's work.
    history.replaceState(null, "", `?${form.everything()}`);
    if (settings) preview(settings);
  }
}

/** @param {URLSearchParams} settings */
function preview(settings) {
  const element = find(document, "find-your-dogs");
  for (const name of ATTRIBUTES) {
    const value = settings.get(name);
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}
