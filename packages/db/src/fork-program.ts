import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";
import { repositoryRoot } from "./repository-root";

/** A program that scripts/lib/build-server.mjs lists. */
export interface Program {
  bundle: string;
  /** From the repository's root. */
  source: string;
}

/** The launcher names the bundles' folder. Tests and the development server run from source. */
export function forkProgram({ bundle, source }: Program, execArgv: string[] = []): ChildProcess {
  const bundles = process.env.MEMWARDEN_BUNDLES;
  const cwd = bundles || repositoryRoot();
  return fork(join(/* turbopackIgnore: true */ cwd, bundles ? bundle : source), {
    cwd,
    execArgv: bundles ? execArgv : ["--import", "tsx", ...execArgv],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
}
