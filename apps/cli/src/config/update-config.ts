import { mkdirSync } from "node:fs";
import { lock } from "proper-lockfile";
import { writeAtomically } from "../files/write-atomically";
import { homeFolder } from "./home-folder";
import { keepOutOfGit } from "./keep-out-of-git";
import { type Config, configFile, readConfig } from "./read-config";

/** Saves the fields that `change` returns. Commands that run at once take turns. */
export async function updateConfig(change: (config: Config) => Partial<Config>): Promise<void> {
  const file = configFile();
  mkdirSync(homeFolder(), { recursive: true, mode: 0o700 });
  keepOutOfGit(file);
  const release = await lock(file, {
    realpath: false,
    retries: { retries: 150, factor: 1, minTimeout: 100 },
  });
  try {
    const config = readConfig();
    writeAtomically(file, `${JSON.stringify({ ...config, ...change(config) }, null, 2)}\n`, 0o600);
  } finally {
    await release();
  }
}
