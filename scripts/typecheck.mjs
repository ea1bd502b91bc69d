import { WEB } from "./lib/environment.mjs";
import { run, tool } from "./lib/run.mjs";
import { setUp } from "./lib/set-up.mjs";

setUp();
run(tool("tsc"));
// Route types and next-env.d.ts are generated, so a fresh clone lacks them.
run(tool("next", "typegen"), { cwd: WEB });
run(tool("tsc", "--noEmit"), { cwd: WEB });
