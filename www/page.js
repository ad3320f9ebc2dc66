// The script of index.html.
import { startPage } from "./app/whole-page.js";
import { words } from "./app/words.js";

// A release has these words in its markup already. Plain `trunk serve` does not.
words.fillIn(document, {});
startPage();
