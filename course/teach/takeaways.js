// The things that a teacher can take away.
import { isThisComputer } from "../../common/www/address.js";
import { copyFrom } from "../../common/www/clipboard.js";
import { fill, find, findAll, html } from "../../common/www/dom.js";
import { download } from "../../common/www/download.js";
import { messageOf } from "../../common/www/errors.js";
import { Setup } from "../../www/app/engine.js";
import { english } from "../../www/app/words.js";
import { SNIPPETS } from "../../www/dialogs/snippets.js";
import { clearSheet, printQuiz } from "./quiz/paper.js";
import { Room } from "./room.js";
import { singleFile } from "./single-file.js";

/** @import { Form } from "./form.js" */

/** In characters. Some mail programs, chats and hosts cut a longer link short or refuse it. */
const LONGEST_LINK = 2000;
const NEED_A_LINK = ["link", "iframe"];

export class Takeaways {
  #root;
  #form;
  #room = new Room();
  /** @type {URLSearchParams | undefined} */
  #settings;
  /** Settles once it is known whether the settings can be scored. @type {Promise<unknown> | undefined} */
  #checked;

  /** @param {HTMLElement} root @param {Form} form */
  constructor(root, form) {
    this.#root = root;
    this.#form = form;
    find(root, "#local").hidden = !isThisComputer(location.hostname);
    for (const card of findAll(root, "[data-takeaway]")) {
      const outcome = card.appendChild(html("small", { class: "outcome" }));
      for (const button of buttonsOf(card))
        button.addEventListener("click", async ({ detail }) => {
          // A double click makes one download.
          if (detail > 1) return;
          await this.#checked;
          if (!this.#settings) return;
          outcome.textContent = await this.#take(card, button, this.#settings).catch(messageOf);
          find(document, "#announcer").textContent = outcome.textContent;
        });
    }
  }

  /** Hands out nothing, and says why. @param {string} why */
  block(why) {
    this.show(undefined);
    find(this.#root, "#blocked").textContent = why;
  }

  /** @param {URLSearchParams | undefined} settings Missing while one is bad. @param {Promise<unknown>} [checked] */
  show(settings, checked) {
    this.#settings = settings;
    this.#checked = checked;
    clearSheet();
    Object.assign(find(this.#root, "#blocked"), {
      hidden: Boolean(settings),
      textContent: "Mend the marked setting first.",
    });
    // A question has no score for a gradebook.
    find(this.#root, "[data-takeaway=scorm]").hidden = Boolean(settings?.has("ask"));
    const isScored = !settings || settings.has(this.#form.kind);
    find(this.#root, "#scored").hidden = !isScored;
    find(this.#root, "#unscored").hidden = isScored;
    const page = new URL("index.html", location.href).href;
    for (const card of findAll(this.#root, "[data-takeaway]")) {
      const name = String(card.dataset.takeaway);
      const lack = settings && whyTooLarge(name, settings, page);
      const box = card.querySelector("textarea");
      if (box) box.value = settings && !lack ? SNIPPETS[name](settings, page) : "";
      for (const button of buttonsOf(card)) button.toggleAttribute("disabled", !settings || Boolean(lack));
      fill(find(card, ".outcome"), ...(lack ? [html("span", { class: "fault" }, lack)] : []));
    }
    this.#room.show(settings && SNIPPETS.link(settings, page), settings?.get("assignment"));
  }

  /** Returns what happened. @param {HTMLElement} card @param {HTMLElement} button @param {URLSearchParams} settings */
  async #take(card, button, settings) {
    if (card.dataset.takeaway === "paper") return printQuiz(settings, button.matches("[value=key]")).then(() => "");
    const box = card.querySelector("textarea");
    if (box) return english.say((await copyFrom(box)) ? "share.copied" : "share.selected");
    if (card.dataset.takeaway === "file") return save("find-your-dogs.html", await singleFile(settings, false));
    if (!settings.has(this.#form.kind)) {
      this.#form.explain("hunts", "A SCORM package needs a number of hunts to score.");
      this.#form.focus("hunts");
      return "Set a number of hunts first.";
    }
    const page = await singleFile(settings, true);
    // It imports an npm package, which plain `trunk serve` lacks. Loading it late lets the rest of the page work there.
    const { scormPackage } = await import("../scorm/package.js");
    const title = settings
      .get("assignment")
      ?.replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "");
    return save(
      `${["find-your-dogs", title, "scorm"].filter(Boolean).join("-")}.zip`,
      scormPackage(page, settings.get("assignment")),
    );
  }
}

/** The projector's has a job of its own. @param {Element} card */
const buttonsOf = (card) => findAll(card, "button:not(#project)");

/** @param {string} takeaway @param {URLSearchParams} settings @param {string} page */
function whyTooLarge(takeaway, settings, page) {
  const instead = "Use “Download single file” instead, which holds it all.";
  const { length } = SNIPPETS.link(settings, page);
  if (NEED_A_LINK.includes(takeaway) && length > LONGEST_LINK)
    return `This needs a link of ${length.toLocaleString("en")} characters, and one over ${LONGEST_LINK.toLocaleString("en")} may be cut short. ${instead}`;
  const isTooLong = takeaway === "scorm" && settings.has("quiz") && !new Setup([...settings]).fitsGradebook();
  return isTooLong && `These positions have too many moves for a gradebook to keep. ${instead}`;
}

/** @param {string} name @param {BlobPart} content */
function save(name, content) {
  download(name, content, name.endsWith(".zip") ? "application/zip" : "text/html");
  return `Look for ${name} in your downloads.`;
}
