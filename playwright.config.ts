import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/browser/browsers";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: chromiumPath },
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    // The tests of offline use turn it back on.
    serviceWorkers: "block",
  },
});
