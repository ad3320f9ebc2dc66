// The page around one element: hands it the settings in the address, and the keys that nothing else takes.
import "./element.js";
import { addressSettings } from "./common/www/address.js";
import { find } from "./common/www/dom.js";
import { reportHeight } from "./frame.js";
import { ATTRIBUTES } from "./options.js";
import { surroundings } from "./surroundings.js";

const element = find(document, "find-your-dogs");

// A hand-out that has settings inside keeps them, whatever its address says.
if (!ATTRIBUTES.some((name) => element.hasAttribute(name))) {
  surroundings.hasLinks = parent === window;
  for (const [name, value] of Object.entries(addressSettings(ATTRIBUTES))) element.setAttribute(name, value);
}
if (parent !== window) reportHeight();

document.addEventListener("keydown", (event) => {
  if (event.target !== document.body) return;
  const relayed = new KeyboardEvent("keydown", event);
  if (element.shadowRoot?.dispatchEvent(relayed) === false) event.preventDefault();
});
