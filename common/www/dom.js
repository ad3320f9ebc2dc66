// Makes and finds elements. Strings always become text, never markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string} Child */

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function html(tag, attributes = {}, ...children) {
  return withContent(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return withContent(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function withContent(element, attributes, children) {
  for (const name in attributes) element.setAttribute(name, `${attributes[name]}`);
  element.append(...children);
  return element;
}

/**
 * Like `replaceChildren`, but a child that would not change stays, with its focus and its running animations.
 * @param {Element} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  const old = [...parent.childNodes];
  children.forEach((child, index) => {
    const node = old[index];
    if (!node) parent.append(child);
    else if (typeof child === "string" ? node.nodeValue !== child : !node.isEqualNode(child)) node.replaceWith(child);
  });
  for (const spare of old.slice(children.length)) spare.remove();
}

/** Unlike the `hidden` property, this works on SVG too. @param {Element} element @param {unknown} isShown */
export function showIf(element, isShown) {
  element.toggleAttribute("hidden", !isShown);
}

/** Sends a command, through input.js. @param {string} command @param {Attributes} attributes @param {Child[]} children */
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
