import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,tests}/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/.next/**"],
    setupFiles: ["scripts/lib/set-up-tests.mjs"],
    // Files in one worker share their modules and compiled PostgreSQL, which halves the run.
    isolate: false,
    // Each test file with a database holds about 300 MB.
    maxWorkers: Math.min(availableParallelism(), 4),
    // These only catch hangs: starting PostgreSQL takes many seconds on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
