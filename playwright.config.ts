import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  // Each file starts a server of its own.
  workers: Math.min(availableParallelism(), 4),
  // These only catch hangs: the demo alone can take half a minute on a busy machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    // Recording a trace is slow. For one: pnpm playwright test FILE --trace on
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM_PATH },
  },
});
