// A visit to the ark: who is being met, what they do, and keeping it for next time.
import { addressSettings } from "../../../common/www/address.js";
import { Saves } from "../../../common/www/companion/saves.js";
import { startWith } from "../../../common/www/companion/settings.js";
import { announce, root, show } from "../../../common/www/companion/shell.js";
import { inviteSound, synth } from "../../../common/www/companion/sound.js";
import { button, fill, find, html, icon } from "../../../common/www/dom.js";
import { readLines, writeLines } from "../../../common/www/storage.js";
import { Ark } from "./engine.js";
import { drawBerths, drawCloseUp } from "./pictures.js";
import { tunesFor } from "./voices.js";

/** @import { Action, Outcome } from "./engine.js" */
/** @import { Act } from "./pictures.js" */

/** @type {Record<Action, string>} */
const LABELS = { sound: "Make a sound", hunt: "Hunt", talk: "Talk", come: "Come here", eat: "Eat" };
/** The place of the animal that this tab is visiting, for a reload. */
const VISITING = "ark:visiting-1";
/** An address has one ark, whichever tab began it. */
const KIND = { name: "ark", load: Ark.load, idOf: () => "ark", isOver: () => false, lasts: () => true };
const DIARY_LINES = 20;
const field = /** @type {HTMLInputElement} */ (find(root, "input"));

export class Visit {
  #settings = addressSettings(["seed"]);
  #saves = new Saves(KIND, this.#settings);
  #ark = new Ark();
  #firstWeights = this.#ark.animals().map(({ weight }) => weight);
  #place = 0;
  /** The latest first. @type {string[]} */
  #diary = [];

  get #animal() {
    return this.#ark.animals()[this.#place];
  }

  /** Resumes a stored ark, or else shows the welcome. */
  open() {
    this.#ark = this.#newArk();
    const stored = this.#saves.open(this.#ark);
    if (!stored) return this.#showAll("start");
    this.#ark = this.#saves.newer(stored) ?? stored;
    const [place] = readLines("sessionStorage", VISITING);
    return this.#ark.animals()[Number(place)] ? this.meet(Number(place)) : this.deck();
  }

  /** Shows what another tab has done, and returns whether it had done anything. */
  catchUp() {
    const newer = this.#saves.newer(this.#ark);
    if (!newer) return false;
    const typed = this.#animal.name ? "" : field.value;
    this.#ark = newer;
    this.#diary = [];
    const { screen } = root.dataset;
    if (screen === "animal") this.#show("meet", this.#animal.greeting);
    else this.#showAll(String(screen));
    field.value ||= typed;
    return screen !== "start";
  }

  deck() {
    this.#showAll("deck");
    this.tell("Who would you like to meet?");
  }

  quit() {
    this.#showAll("goodbye");
    announce("Goodbye!");
  }

  afresh() {
    this.#ark = this.#newArk();
    this.#diary = [];
    this.#saves.startAfresh(this.#ark);
    this.deck();
  }

  /** @param {number} place */
  meet(place) {
    this.#place = place;
    writeLines("sessionStorage", VISITING, [`${place}`]);
    this.#perform("meet", this.#animal.greeting);
  }

  /** @param {number} index Among the actions on offer. */
  act(index) {
    const action = this.#animal.actions[index];
    if (action === "sound") inviteSound();
    const outcome = this.#ark.act(this.#animal.species, action);
    this.#record(action === "hunt" ? (outcome.gained ? "caught" : "missed") : action, outcome);
  }

  /** A touch gets its sound, or else a reminder that it wants a name. */
  stroke() {
    if (this.#animal.actions.length > 0) this.act(0);
    else this.meet(this.#place);
  }

  rename() {
    this.#offer(true);
    field.focus();
    field.select();
  }

  keepName() {
    if (!this.#animal.name) return;
    this.#offer(false);
    find(root, "[data-do=rename]").focus();
  }

  name() {
    this.#record("named", this.#ark.name(this.#animal.species, field.value));
  }

  /** @param {string} text @param {string} more For screen readers: what others see in the picture. */
  tell(text, more = "") {
    find(root, ".message").textContent = text;
    announce(`${text}${more}`);
  }

  /** @param {Act} act @param {Outcome} outcome */
  #record(act, { message, gained }) {
    this.#saves.keep(this.#ark);
    this.#diary = [message, ...this.#diary].slice(0, DIARY_LINES);
    this.#perform(act, message, gained ? ` It now weighs ${this.#animal.weight} kg.` : "");
  }

  /** @param {Act} act @param {string} message @param {string} [more] */
  #perform(act, message, more) {
    this.#show(act, message, more);
    synth.perform(tunesFor(this.#animal.species, act));
  }

  /** @param {Act} act @param {string} message @param {string} [more] */
  #show(act, message, more) {
    const animal = this.#animal;
    drawCloseUp(animal, act, animal.weight - this.#firstWeights[this.#place]);
    this.#offer(animal.actions.length === 0);
    this.#drawDiary();
    this.tell(message, more);
  }

  /** Either the name's field, or what the animal can do. @param {boolean} isNaming */
  #offer(isNaming) {
    const { actions, name } = this.#animal;
    const buttons = actions.map((action, index) =>
      button("act", { "data-step": index, "data-repeats": "" }, icon(`do-${action}`), LABELS[action]),
    );
    fill(find(root, ".actions"), ...buttons);
    field.value = name ?? "";
    show("animal", isNaming ? "naming" : "acting", name ? (isNaming ? "renaming" : "named") : "");
  }

  /** @param {string} screen */
  #showAll(screen) {
    writeLines("sessionStorage", VISITING, []);
    drawBerths(this.#ark.animals());
    this.#drawDiary();
    show(screen);
  }

  #newArk() {
    return startWith(this.#settings, (settings) => new Ark(settings));
  }

  #drawDiary() {
    fill(find(root, ".story"), ...this.#diary.map((line) => html("li", {}, line)));
  }
}
