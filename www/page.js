// The script of index.html.
import { startPage } from "./app/whole-page.js";
import { words } from "./app/words.js";

words.fillIn(document, {});
startPage();
