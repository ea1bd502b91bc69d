import type { Repository } from "../project/repository";
import { type Config, readConfig } from "./read-config";

export function hooksAreOn(repository: Repository | undefined): boolean {
  const config = readConfig();
  return !config.paused && (Boolean(process.env.MEMWARDEN_KEY) || isEnabled(config, repository));
}

export function isEnabled(config: Config, repository: Repository | undefined): boolean {
  return repository !== undefined && config.repositories.some((one) => isSameRepository(one, repository));
}

/** Worktrees and clones count as one, and so does a folder before and after it gains a remote. */
export function isSameRepository(
  enabled: Config["repositories"][number],
  { root, project }: Repository,
): boolean {
  return enabled.root === root || (project !== undefined && enabled.project === project);
}
