// The teachers' page: settings in, and a preview and things to take away out.

import art from "../../common/www/art.svg";
import { find } from "../../common/www/dom.js";
import { defineElement } from "../../www/app/element.js";
import { temporaryPlaces } from "../../www/app/store.js";
import { english } from "../../www/app/words.js";
import { withSettings } from "../../www/dialogs/snippets.js";
import { showBestPlay } from "./best-play.js";
import { Form, resolved } from "./form.js";
import { QuestionForm } from "./question.js";
import { Takeaways } from "./takeaways.js";

const LONGEST_QUERY = 2000;

/** The preview's. @type {import("../../www/app/engine.js").Session | undefined} */
let session;

english.fillIn(document, {});
defineElement({
  places: temporaryPlaces,
  // The preview explains an engine that fails, so the form waits for it.
  onOpen(app) {
    const isFirst = !session;
    session = app.session;
    if (isFirst) start();
  },
});
document.body.insertAdjacentHTML("beforeend", art);

function start() {
  find(document, "#not-started").remove();
  const form = new Form(find(document, "#settings"), update);
  const takeaways = new Takeaways(find(document, "#takeaways"), form);
  const question = new QuestionForm(() => session?.position() ?? "", update);
  // A title of its own, so that the same settings handed out twice share no record.
  form.fill(new URLSearchParams({ assignment: `Assignment ${resolved(new URLSearchParams()).seed.toUpperCase()}` }));
  for (const part of [form, question]) part.fill(new URLSearchParams(location.search || location.hash.slice(1)));
  update();

  function update() {
    const settings = form.check();
    if (form.kind !== "hunts") question.save = "";
    const checked = showBestPlay(find(document, "#best-play"), settings).then((fault) => {
      if (!fault || !settings?.has("hunts") || question.save) return;
      form.explain("hunts", fault);
      takeaways.show(undefined);
    });
    if (!question.save) takeaways.show(settings, checked);
    question.check().then((asked) => {
      if (settings?.has("lang")) asked?.set("lang", String(settings.get("lang")));
      if (question.save) takeaways.show(asked);
    });
    // So that a reload or a bookmark keeps the teacher's work. Hosts refuse a long query, but never see a fragment.
    const work = String(new URLSearchParams([...form.everything(), ...question.everything()]));
    history.replaceState(null, "", `${location.pathname}${work.length > LONGEST_QUERY ? "#" : "?"}${work}`);
    if (settings) preview(settings);
  }
}

/** @param {URLSearchParams} settings */
function preview(settings) {
  const element = find(document, "find-your-dogs");
  for (const name of element.getAttributeNames()) element.removeAttribute(name);
  withSettings(element, settings);
}
