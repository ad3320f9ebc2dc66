// The teachers' page: settings in, and a preview and things to take away out.

import art from "../../common/www/art.svg";
import { find, findAll, showIf } from "../../common/www/dom.js";
import { defineElement } from "../../www/app/element.js";
import { temporaryPlaces } from "../../www/app/store.js";
import { english } from "../../www/app/words.js";
import { withSettings } from "../../www/dialogs/snippets.js";
import { showBestPlay } from "./best-play.js";
import { Form, inventTitle, isInvented } from "./form.js";
import { QuestionForm } from "./question.js";
import { Draft } from "./quiz/draft.js";
import { QuizEditor } from "./quiz/editor.js";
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
  const opened = new URLSearchParams(location.search || location.hash.slice(1));
  const position = () => session?.position() ?? "";
  const draft = new Draft(opened.get("quiz"), update);
  const editor = new QuizEditor(draft, (settings) => {
    if (form.title && !isInvented(form.title)) settings.delete("assignment");
    form.fill(settings);
  });
  const question = new QuestionForm(position, update, (query) => {
    form.fill(new URLSearchParams({ kind: "quiz" }));
    if (!editor.add({ query, line: "" })) update();
    find(document, "#idea").focus();
  });
  /** Whether, while making a quiz, the teacher is playing to a position. */
  let isHunting = false;
  for (const button of findAll(document, ".previewed button")) {
    button.addEventListener("click", () => {
      isHunting = button.matches("[value=hunt]");
      update();
    });
  }
  find(document, "#adding button").addEventListener("click", ({ detail }) => {
    isHunting = true;
    if (detail < 2) editor.add({ query: `save=${position()}&ask=dogs`, line: "" });
  });
  form.title = inventTitle();
  for (const part of [form, question]) part.fill(opened);
  update();

  function update() {
    if (form.kind === "quiz") form.title = draft.keepTitle(form.title);
    const settings = form.check();
    if (form.kind !== "hunts") question.save = "";
    showIf(find(document, "#adding"), false);
    question.check().then((asked) => {
      if (settings?.has("lang")) asked?.set("lang", String(settings.get("lang")));
      if (question.save) takeaways.show(asked);
    });
    // So that a reload or a bookmark keeps the teacher's work. Hosts refuse a long query, but never see a fragment.
    const linked = draft.isFromLink ? [["quiz", draft.code]] : [];
    const work = String(new URLSearchParams([...form.everything(), ...question.everything(), ...linked]));
    history.replaceState(null, "", `${location.pathname}${work.length > LONGEST_QUERY ? "#" : "?"}${work}`);
    if (form.kind === "quiz") showQuiz(settings);
    else showActivity(settings);
  }

  /** @param {URLSearchParams} [settings] */
  function showActivity(settings) {
    const checked = showBestPlay(find(document, "#best-play"), settings).then((fault) => {
      if (!fault || !settings?.has("hunts") || question.save || form.kind !== "hunts") return;
      form.explain("hunts", fault);
      takeaways.show(undefined);
    });
    if (!question.save) takeaways.show(settings, checked);
    if (settings) preview(settings);
  }

  /** @param {URLSearchParams} [settings] All but the quiz itself. */
  function showQuiz(settings) {
    const { code } = draft;
    const whole = settings && new URLSearchParams([...settings, ["quiz", code]]);
    const showsHunt = isHunting || draft.entries.length === 0;
    const checked = editor.check(settings).then((fault) => {
      if (fault && code === draft.code && form.kind === "quiz") takeaways.block(fault);
    });
    takeaways.show(whole, checked);
    showIf(find(document, "#adding"), showsHunt);
    for (const button of findAll(document, ".previewed button"))
      button.setAttribute("aria-pressed", String(button.matches("[value=hunt]") === showsHunt));
    const previewed = settings && showsHunt ? new URLSearchParams([...settings, ["autostart", ""]]) : whole;
    if (previewed) preview(previewed);
  }
}

/** @param {URLSearchParams} settings */
function preview(settings) {
  const element = find(document, "find-your-dogs");
  for (const name of element.getAttributeNames()) element.removeAttribute(name);
  withSettings(element, settings);
}
