// `prepare` is the only script that npm runs before it packs a git dependency. It also runs after every
// install in a checkout, ours through pnpm included, and on `npm link`, where nothing should be built.
import { realpathSync } from "node:fs";
import { IS_CHECKOUT, ROOT } from "./lib/environment.mjs";

const { npm_command: command, npm_config_user_agent: agent, npm_config_local_prefix: project } = process.env;
const isForAnotherProject = project !== undefined && realpathSync(project) !== realpathSync(ROOT);

if (IS_CHECKOUT && agent?.startsWith("npm/") && command !== "link" && isForAnotherProject)
  await import("./build.mjs");
