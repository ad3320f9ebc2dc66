// Reads the teachers' form, and explains each bad setting beside its field. The engine checks the values.
import { fill, find, findAll, html } from "../../common/www/dom.js";
import { LANGUAGES } from "../../pkg/languages.js";
import { Setup, school } from "../../www/app/engine.js";
import { english } from "../../www/app/words.js";
import { STATES } from "../../www/map/geography.js";
import { RouteMap } from "./route-map.js";

/** @typedef {HTMLInputElement} Input A select or a text area does as well. */

/** Far more than any good setting, and far less than an address holds. */
const LONGEST_KEPT = 10_000;
/** The first that has clues. */
const USUAL_CHAPTER = 2;
const NEUTRAL_NAMES = "dogs=Biscuit,Pip&villain=DJ Decibel";

/** The settings in full, as the engine understands them. @param {URLSearchParams} settings */
export const resolved = (settings) => new Setup([...settings]).deal().settings();

/** A title of its own, so that the same settings handed out twice share no record. */
export const inventTitle = () => `Assignment ${resolved(new URLSearchParams()).seed.toUpperCase()}`;
/** @param {string} title */
export const isInvented = (title) => /^Assignment [2-9A-Z]{6}$/.test(title);

/** A game's address may give a state's number. @param {string} state */
const abbreviated = (state) => STATES[Number(state) - 1]?.abbreviation ?? state.trim().toUpperCase();

/** @param {import("../../www/app/engine.js").ChapterOutline} chapter @param {number} index */
function chapterChoice({ title }, index) {
  const value = index + 1;
  const input = html("input", {
    type: "radio",
    name: "chapter",
    value,
    ...(value === USUAL_CHAPTER && { checked: "" }),
  });
  return html("label", {}, input, " ", html("span", {}, `${value}. ${english.format(title)}`));
}

export class Form {
  #root;
  #fields;
  #routeMap;

