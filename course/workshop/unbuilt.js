// Takes the workshop's place on a site that was built without Node.
import { find } from "../../common/www/dom.js";

find(document, "#not-started").textContent =
  "The workshop's editor and its Python are missing, because this site was built without Node. Install Node, and build it with `cargo xtask dist`.";
