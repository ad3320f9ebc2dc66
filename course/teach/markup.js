// Settings as the attributes of an element. The browser does the escaping.

/** @param {Element} element @param {URLSearchParams} settings */
export function withSettings(element, settings) {
  for (const [name, value] of settings) element.setAttribute(name, value);
  return element;
}

/** An element that stands for the settings, and never starts a game. @param {URLSearchParams} settings */
export function elementFor(settings) {
  return withSettings(document.implementation.createHTMLDocument().createElement("find-your-dogs"), settings);
}