  /** @param {HTMLElement} root @param {() => void} changed */
  constructor(root, changed) {
    this.#root = root;
    find(root, ".chapters legend").after(...school([]).chapters.map(chapterChoice));
    this.#fields = new Map(findAll(root, "[data-setting]").map((field) => [String(field.dataset.setting), field]));
    for (const [name, field] of this.#fields) {
      field.append(html("p", { class: "fault", id: `${name}-error` }));
      for (const input of this.#inputs(name)) input.setAttribute("aria-describedby", `${name}-error`);
    }
    const states = () => STATES.map(({ abbreviation }) => html("option", {}, abbreviation));
    for (const select of this.#inputs("start")) fill(select, html("option", { value: "" }, "Any"), ...states());
    const languages = Object.entries(LANGUAGES).map(([value, { name }]) =>
      html("option", { value, lang: value }, name),
    );
    this.#inputs("lang")[0].append(...languages);

    const set = (/** @type {string | Record<string, string>} */ settings) => {
      this.fill(new URLSearchParams(settings));
      changed();
    };
    this.#routeMap = new RouteMap(find(root, "#route-map"), resolved(new URLSearchParams()).rules.routes, (routes) =>
      set({ routes }),
    );
    this.#inputs("routes")[0].placeholder = this.#routeMap.text;
    find(root, "#neutral").addEventListener("click", () => set(NEUTRAL_NAMES));
    find(root, "#classic-routes").addEventListener("click", () => set("routes="));
    root.addEventListener("input", changed);
  }

  /** Sets the fields that are named, and opens the sections of those that are not empty. @param {URLSearchParams} settings */
  fill(settings) {
    // A game's own address has no `kind`, so that is inferred from its settings.
    const kind = ["quiz", "chapter", "puzzles"].find((name) => settings.get(name));
    if (kind && !settings.has("kind")) this.fill(new URLSearchParams({ kind }));
    for (const name of [...this.#fields.keys()].filter((name) => settings.has(name))) {
      const inputs = this.#inputs(name);
      const values = settings.getAll(name);
      const parts = values.length < inputs.length && inputs[0].type !== "radio" ? values[0].split(",") : values;
      inputs.forEach((input, index) => {
        if (input.type === "radio") input.checked ||= input.value === parts[0];
        else if (name === "start") input.value = abbreviated(parts[index] ?? "");
        else input.value = parts[index] ?? "";
      });
      if (values.some(Boolean)) inputs[0].closest("details")?.setAttribute("open", "");
    }
  }

  /** Hunts, puzzles, a chapter or a quiz. */
  get kind() {
    return this.#chosen("kind")[0].value;
  }

  get title() {
    return this.#inputs("assignment")[0].value;
  }

  set title(title) {
    this.#inputs("assignment")[0].value = title;
  }

  /** What is in each input, good or bad, in a form that `fill` takes. */
  everything() {
    const inputs = [...this.#fields.keys()].flatMap((name) => this.#chosen(name));
    return new URLSearchParams(inputs.map(({ name, value }) => [name, value.slice(0, LONGEST_KEPT)]));
  }

  /** The settings that are not left to their defaults, or nothing while one is bad. */
  check() {
    const settings = new URLSearchParams();
    for (const part of findAll(document, "[data-for]")) part.hidden = !part.dataset.for?.includes(this.kind);
    const problems = [...this.#fields].map(([name, field]) => {
      const problem = name === "kind" || field.closest("[hidden]") ? "" : this.#readInto(settings, name);
      this.explain(name, problem);
      return problem;
    });
    const { rules } = resolved(new URLSearchParams({ preset: settings.get("preset") ?? "" }));
    // An empty field shows the number that the preset gives it.
    for (const [rule, value] of Object.entries(rules).filter(([, value]) => !Array.isArray(value))) {
      const name = rule.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
      for (const input of this.#inputs(name)) input.placeholder = String(value ?? "none");
    }
    this.#routeMap.show(this.#routesIn(settings));
    return problems.some(Boolean) ? undefined : settings;
  }

  /** Shows a field's problem, or with no text clears it. @param {string} name @param {string} problem */
  explain(name, problem) {
    const message = find(this.#root, `#${name}-error`);
    if (problem && problem !== message.textContent) find(document, "#announcer").textContent = problem;
    message.textContent = problem;
    for (const input of this.#inputs(name)) input.setAttribute("aria-invalid", String(Boolean(problem)));
    if (problem) message.closest("details")?.setAttribute("open", "");
  }

  /** @param {string} name */
  focus(name) {
    this.#inputs(name)[0].focus();
  }

  /** Returns the problem, if there is one. @param {URLSearchParams} settings @param {string} name */
  #readInto(settings, name) {
    const inputs = this.#chosen(name);
    const parts = inputs.map(({ value }) => value.trim());
    if (!parts.some(Boolean)) return name === "puzzles" ? "Type how many puzzles to set, from 1 to 20." : "";
    if (name === "start" && parts.includes("")) return "Choose all three states, or none.";
    if (name === "dogs" && parts.join("").includes(",")) return "A dog's name can't hold a comma.";
    const whole = parts.map((part, index) => part || inputs[index].placeholder).join(",");
    // A list of routes may be typed or pasted one to a line.
    const value = name === "routes" ? whole.replace(/\s*[,;\n]\s*/g, ",") : whole;
    const [fault] = new Setup([[name, value]]).faults();
    if (!fault) settings.set(name, value);
    return english.format(fault?.cause ?? "");
  }

  /** @param {URLSearchParams} settings */
  #routesIn(settings) {
    const isBad = !settings.has("routes") && this.#inputs("routes")[0].value.trim();
    return isBad ? undefined : resolved(new URLSearchParams({ routes: settings.get("routes") ?? "" })).rules.routes;
  }

  /** @param {string} name */
  #inputs(name) {
    return /** @type {Input[]} */ (findAll(this.#root, `[name=${name}]`));
  }

  /** @param {string} name */
  #chosen(name) {
    return this.#inputs(name).filter((input) => input.type !== "radio" || input.checked);
  }
}
