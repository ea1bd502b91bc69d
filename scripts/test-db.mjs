// Vitest alone. Arguments go to it: `npm run test:db -- packages/db`.
import { run, tool } from "./lib/run.mjs";
import { setUp } from "./lib/set-up.mjs";

setUp();
run(tool("vitest", "run", ...process.argv.slice(2)));
