import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Launcher } from "@memwarden/formats/settings/setting";
import { homeFolder } from "../config/home-folder";
import { realPath } from "../files/real-path";

/** Package managers keep these links, while the versioned folder behind them goes with each upgrade. */
const STABLE_NODES = ["/opt/homebrew/bin/node", "/usr/local/bin/node", "/home/linuxbrew/.linuxbrew/bin/node"];

/** Whole paths, since a tool started from the desktop has neither the shell's PATH nor its variables. */
export function currentLauncher(): Launcher {
  const home = homeFolder();
  return {
    command: STABLE_NODES.find((link) => realPath(link) === process.execPath) ?? process.execPath,
    // The path starts at the bundle.
    args: [fileURLToPath(new URL("../bin/memwarden.mjs", import.meta.url))],
    env: home === join(homedir(), ".memwarden") ? {} : { MEMWARDEN_HOME: home },
  };
}
