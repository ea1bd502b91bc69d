// `npm run test:install`: packs this checkout, installs it elsewhere and uses it. With `-- --git`, from git.
import { run, tool } from "./lib/run.mjs";
import { setUp } from "./lib/set-up.mjs";

setUp();
run(tool("tsx", "e2e/install/run.ts", ...process.argv.slice(2)));
