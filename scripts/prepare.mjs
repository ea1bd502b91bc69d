// `prepare` is the only script that npm runs before it packs a git dependency. It also runs after every
// install in a checkout, ours through pnpm included, and on `npm link`, where nothing should be built.
import { realpathSync } from "node:fs";
import { fail, IS_CHECKOUT, ROOT } from "./lib/environment.mjs";

const { env } = process;
const isInGitClone = Boolean(env._PACOTE_NO_PREPARE_);
if (isInGitClone && env.npm_config_global === "true" && env.npm_config_install_links !== "true")
  fail("npm would link the command to a clone that it then deletes. Run this again with --install-links.");

const isNpm = env.npm_config_user_agent?.startsWith("npm/") && env.npm_command !== "link";
const isForAnotherProject = realpathSync(env.npm_config_local_prefix ?? ROOT) !== realpathSync(ROOT);
if (IS_CHECKOUT && isNpm && isForAnotherProject) await import("./build.mjs");
