// The teachers' page: settings in, and a preview and things to take away out.

import art from "../../common/www/art.svg";
import { find } from "../../common/www/dom.js";
import { rules, share } from "../../text/en.json";
import { defineElement } from "../../www/app/element.js";
import { startEngine } from "../../www/app/engine.js";
import { words } from "../../www/app/words.js";
import { showBestPlay } from "./best-play.js";
import { Form } from "./form.js";
import { withSettings } from "./markup.js";
import { Takeaways } from "./takeaways.js";

// The single file gives the rules, and the take-aways say what was copied.
words.learn({ ...rules, ...share });
// A preview always starts afresh.
defineElement({ store: { latest: () => undefined, hold() {}, keep() {}, discard() {} } });
document.body.insertAdjacentHTML("beforeend", art);
// The preview explains an engine that fails.
startEngine().then(start, () => undefined);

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
  for (const name of element.getAttributeNames()) element.removeAttribute(name);
  withSettings(element, settings);
}
