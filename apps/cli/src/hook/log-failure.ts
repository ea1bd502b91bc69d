import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { homeFolder } from "../config/home-folder";
import { makeFolder } from "./own-files";

const failures = new Set<string>();

/** A hook cannot tell the user that it failed, so `hook.log` keeps what the last failing call met. */
export function logFailure(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  failures.add(message.replace(/[\s\p{Cc}]+/gu, " ").slice(0, 1_000));
  const lines = Array.from(failures, (failure) => `${new Date().toISOString()} ${failure}\n`);
  try {
    makeFolder(homeFolder());
    writeFileSync(join(homeFolder(), "hook.log"), lines.join(""), { mode: 0o600 });
  } catch {
    // The tools show this only in their debug output.
    process.stderr.write(`memwarden hook: ${lines.at(-1)}`);
  }
}
