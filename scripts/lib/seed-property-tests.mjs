// One commit gives one result. To look for new counterexamples: PROPERTY_RUNS=20000 npm run test:db
import fc from "fast-check";

const numRuns = Number(process.env.PROPERTY_RUNS);
fc.configureGlobal(numRuns ? { numRuns } : { seed: 1 });
