import { defineConfig } from "@playwright/test";
import { launchOptions } from "./xtask/static-host.js";

export default defineConfig({
  testMatch: "tests/browser/*.spec.js",
  outputDir: "target/browser-tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { launchOptions, viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" },
});
