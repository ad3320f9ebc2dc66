// The native programs and examples, as `cargo test` built them. `cargo run` would build them again, with other features.
import { execFileSync } from "node:child_process";

export const pathOf = (program) => `target/debug/${program}`;

export const printedBy = (program, flags = [], input = "") =>
  execFileSync(pathOf(program), flags, { encoding: "utf8", maxBuffer: 2 ** 28, input });

export const jsonLines = (text) => text.trim().split("\n").map(JSON.parse);
