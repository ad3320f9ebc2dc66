// A little scene for each ending.
import scenes from "./scenes.svg";

export const markup = { ".game": scenes };
