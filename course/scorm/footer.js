// The line under the game that says what the course has saved, and the way out.
import { readerOf } from "../../common/www/catalogue.js";
import { fill, find, html } from "../../common/www/dom.js";
import { scorm } from "../../text/en.json";
import { Gradebook } from "./gradebook.js";
import { findPlatform } from "./platform.js";

const { say } = readerOf(scorm);

export function connectGradebook() {
  const [status, exit] = [html("p"), html("button", { type: "button" }, say("gradebook.exit"))];
  const footer = document.body.appendChild(html("footer", {}, status, exit));

  const gradebook = new Gradebook(findPlatform(), (note) => {
    fill(status, say(`gradebook.${note}`));
    footer.classList.toggle("trouble", note !== "saved");
    if (note === "saved") status.removeAttribute("role");
    else status.setAttribute("role", "alert");
  });
  exit.hidden = !gradebook.isOpen;

  // The game goes too, or a hunt could be played out unrecorded and then resumed.
  const leave = () => {
    if (!gradebook.isOpen) return;
    const outcome = html("p", {}, say(`gradebook.left-${gradebook.finish()}`));
    const notice = html("article", { tabindex: -1 }, html("h1", {}, say("farewell")), outcome);
    find(document, "main").replaceChildren(notice);
    footer.remove();
    notice.focus();
  };
  exit.addEventListener("click", leave);
  // Chrome drops what is sent on unload.
  addEventListener("pagehide", leave);
  return gradebook;
}
