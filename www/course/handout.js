// The single file's script. In a SCORM package it also reports to the course.
import "../page.js";
import { create, find, html } from "../common/www/dom.js";
import { surroundings } from "../surroundings.js";
import { Gradebook } from "./gradebook.js";
import { findPlatform } from "./platform.js";

if (document.body.hasAttribute("data-gradebook")) {
  const status = create(html("p", {}));
  const exit = create(html("button", { type: "button" }, "Save and exit"));
  const bar = create(html("footer"));
  bar.append(status, exit);
  document.body.append(bar);

  const gradebook = new Gradebook(findPlatform(), (text, isTrouble) => {
    if (status.textContent !== text) status.textContent = text;
    bar.classList.toggle("trouble", isTrouble);
    if (isTrouble) status.setAttribute("role", "alert");
    else status.removeAttribute("role");
  });
  surroundings.keeper = gradebook;
  exit.hidden = !gradebook.isOpen;

  // The game goes too, or a hunt could be played out unrecorded and then resumed.
  const leave = () => {
    if (!gradebook.isOpen) return;
    const farewell = html("p", {}, gradebook.finish(), " You can close this window.");
    const notice = create(html("article", { tabindex: -1 }, html("h1", {}, "Fair winds, Captain"), farewell));
    find(document, "main").replaceChildren(notice);
    bar.remove();
    notice.focus();
  };
  exit.addEventListener("click", leave);
  // Chrome drops what is sent on unload.
  addEventListener("pagehide", leave);
}
