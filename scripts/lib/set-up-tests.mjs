// Runs before each test file.
import fc from "fast-check";
import { afterAll, vi } from "vitest";

// One commit gives one result. To look for new counterexamples: PROPERTY_RUNS=20000 npm run test:db
const numRuns = Number(process.env.PROPERTY_RUNS);
fc.configureGlobal(numRuns ? { numRuns } : { seed: 1 });

// The next file runs in the same process.
afterAll(() => {
  vi.restoreAllMocks().unstubAllEnvs().unstubAllGlobals().useRealTimers();
});
