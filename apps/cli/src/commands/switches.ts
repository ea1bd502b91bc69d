import type { Command } from "@commander-js/extra-typings";
import { disableRepository, enableRepository } from "../config/enable-repository";
import { readConfig } from "../config/read-config";
import { updateConfig } from "../config/update-config";
import { skipPausedTurns } from "../hook/session/skip-paused-turns";
import { findRepository, type Repository } from "../project/repository";
import { Failure } from "../terminal/failure";
import type { Show } from "../terminal/report";

/** The commands that say where and when hooks act. */
export function addSwitches(program: Command, show: Show): void {
  program
    .command("enable")
    .description("let hooks act in this repository, its worktrees and its clones")
    .action(async () => {
      const repository = currentRepository();
      await enableRepository(repository);
      show({ json: { ...repository, enabled: true }, lines: [`Hooks are enabled in ${repository.root}.`] });
    });
  program
    .command("disable")
    .description("stop hooks in this repository")
    .action(async () => {
      const repository = currentRepository();
      await disableRepository(repository);
      show({
        json: { ...repository, enabled: false },
        lines: [`Hooks are disabled in ${repository.root}.`],
        note: process.env.MEMWARDEN_KEY && "They still act wherever MEMWARDEN_KEY is set, as it is here.",
      });
    });
  program
    .command("pause")
    .description("stop hooks everywhere")
    .action(async () => {
      await updateConfig(() => ({ paused: true }));
      show({ json: { paused: true }, lines: ["Hooks are paused. `memwarden resume` starts them again."] });
    });
  program
    .command("resume")
    .description("start hooks again after a pause")
    .action(async () => {
      if (readConfig().paused) await skipPausedTurns();
      await updateConfig(() => ({ paused: false }));
      show({ json: { paused: false }, lines: ["Hooks are resumed."] });
    });
}

function currentRepository(): Repository {
  const repository = findRepository(process.cwd());
  if (!repository)
    throw new Failure("usage", `${process.cwd()} is not in a git repository. Run this inside one.`);
  return repository;
}
