// Describes small pieces of the page, and draws them. Strings always become text, never markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {{ space: string, tag: string, attributes: Attributes, children: Sketch[] }} Shape */
/** @typedef {Shape | string} Sketch */

/** What each parent was last drawn from. @type {WeakMap<Element, Sketch[]>} */
const drawn = new WeakMap();

/** @param {string} tag @param {Attributes} attributes @param {Sketch[]} children @returns {Shape} */
export function html(tag, attributes = {}, ...children) {
  return { space: "http://www.w3.org/1999/xhtml", tag, attributes, children };
}

/** @param {string} tag @param {Attributes} attributes @param {Sketch[]} children @returns {Shape} */
export function svg(tag, attributes = {}, ...children) {
  return { space: "http://www.w3.org/2000/svg", tag, attributes, children };
}

/** @param {Shape} shape */
export function create(shape) {
  const element = /** @type {HTMLElement} */ (document.createElementNS(shape.space, shape.tag));
  update(element, shape, {});
  return element;
}

/**
 * Gives `parent` these children by editing only what differs from last time, which keeps a move within a frame.
 * @param {Element} parent @param {Sketch[]} children
 */
export function redraw(parent, ...children) {
  const before = drawn.get(parent) ?? [];
  drawn.set(parent, children);
  // A list that has gained a first item pushes the others down, and need not rewrite them.
  const [first, second] = children;
  if (typeof first === "object" && keyOf(second) !== undefined && keyOf(second) === keyOf(before[0])) {
    parent.prepend(create(first));
    before.unshift(first);
  }
  for (let spare = children.length; spare < before.length; spare++) parent.lastChild?.remove();
  children.forEach((child, index) => {
    const [old, node] = [before[index], parent.childNodes[index]];
    if (typeof child !== "string" && typeof old === "object" && old.tag === child.tag) {
      update(/** @type {Element} */ (node), child, old.attributes);
    } else if (child !== old) {
      const fresh = typeof child === "string" ? child : create(child);
      if (node) node.replaceWith(fresh);
      else parent.append(fresh);
    }
  });
}

/** @param {Sketch | undefined} sketch */
function keyOf(sketch) {
  return typeof sketch === "object" ? sketch.attributes["data-key"] : undefined;
}

/** @param {Element} element @param {Shape} shape @param {Attributes} old */
function update(element, { attributes, children }, old) {
  for (const name in old) if (!(name in attributes)) element.removeAttribute(name);
  for (const name in attributes) if (attributes[name] !== old[name]) element.setAttribute(name, `${attributes[name]}`);
  redraw(element, ...children);
}

/** Sends a command, through input.js. @param {string} command @param {Attributes} attributes @param {Sketch[]} children */
export function button(command, attributes, ...children) {
  return html("button", { type: "button", "data-do": command, ...attributes }, ...children);
}

/** @param {string} id A drawing in art.svg. */
export function art(id) {
  return svg("use", { href: `#${id}` });
}

/** @param {string} id */
export function icon(id) {
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, art(id));
}

/** @param {string} id */
export function character(id) {
  return svg("svg", { class: "drawn", viewBox: "0 0 100 100" }, art(id));
}

/** Text for screen readers alone. @param {string} text */
export function unseen(text) {
  return html("span", { class: "unseen" }, text);
}

/** @param {ParentNode} parent @param {string} selector */
export function findAll(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** For what the markup always holds. @param {ParentNode} parent @param {string} selector */
export function find(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}
