// Measures Noah's Ark in the browser.
import { printFirstLoad } from "../../../xtask/measure.js";

await printFirstLoad("Noah's Ark", "/ark/");
