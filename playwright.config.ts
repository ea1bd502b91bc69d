import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  // Each file starts a server of its own, and the demo alone can take half a minute on a busy machine.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    trace: "retain-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM_PATH },
  },
});
