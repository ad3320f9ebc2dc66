// Draws the animals: all seven in their berths, or one close up, doing something. acts.css moves them.
import { root } from "../../../common/www/companion/shell.js";
import { art, button, fill, find, html, svg, unseen } from "../../../common/www/dom.js";
import { VOICES } from "./voices.js";

/** @import { Child } from "../../../common/www/dom.js" */
/** @import { Animal } from "./engine.js" */
/** @typedef {"meet" | "named" | "sound" | "caught" | "missed" | "talk" | "come" | "eat"} Act */

/** @param {Animal} animal */
const parts = ({ species }) => [art(`${species}-body`), svg("g", { class: "head" }, art(`${species}-head`))];

/** @param {Animal} animal */
const called = ({ name, species }) => html("bdi", {}, name ?? species[0].toUpperCase() + species.slice(1));

/** @param {Animal[]} animals */
export function drawBerths(animals) {
  const berths = animals.map((animal, place) => {
    const { name, species, kind, weight } = animal;
    const drawing = svg("svg", { class: "drawn", viewBox: "0 0 100 100", "aria-hidden": "true" }, ...parts(animal));
    const about = unseen(`${name ? ` the ${species}` : ""}, ${kind}, `);
    const tag = html("span", { class: "tag" }, called(animal), about, html("small", {}, `${weight} kg`));
    return html("li", {}, button("meet", { "data-to": place }, drawing, tag));
  });
  fill(find(root, ".berths"), ...berths);
}

/** @param {number} x @param {number} y @param {string} kind @param {Child[]} children */
function at(x, y, kind, ...children) {
  return svg("g", { transform: `translate(${x} ${y})` }, svg("g", { class: kind }, ...children));
}

/** @param {Child} content */
function bubble(content) {
  const outline = "M-48-26h96q18 0 18 18v16q0 18-18 18h-76l-28 20 6-20q-16 0-16-18v-16q0-18 18-18z";
  return at(322, 104, "pop", svg("path", { fill: "#fffcf2", d: outline }), content);
}

/** @param {number} x @param {number} y @param {string} id @param {string} paint */
const charm = (x, y, id, paint) =>
  at(x, y, "float", svg("use", { href: `#${id}`, fill: paint, transform: "scale(1.5)" }));

/** What is seen beside the animal. With motion turned off, these alone show the act. @param {Animal} animal @param {Act} act */
function props({ species }, act) {
  const gain = at(84, 130, "gain float", svg("text", {}, "+1 kg"));
  /** @type {Record<Act, Child[]>} */
  const all = {
    meet: [],
    named: [charm(70, 110, "star", "#f6c445"), charm(300, 90, "star", "#f6c445"), charm(310, 170, "star", "#f6c445")],
    sound: [bubble(svg("text", { y: 8 }, VOICES[species].cry))],
    caught: [at(200, 226, "catch", svg("use", { href: "#fish", transform: "scale(1.9)" })), gain],
    missed: [at(334, 194, "pop late", art("splash")), at(338, 122, "escape", svg("use", { href: "#fish" }))],
    talk: [bubble(svg("text", { y: 8 }, "Psst…"))],
    come: [charm(40, 100, "heart", "#d5391b"), charm(326, 84, "heart", "#d5391b")],
    eat: [at(200, 344, "meal", svg("g", { class: "food" }, art(`${species}-food`)), art("bowl")), gain],
  };
  return all[act];
}

/** Made anew each time, so that the same act plays again. @param {Animal} animal @param {Act} act @param {number} gained In kilograms, since boarding. */
export function drawCloseUp(animal, act, gained) {
  const width = 2.2 + Math.min(0.04 * gained, 0.7);
  const figure = svg(
    "g",
    { transform: `scale(${width} 2.2)translate(-50 -98)`, "stroke-width": 1.5 },
    ...parts(animal),
  );
  const show = svg("g", { class: act }, at(200, 322, "figure", figure), ...props(animal, act));
  find(root, ".show").replaceChildren(show);
  const about = `${animal.name ? `the ${animal.species}` : animal.kind}, ${animal.weight} kg`;
  fill(find(root, ".plate"), called(animal), " ", html("small", {}, about));
}
