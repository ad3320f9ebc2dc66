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
  // A service worker would hide requests from the tests that hold them back. offline.spec.js allows it.
  use: { launchOptions, viewport: { width: 1366, height: 768 }, reducedMotion: "reduce", serviceWorkers: "block" },
});
