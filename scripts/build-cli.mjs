// `npm run build:cli`: the command alone. It installs only in a fresh clone.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildCli } from "./lib/build-cli.mjs";
import { CLI } from "./lib/environment.mjs";
import { setUp } from "./lib/set-up.mjs";

if (!existsSync(join(CLI, "node_modules", "esbuild"))) setUp();
buildCli();
