// A little scene for each ending, and the trail of the hunt.
import { endings as sentences } from "../../text/en.json";
import tags from "../map/tag.css";
import scenes from "./scenes.svg";

export { drawTrail as render } from "./trail.js";
export { sentences };
export const markup = { ".game": scenes };
export const styles = [tags];
