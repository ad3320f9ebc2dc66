// Everything that a spec needs, under one name.
export { expect } from "@playwright/test";
export * from "./support/audits.js";
export * from "./support/class.js";
export * from "./support/hunts.js";
export * from "./support/native.js";
export * from "./support/pages.js";
export * from "./support/questions.js";
